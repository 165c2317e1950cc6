import type { Colour } from "../../render/image.ts";
import { type Cells, DEFAULT_COLOUR } from "./cells.ts";

/** One byte a pixel, row by row. 0 is unlit, and any other value is an index into `palette` (0xRRGGBB colours). */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
  readonly palette: readonly number[];
}

/** A way to show pixels with characters. In the usual cell, twice as high as wide, both give square pixels. */
export interface PixelMode {
  /** Pixels in one cell. */
  readonly across: number;
  readonly down: number;
  /** Draws the bitmap with its top left in the given cell. Cells with no lit pixel stay as they were. */
  draw(cells: Cells, bitmap: Bitmap, column: number, row: number): void;
}

const UPPER_HALF = 0x2580;
const LOWER_HALF = 0x2584;
const FULL_BLOCK = 0x2588;
const BLANK_BRAILLE = 0x2800;
/** Unicode's bit for each dot, row by row. */
const BRAILLE_DOTS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

/** Two solid pixels a cell, each in its own colour. */
export const halfBlocks: PixelMode = {
  across: 1,
  down: 2,
  draw(cells, bitmap, column, row) {
    for (let y = 0; y < bitmap.height; y += 2) {
      for (let x = 0; x < bitmap.width; x++) {
        const upper = pixelAt(bitmap, x, y);
        const lower = pixelAt(bitmap, x, y + 1);
        if (upper === 0 && lower === 0) continue;
        const glyph = upper === lower ? FULL_BLOCK : upper === 0 ? LOWER_HALF : UPPER_HALF;
        const background = glyph === UPPER_HALF && lower !== 0 ? colourOf(bitmap, lower) : undefined;
        cells.put(column + x, row + y / 2, glyph, colourOf(bitmap, upper || lower), background);
      }
    }
  },
};

/** Eight dots a cell. They share one colour: that of the highest index among them. */
export const braille: PixelMode = {
  across: 2,
  down: 4,
  draw(cells, bitmap, column, row) {
    for (let y = 0; y < bitmap.height; y += 4) {
      for (let x = 0; x < bitmap.width; x += 2) {
        let dots = 0;
        let highest = 0;
        for (let dot = 0; dot < 8; dot++) {
          const pixel = pixelAt(bitmap, x + (dot & 1), y + (dot >> 1));
          if (pixel !== 0) dots |= BRAILLE_DOTS[dot] ?? 0;
          highest = Math.max(highest, pixel);
        }
        if (dots !== 0) cells.put(column + x / 2, row + y / 4, BLANK_BRAILLE | dots, colourOf(bitmap, highest));
      }
    }
  },
};

export function packColour([red, green, blue]: Colour): number {
  return (red << 16) | (green << 8) | blue;
}

function pixelAt({ width, height, pixels }: Bitmap, x: number, y: number): number {
  return x < width && y < height ? (pixels[y * width + x] ?? 0) : 0;
}

function colourOf({ palette }: Bitmap, pixel: number): number {
  return palette[pixel] ?? DEFAULT_COLOUR;
}
