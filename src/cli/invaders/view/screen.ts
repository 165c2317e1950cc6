import type { Drawable, GameStatus } from "../../../invaders/index.ts";
import { Tint, tintAt } from "../../../render/invaders/picture.ts";
import type { Cells, Style } from "../../terminal/cells.ts";
import { COLOURS, Dots } from "./dots.ts";
import { FIELD, type Layout, layoutFor, SMALLEST } from "./layout.ts";

const PLAIN: Style = { foreground: COLOURS[Tint.WHITE] };
const QUIET: Style = { foreground: 0xafafd7 };
const PANEL: Style = { ...PLAIN, background: 0x1c1c5f };

export interface ScreenContent {
  readonly scene: Drawable;
  /** The two ends of the line above the field. */
  readonly status: string;
  readonly hint: string;
  /** Lines for a box in the middle of the field. */
  readonly notice?: readonly string[] | undefined;
}

/** Draws a game with its status line, and tells whether the terminal was large enough. */
export function drawScreen(cells: Cells, { scene, status, hint, notice }: ScreenContent): boolean {
  cells.clear(COLOURS[Tint.DARK]);
  const layout = layoutFor(cells.columns, cells.rows);
  if (!layout) {
    const lines = ["Too small.", `Needs ${SMALLEST.columns} x ${SMALLEST.rows}.`, "Q quits."];
    drawNotice(cells, lines);
    return false;
  }
  drawField(cells, layout, scene);
  const [left, right] = [layout.column + 1, layout.column + layout.columns - 1];
  cells.write(left, layout.row - 1, status, PLAIN);
  if (left + status.length + 1 < right - hint.length) cells.write(right - hint.length, layout.row - 1, hint, QUIET);
  if (notice) drawNotice(cells, notice);
  return true;
}

export function describeStatus({ scores, player, lives, wave }: GameStatus): string {
  const named = scores.map((score, index) => `${index + 1 === player ? ">" : " "}P${index + 1} ${score}`);
  return `${scores.length > 1 ? named.join(" ") : `SCORE ${scores[0]}`}  LIVES ${lives}  WAVE ${wave}`;
}

function drawField(cells: Cells, layout: Layout, scene: Drawable): void {
  const { mode, scaleX, scaleY, column, row } = layout;
  const dots = new Dots(layout);
  scene.draw(dots);
  mode.draw(cells, dots, column, row);
  for (const { text, x, y } of dots.captions) {
    const left = column + Math.round((x * scaleX) / mode.across - text.length / 2);
    const top = row + Math.floor(((y + 4 - FIELD.top) * scaleY) / mode.down);
    cells.write(left, top, text, { foreground: COLOURS[tintAt(x, y)] });
  }
}

function drawNotice(cells: Cells, lines: readonly string[]): void {
  const width = Math.max(...lines.map((line) => line.length)) + 6;
  const top = Math.floor((cells.rows - lines.length) / 2) - 1;
  for (const [index, line] of ["", ...lines, ""].entries()) {
    cells.writeCentred(top + index, line.padStart((width + line.length) / 2).padEnd(width), PANEL);
  }
}
