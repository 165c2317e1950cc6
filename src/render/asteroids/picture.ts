import { plotLine } from "../../arcade/lines.ts";
import { type Drawable, drawLines, PIXELS, SCREEN } from "../../asteroids/index.ts";
import type { Colour, IndexedImage } from "../image.ts";

/** Indexes into `PALETTE`. Where two meet, the higher shows. */
export const Tint = { DARK: 0, FAINT: 1, WHITE: 2, AMBER: 3, RED: 4, CYAN: 5 } as const;

export const PALETTE: readonly Colour[] = [
  [8, 9, 18],
  [150, 160, 190],
  [232, 238, 250],
  [255, 196, 92],
  [255, 110, 120],
  [120, 232, 255],
];

const TINTS: Readonly<Record<string, number>> = {
  burst: Tint.FAINT,
  flame: Tint.AMBER,
  saucer: Tint.RED,
  "saucer-shot": Tint.RED,
  ship: Tint.CYAN,
  "ship-shot": Tint.CYAN,
  "spare-ship": Tint.CYAN,
  wreck: Tint.CYAN,
};

/** The player's own things are cyan, and the saucer's are red. */
export function tintOf(outline: string): number {
  return TINTS[outline] ?? Tint.WHITE;
}

/** The screen in colour. Lines stay one pixel wide at any scale, and a shot is a small square. */
export function pictureOf(scene: Drawable, scale = 1): IndexedImage {
  const [width, height] = [PIXELS.width * scale, PIXELS.height * scale];
  const image = { width, height, pixels: new Uint8Array(width * height), palette: PALETTE };
  const ratio = width / SCREEN.width;
  drawLines(scene, (x1, y1, x2, y2, name) => {
    const more = name.endsWith("shot") ? Math.floor(scale / 2) : 0;
    for (let row = 0; row <= more; row++) {
      plotLine(image, x1 * ratio, y1 * ratio + row, x2 * ratio + more, y2 * ratio + row, tintOf(name));
    }
  });
  return image;
}
