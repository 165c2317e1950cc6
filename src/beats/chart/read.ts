import { limitError, ParlourError } from "../../core/errors.ts";
import { decimalMarkOf } from "../../core/numbers.ts";
import { parseTable, type Row, type Table } from "../../core/table.ts";
import { fromNumber } from "../exact/decimal.ts";
import { checkSize, LIMITS } from "../limits.ts";
import { Names } from "../names.ts";
import { BLANK, cellReader, isInWords, numberCell } from "./cell.ts";
import type { Chart, ChartOptions, Layout } from "./chart.ts";
import { chartOfGrid } from "./from-grid.ts";
import { type Grid, longRowsOfResults, readGrid } from "./grid.ts";
import { findListHeader, type ListHeader, refuseHeadlessList } from "./list-header.ts";
import { readList } from "./long-form.ts";
import { isNfg, parseNfg } from "./nfg.ts";
import { Warnings } from "./warnings.ts";

/** Room for names, titles, totals and notes round the largest grid. */
const LONGEST_SIDE = LIMITS.moves + 50;
const ROWS_ABOVE_A_LIST = 40;

/** A chart from CSV, TSV, Markdown, columns of numbers, a list of results or a Gambit `.nfg` file. */
export function parseChart(text: string, options: ChartOptions = {}): Chart {
  checkSize(text);
  return isNfg(text) ? parseNfg(text, options) : chartOfTable(parseTable(withoutBrackets(text)), options);
}

/** Whether the text starts as JSON, Python or NumPy prints a matrix: `[[0, 1], [-1, 0]]`. */
export function isMatrix(text: string): boolean {
  return /^\s*\[\s*\[/.test(text);
}

/** A matrix of numbers with a row to each line, or any other text as it is. */
function withoutBrackets(text: string): string {
  if (!isMatrix(text) || /[^\d\s.,+\-e[\]]/.test(text)) return text;
  const rows = text.split("]", LONGEST_SIDE + 2).map((row) => row.slice(row.lastIndexOf("[") + 1).trim());
  return rows.map((row) => row.replace(/\s+/g, " ").replace(/ ?, ?| /g, ",")).join("\n");
}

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

/** @internal */
export function chartOfTable(table: Table, options: ChartOptions): Chart {
  const warnings = new Warnings(table.warnings);
  const rows: Row[] = [];
  for (const row of checkedRows(table)) if (rows.push(row) > LONGEST_SIDE) break;
  const isFarTooWide = ({ cells }: Row): boolean => cells.length > LIMITS.moves + 5;
  if (rows.filter(isFarTooWide).length > LIMITS.moves) throw limitError("The chart", LIMITS.moves, "moves");
  const excess = longRowsOfResults(rows)[LIMITS.moves];
  if (excess) throw limitError("The chart", LIMITS.moves, "moves", { line: excess.line });
  const cells = ([] as string[]).concat(...rows.map((row) => row.cells));
  const mark = decimalMarkOf(new Set(cells), table.format);
  const read = cellReader(mark, isInWords(cells.slice(0, 5000)));

  const header = findListHeader(rows.slice(0, ROWS_ABOVE_A_LIST), read);
  if (header) {
    const list = readList(checkedRows(table), header, cellReader(mark, true), options.roles ?? false);
    return chartOfList(list, header, options, warnings);
  }
  if (rows.length > LONGEST_SIDE) throw limitError("The chart", LIMITS.moves, "moves");
  refuseHeadlessList(rows, read);
  return chartOfGrid(readGrid(rows, read, warnings), options, warnings);
}

function chartOfList(
  [grid, layout]: [Grid, Layout],
  header: ListHeader,
  options: ChartOptions,
  warnings: Warnings,
): Chart {
  const hasScores = grid.cells.some((row) => row.some(({ kind }) => kind === "score"));
  const isCounted = (header.columns.winner ?? header.columns.wins) !== undefined || options.scale === undefined;
  const scale = hasScores && isCounted ? "wins" : options.scale;
  const chart = chartOfGrid(grid, { ...options, scale }, warnings);
  // A list gives most pairs once, so a missing mirror is no news.
  return { ...chart, layout, warnings: chart.warnings.filter(({ code }) => code !== "blank-filled") };
}

function* checkedRows(table: Table): Generator<Row> {
  for (const row of table.rows) {
    if (row.problem) throw new ParlourError(row.problem.code, row.problem.message, row.problem);
    if (row.cells.length > LONGEST_SIDE) throw limitError("The chart", LIMITS.moves, "moves", { line: row.line });
    const isRule = table.format === "markdown" && row.cells.length > 1 && row.cells.every((cell) => cell === "-");
    if (!isRule) yield row;
  }
}
