import type { Bounds, Pattern } from "../../life/index.ts";
import { type GifOptions, writeGif } from "../gif.ts";
import type { IndexedImage } from "../image.ts";
import { type Markup, markup } from "../markup.ts";
import { writePng } from "../png.ts";
import { along, channelsOf, cssColour } from "./colours.ts";
import { dotsOf, type Scene } from "./dots.ts";
import { type Framing, framingOf } from "./framing.ts";

export interface PictureOptions {
  /** The most pixels that a side may have. */
  readonly size?: number | undefined;
}

export const PICTURE_SIZE = 1024;
export const ANIMATION_SIZE = 512;

/** From this many pixels a cell, lines part the cells. */
const RULED_FROM = 6;

export function patternPng(pattern: Pattern, { size = PICTURE_SIZE }: PictureOptions = {}): Promise<Uint8Array> {
  return writePng(imageOf(pattern, framingOf(pattern.bounds, pattern.rule, size)));
}

/** A GIF of scenes, at least one, that all lie within `area`. Each is drawn as it comes. */
export function animationGif(
  scenes: Iterable<Scene> | AsyncIterable<Scene>,
  area: Bounds | null,
  { size = ANIMATION_SIZE, frameMilliseconds = 80 }: PictureOptions & GifOptions = {},
): Promise<Uint8Array> {
  async function* frames(): AsyncGenerator<IndexedImage> {
    for await (const scene of scenes) yield imageOf(scene, framingOf(area, scene.rule, size));
  }
  return writeGif(frames(), { frameMilliseconds });
}

export function imageOf(scene: Scene, framing: Framing): IndexedImage {
  const { dots, colours } = dotsOf(scene, framing);
  const zoom = framing.pixelsPerDot;
  const line = zoom >= RULED_FROM && colours.length < 256 ? 1 : 0;
  const [width, height] = [framing.width * zoom, framing.height * zoom];
  const pixels = new Uint8Array(width * height).fill(line * colours.length);
  for (let row = 0; row < framing.height; row++) {
    const start = row * zoom * width;
    for (let x = 0; x < width; x++) {
      if (x % zoom < zoom - line) pixels[start + x] = dots[row * framing.width + Math.floor(x / zoom)] ?? 0;
    }
    for (let y = 1; y < zoom - line; y++) pixels.copyWithin(start + y * width, start, start + width);
  }
  return { width, height, pixels, palette: (line ? [...colours, lineColour(colours)] : colours).map(channelsOf) };
}

function lineColour([empty = 0]: readonly number[]): number {
  return along([empty, 0x808080], 0.2);
}

export function patternSvg(pattern: Pattern, { size = PICTURE_SIZE }: PictureOptions = {}): string {
  const framing = framingOf(pattern.bounds, pattern.rule, size);
  const { width, height, pixelsPerDot: zoom } = framing;
  const { dots, colours } = dotsOf(pattern, framing);
  const paths = [...outlines(dots, width)].map(
    ([index, outline]) => markup`<path fill="${cssColour(colours[index] ?? 0)}" d="${outline}"/>\n`,
  );
  return String(markup`<svg xmlns="http://www.w3.org/2000/svg" width="${width * zoom}" height="${height * zoom}" viewBox="0 0 ${width} ${height}" shape-rendering="crispEdges" role="img">
<title>${pattern.name ?? "A pattern"} in ${pattern.rule.name}, generation ${pattern.generation}</title>
<rect width="${width}" height="${height}" fill="${cssColour(colours[0] ?? 0)}"/>
${paths}${zoom >= RULED_FROM && rulings(framing, lineColour(colours))}</svg>
`);
}

/** For each colour, path data with a rectangle for each run of dots. */
function outlines(dots: Uint8Array, width: number): Map<number, string> {
  const paths = new Map<number, string>();
  for (let start = 0, end = 1; start < dots.length; start = end++) {
    const index = dots[start];
    if (!index) continue;
    while (end % width !== 0 && dots[end] === index) end++;
    const run = `M${start % width} ${Math.floor(start / width)}h${end - start}v1h${start - end}z`;
    paths.set(index, (paths.get(index) ?? "") + run);
  }
  return paths;
}

function rulings({ width, height, pixelsPerDot }: Framing, colour: number): Markup {
  const uprights = Array.from({ length: width - 1 }, (_, x) => `M${x + 1} 0v${height}`);
  const levels = Array.from({ length: height - 1 }, (_, y) => `M0 ${y + 1}h${width}`);
  const thickness = (1 / pixelsPerDot).toFixed(3);
  return markup`<path stroke="${cssColour(colour)}" stroke-width="${thickness}" d="${uprights}${levels}"/>\n`;
}
