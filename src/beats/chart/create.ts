import { ParlourError } from "../../core/errors.ts";
import { fromNumber } from "../exact/decimal.ts";
import { Names } from "../names.ts";
import { BLANK, numberCell } from "./cell.ts";
import type { Chart, ChartOptions } from "./chart.ts";
import { chartOfGrid } from "./from-grid.ts";
import { Warnings } from "./warnings.ts";

/** A chart from numbers: each row holds one move's results against the moves in order. Null is a blank. */
export function createChart(
  moves: readonly string[],
  cells: readonly (readonly (number | null)[])[],
  options: ChartOptions & { readonly columnMoves?: readonly string[] | undefined } = {},
): Chart {
  const [rows, columns] = [new Names(moves).list, new Names(options.columnMoves ?? moves).list];
  if (rows.length * columns.length === 0) throw new ParlourError("no-moves", "A chart needs at least one move.");
  if (cells.length !== rows.length || cells.some((row) => row.length !== columns.length)) {
    throw new ParlourError("not-square", `These moves need ${rows.length} rows of ${columns.length} cells.`);
  }
  const exact = cells.map((row) => row.map((cell) => (cell === null ? BLANK : numberCell(fromNumber(cell)))));
  const roles = options.roles ?? options.columnMoves !== undefined;
  return chartOfGrid({ corner: "", rows, columns, cells: exact, lines: [] }, { ...options, roles }, new Warnings());
}
