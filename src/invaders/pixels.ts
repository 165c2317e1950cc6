import { ParlourError } from "../core/errors.ts";
import { SCREEN } from "./flyers/screen.ts";
import { glyphOf, LETTER_PITCH } from "./font.ts";
import type { Sprite, Surface } from "./shapes/sprite.ts";

/** A game or the attract mode. */
export interface Drawable {
  draw(surface: Surface): void;
}

const PIXEL_COUNT = SCREEN.width * SCREEN.height;
const LIT = 255;

/** The whole screen, row by row, with 255 for a lit pixel and 0 for a dark one. Give `pixels` to have it reused. */
export function drawPixels(scene: Drawable, pixels: Uint8Array = new Uint8Array(PIXEL_COUNT)): Uint8Array {
  if (pixels.length !== PIXEL_COUNT) {
    throw new ParlourError("bad-buffer", `The screen takes ${PIXEL_COUNT} bytes, and the buffer has ${pixels.length}.`);
  }
  scene.draw(new PixelSurface(pixels.fill(0)));
  return pixels;
}

class PixelSurface implements Surface {
  readonly #pixels: Uint8Array;

  constructor(pixels: Uint8Array) {
    this.#pixels = pixels;
  }

  draw({ rows }: Sprite, x: number, y: number): void {
    const pixels = this.#pixels;
    for (let row = 0; row < rows.length; row++) {
      const start = (y + row) * SCREEN.width + x;
      for (let bits = rows[row] as number; bits !== 0; bits &= bits - 1) {
        pixels[start + 31 - Math.clz32(bits & -bits)] = LIT;
      }
    }
  }

  write(text: string, x: number, y: number): void {
    for (let index = 0; index < text.length; index++) {
      const glyph = glyphOf(text.charAt(index));
      if (glyph) this.draw(glyph, x + 1 + index * LETTER_PITCH, y + 1);
    }
  }
}
