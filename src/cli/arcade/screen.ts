import type { Scene } from "../../arcade/engine.ts";
import type { CommonStatus, GameTypes } from "../../arcade/rules.ts";
import type { Cells, Style } from "../terminal/cells.ts";
import type { TerminalGame } from "./terminal-game.ts";

const DARK = 0x080912;
const PLAIN: Style = { foreground: 0xf0f0fa };
const QUIET: Style = { foreground: 0xafafd7 };
const PANEL: Style = { ...PLAIN, background: 0x1c1c5f };

export interface ScreenContent<T extends GameTypes> {
  readonly scene: Scene<T>;
  /** The two ends of the line above the field. */
  readonly status: string;
  readonly hint: string;
  /** Lines for the foot of the field. */
  readonly advice?: readonly string[] | undefined;
  /** Lines for a box in the middle of the field. */
  readonly notice?: readonly string[] | undefined;
}

/** Draws a game with its status line, and tells whether the terminal was large enough. */
export function drawScreen<T extends GameTypes>(
  cells: Cells,
  game: TerminalGame<T>,
  content: ScreenContent<T>,
): boolean {
  const { scene, status, hint, advice, notice } = content;
  const { smallest } = game;
  cells.clear(DARK);
  if (cells.columns < smallest.columns || cells.rows < smallest.rows) {
    drawNotice(cells, ["Too small.", `Needs ${smallest.columns} x ${smallest.rows}.`, "Q quits."]);
    return false;
  }
  const layout = game.drawField(cells, scene);
  const [left, right] = [layout.column + 1, layout.column + layout.columns - 1];
  cells.write(left, layout.row - 1, status, PLAIN);
  if (left + status.length + 1 < right - hint.length) cells.write(right - hint.length, layout.row - 1, hint, QUIET);
  for (const [index, line] of advice?.entries() ?? [])
    cells.writeCentred(layout.row + layout.rows - 4 + index, line, QUIET);
  if (notice) drawNotice(cells, notice);
  return true;
}

export function describeStatus({ scores, player, lives, wave }: CommonStatus): string {
  const named = scores.map((score, index) => `${index + 1 === player ? ">" : " "}P${index + 1} ${score}`);
  return `${scores.length > 1 ? named.join(" ") : `SCORE ${scores[0]}`}  LIVES ${lives}  WAVE ${wave}`;
}

function drawNotice(cells: Cells, lines: readonly string[]): void {
  const width = Math.max(...lines.map((line) => line.length)) + 6;
  const top = Math.floor((cells.rows - lines.length) / 2) - 1;
  for (const [index, line] of ["", ...lines, ""].entries()) {
    cells.writeCentred(top + index, line.padStart((width + line.length) / 2).padEnd(width), PANEL);
  }
}
