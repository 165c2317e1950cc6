import { type Drawable, drawPixels, SCREEN } from "../../invaders/index.ts";
import type { Colour, IndexedImage } from "../image.ts";

/** Indexes into `PALETTE`. */
export const Tint = { DARK: 0, GREEN: 1, WHITE: 2, RED: 3 } as const;

export const PALETTE: readonly Colour[] = [
  [8, 9, 18],
  [88, 232, 130],
  [240, 240, 250],
  [255, 92, 100],
];

/** The arcade's screen was white, with strips of coloured film over it. So a colour belongs to a place, not a thing. */
export function tintAt(x: number, y: number): number {
  if (y >= 32 && y <= 61) return Tint.RED;
  if (y >= 240) return x >= 16 && x <= 133 ? Tint.GREEN : Tint.WHITE;
  return y >= 184 ? Tint.GREEN : Tint.WHITE;
}

/** The screen in colour, with each pixel `scale` wide and high. */
export function pictureOf(scene: Drawable, scale = 1): IndexedImage {
  const lit = drawPixels(scene);
  const [width, height] = [SCREEN.width * scale, SCREEN.height * scale];
  const pixels = new Uint8Array(width * height);
  for (let index = lit.indexOf(255); index >= 0; index = lit.indexOf(255, index + 1)) {
    const [x, y] = [index % SCREEN.width, Math.floor(index / SCREEN.width)];
    for (let row = y * scale; row < (y + 1) * scale; row++) {
      pixels.fill(tintAt(x, y), row * width + x * scale, row * width + (x + 1) * scale);
    }
  }
  return { width, height, pixels, palette: PALETTE };
}
