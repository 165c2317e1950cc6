import type { Drawable, Sprite, Surface } from "../../invaders/index.ts";
import { PALETTE, tintAt } from "../../render/invaders/picture.ts";
import type { Cells } from "../terminal/cells.ts";
import { type Bitmap, packColour } from "../terminal/pixels.ts";
import { FIELD, layoutFor, type TerminalLayout } from "./layout.ts";
import { miniatureOf } from "./miniatures.ts";

const COLOURS: readonly number[] = PALETTE.map(packColour);

const MINIATURES_BELOW_SCALE = 10 / 16;
const LETTER_WIDTH = 8;

/** Text from the game, with the x of its middle. The terminal's own letters are clearer than any made of dots. */
export interface Caption {
  readonly text: string;
  readonly x: number;
  readonly y: number;
}

export function drawField(cells: Cells, scene: Drawable): TerminalLayout {
  const layout = layoutFor(cells.columns, cells.rows);
  const { mode, scaleX, scaleY, column, row } = layout;
  const dots = new Dots(layout);
  scene.draw(dots);
  mode.draw(cells, dots, column, row);
  for (const { text, x, y } of dots.captions) {
    const left = column + Math.round((x * scaleX) / mode.across - text.length / 2);
    const top = row + Math.floor(((y + 4 - FIELD.top) * scaleY) / mode.down);
    cells.write(left, top, text, { foreground: COLOURS[tintAt(x, y)] });
  }
  return layout;
}

/**
 * The field at a terminal's resolution. Each sprite is scaled by itself and then put in place, so that it keeps its
 * shape as it moves. Scaling the finished screen would make everything shimmer.
 */
export class Dots implements Surface, Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
  readonly palette: readonly number[] = COLOURS;
  readonly captions: Caption[] = [];
  readonly #layout: TerminalLayout;

  constructor(layout: TerminalLayout) {
    this.#layout = layout;
    this.width = layout.columns * layout.mode.across;
    this.height = layout.rows * layout.mode.down;
    this.pixels = new Uint8Array(this.width * this.height);
  }

  draw(sprite: Sprite, x: number, y: number): void {
    if (!isInField(y)) return;
    const miniature = this.#layout.scaleY < MINIATURES_BELOW_SCALE ? miniatureOf(sprite.name, sprite.pose) : undefined;
    if (miniature) this.#drawMiniature(miniature, x + middleOf(sprite), y);
    else this.#drawScaled(sprite, x, y);
  }

  write(text: string, x: number, y: number): void {
    if (isInField(y)) this.captions.push({ text, x: x + (text.length * LETTER_WIDTH) / 2, y });
  }

  #drawMiniature(lines: readonly string[], middle: number, y: number): void {
    const { scaleX, scaleY } = this.#layout;
    const top = Math.floor((y - FIELD.top) * scaleY);
    for (const [row, line] of lines.entries()) {
      const left = Math.round(middle * scaleX - line.length / 2);
      for (const [column, dot] of [...line].entries()) if (dot === "#") this.#light(left + column, top + row, y);
    }
  }

  /** A dot is lit if any of its pixels is, so that nothing solid is ever invisible. */
  #drawScaled({ rows }: Sprite, x: number, y: number): void {
    const { scaleX, scaleY } = this.#layout;
    const [left, top] = [Math.floor(x * scaleX), Math.floor((y - FIELD.top) * scaleY)];
    for (const [row, bits] of rows.entries()) {
      for (let rest = bits, column = 0; rest !== 0; rest >>>= 1, column++) {
        if (rest & 1)
          this.#light(left + Math.floor((column + 0.5) * scaleX), top + Math.floor((row + 0.5) * scaleY), y + row);
      }
    }
  }

  #light(column: number, row: number, y: number): void {
    if (column >= 0 && column < this.width) this.pixels[row * this.width + column] = tintAt(0, y);
  }
}

function isInField(y: number): boolean {
  return y >= FIELD.top && y < FIELD.top + FIELD.height;
}

/** The middle of the lit columns, which need not be the middle of the cell. */
function middleOf({ rows }: Sprite): number {
  const columns = rows.reduce((all, row) => all | row, 0);
  return (31 - Math.clz32(columns & -columns) + 32 - Math.clz32(columns)) / 2;
}
