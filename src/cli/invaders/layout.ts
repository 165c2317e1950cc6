import { SCREEN } from "../../invaders/index.ts";
import type { FieldBox } from "../arcade/terminal-game.ts";
import { braille, halfBlocks, type PixelMode } from "../terminal/pixels.ts";

/** The part of the arcade's screen where the game happens. A line of text stands in for what is above and below it. */
export const FIELD = { top: 32, height: 208, width: SCREEN.width } as const;

/** How the field fits a terminal. */
export interface TerminalLayout extends FieldBox {
  readonly mode: PixelMode;
  /** Dots to a pixel. Both are sixteenths, so that the invaders, 16 pixels apart, are evenly spaced. */
  readonly scaleX: number;
  readonly scaleY: number;
}

/** A short terminal's spare width is put to use, up to this much wider than true. */
const MOST_STRETCH = 1.6;

export function layoutFor(columns: number, rows: number): TerminalLayout {
  const mode = columns >= FIELD.width && rows > FIELD.height / 2 ? halfBlocks : braille;
  const widest = Math.min(16, Math.floor((16 * columns * mode.across) / FIELD.width));
  const down = Math.min(widest, Math.floor((16 * (rows - 1) * mode.down) / FIELD.height));
  const across = Math.min(widest, Math.floor(down * MOST_STRETCH));
  const [scaleX, scaleY] = [across / 16, down / 16];
  const size = {
    columns: Math.ceil((FIELD.width * scaleX) / mode.across),
    rows: Math.ceil((FIELD.height * scaleY) / mode.down),
  };
  const corner = { column: Math.floor((columns - size.columns) / 2), row: 1 + Math.floor((rows - 1 - size.rows) / 2) };
  return { mode, scaleX, scaleY, ...size, ...corner };
}
