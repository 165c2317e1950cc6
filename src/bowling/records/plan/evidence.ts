// What the cells of a column show, whatever its heading says.
import type { Row } from "../../../core/sheet/model.ts";
import type { ScoreColumn } from "./plan.ts";

/** Smaller figures are likelier to be places or points than games. */
export const LEAST_GAME = 20;
const BEST_GAME = 450;
const ROWS_TO_ADD = 20;
const MARKS = /^(?=.*[X/-])[\dXFGS/ ,|-]{11,}$/i;

export function figureOf(cell: string): number {
  return cell === "" ? Number.NaN : Number(cell.length > 3 ? cell.replace(/,(?=\d{3}$)/, "").replace(",", ".") : cell);
}

export function cellsOf({ column }: ScoreColumn, rows: readonly Row[]): string[] {
  return rows.map(({ cells }) => cells[column - 1] ?? "").filter(Boolean);
}

export function mostly(cells: readonly string[], test: (cell: string) => boolean): boolean {
  return cells.length > 0 && 2 * cells.filter(test).length >= cells.length;
}

export function holdsGames(cells: readonly string[]): boolean {
  const isTotal = (figure: number): boolean => Number.isInteger(figure) && figure >= LEAST_GAME && figure <= BEST_GAME;
  return mostly(cells, (cell) => isTotal(figureOf(cell)) || MARKS.test(cell));
}

/** Whether one column is the sum of some others, in most of the rows that have anything to add, with each of them counting. */
export function isSumOf(total: ScoreColumn, parts: readonly ScoreColumn[], rows: readonly Row[]): boolean {
  const figure = ({ cells }: Row, { column }: ScoreColumn): number => figureOf(cells[column - 1] ?? "") || 0;
  const filled = rows
    .slice(0, ROWS_TO_ADD)
    .filter((row) => figure(row, total) && parts.some((part) => figure(row, part)));
  const fitting = filled.filter(
    (row) => parts.reduce((sum, part) => sum + figure(row, part), 0) === figure(row, total),
  );
  const counts = (part: ScoreColumn): boolean =>
    fitting.some((row) => figure(row, part)) || !filled.some((row) => figure(row, part));
  return 2 * fitting.length > filled.length && parts.every(counts);
}
