import { plotLine } from "../arcade/lines.ts";
import { ParlourError } from "../core/errors.ts";
import { glyphOf, LETTER_PITCH } from "./art/font.ts";
import type { Outline, Surface } from "./art/outline.ts";
import { SCREEN } from "./flyers/screen.ts";

/** A game or the attract mode. */
export interface Drawable {
  draw(surface: Surface): void;
}

/** Gives every line on the screen, lettering included, with the name of the outline that it is part of. */
export function drawLines(
  scene: Drawable,
  line: (x1: number, y1: number, x2: number, y2: number, name: string) => void,
): void {
  const draw = ({ name, lines }: Outline, x: number, y: number): void => {
    const at = (index: number): number => lines[index] as number;
    for (let index = 0; index < lines.length; index += 4) {
      line(x + at(index), y + at(index + 1), x + at(index + 2), y + at(index + 3), name);
    }
  };
  scene.draw({
    draw,
    write(text, x, y) {
      for (let index = 0; index < text.length; index++) draw(glyphOf(text.charAt(index)), x + index * LETTER_PITCH, y);
    },
  });
}

/** The size of the picture that `drawPixels` gives: a quarter of the screen's, each way. */
export const PIXELS = { width: 256, height: 192 } as const;

/** The screen, row by row, with 255 for a lit pixel and 0 for a dark one. Give `pixels` to have it reused. */
export function drawPixels(
  scene: Drawable,
  pixels: Uint8Array = new Uint8Array(PIXELS.width * PIXELS.height),
): Uint8Array {
  const count = PIXELS.width * PIXELS.height;
  if (pixels.length !== count) {
    throw new ParlourError("bad-buffer", `The screen takes ${count} bytes, and the buffer has ${pixels.length}.`);
  }
  const map = { width: PIXELS.width, height: PIXELS.height, pixels: pixels.fill(0) };
  const scale = PIXELS.width / SCREEN.width;
  drawLines(scene, (x1, y1, x2, y2) => plotLine(map, x1 * scale, y1 * scale, x2 * scale, y2 * scale, 255));
  return pixels;
}
