import { encode } from "fast-png";
import { LOGO, LOGO_GROUND, type LogoShape, logoPath } from "../../src/web/shell/logo.ts";

const LOGO_SIZE = 32;
/** Phones crop an icon to a circle or a rounded square, and this margin keeps the pieces inside either. */
const MARGIN = 10;
const SAMPLE_OFFSETS = [1 / 6, 3 / 6, 5 / 6];
const PNG_SIZES = [192, 512];

/** The icons and the manifest that make the app installable, by file name. */
export function installationFiles(): Record<string, string | Uint8Array> {
  return {
    "icon.svg": svgIcon(),
    ...Object.fromEntries(PNG_SIZES.map((size) => [`icon-${size}.png`, pngIcon(size)])),
    "manifest.webmanifest": JSON.stringify({
      name: "Parlour",
      short_name: "Parlour",
      description: "Life, bowling, Beats and Invaders.",
      start_url: "./",
      scope: "./",
      display: "standalone",
      background_color: LOGO_GROUND,
      theme_color: LOGO_GROUND,
      icons: PNG_SIZES.flatMap((size) =>
        ["any", "maskable"].map((purpose) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: "image/png",
          purpose,
        })),
      ),
    }),
  };
}

function svgIcon(): string {
  const ground = `<rect x="-4" y="-4" width="40" height="40" rx="8" fill="${LOGO_GROUND}"/>`;
  const pieces = LOGO.map((shape) => `<path d="${logoPath(shape)}" fill="${shape.colour}"/>`).join("");
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-4 -4 40 40">${ground}${pieces}</svg>`;
}

function pngIcon(size: number): Uint8Array {
  const toLogo = (pixel: number): number => (pixel / size) * (LOGO_SIZE + 2 * MARGIN) - MARGIN;
  const sums = new Float32Array(size * size * 3);
  for (const down of SAMPLE_OFFSETS) {
    for (const across of SAMPLE_OFFSETS) {
      for (let pixel = 0; pixel < size * size; pixel++) {
        const x = toLogo((pixel % size) + across);
        const y = toLogo(Math.floor(pixel / size) + down);
        addColour(sums, pixel * 3, LOGO.find((shape) => covers(shape, x, y))?.colour ?? LOGO_GROUND);
      }
    }
  }
  const data = Uint8Array.from(sums, (sum) => Math.round(sum / SAMPLE_OFFSETS.length ** 2));
  return encode({ width: size, height: size, channels: 3, data });
}

function addColour(sums: Float32Array, offset: number, colour: string): void {
  const rgb = Number.parseInt(colour.slice(1), 16);
  for (let channel = 0; channel < 3; channel++) {
    sums[offset + channel] = (sums[offset + channel] ?? 0) + ((rgb >> (16 - 8 * channel)) & 255);
  }
}

function covers(shape: LogoShape, x: number, y: number): boolean {
  if ("circle" in shape) return (x - shape.circle[0]) ** 2 + (y - shape.circle[1]) ** 2 <= shape.circle[2] ** 2;
  let inside = false;
  let from = shape.corners.at(-1) ?? [0, 0];
  for (const to of shape.corners) {
    const spansRow = from[1] > y !== to[1] > y;
    if (spansRow && x < from[0] + ((y - from[1]) / (to[1] - from[1])) * (to[0] - from[0])) inside = !inside;
    from = to;
  }
  return inside;
}
