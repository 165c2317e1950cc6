import { ParlourError } from "../../core/errors.ts";
import { headingKey, type Row } from "../../core/table.ts";
import { quote, tidyName } from "../../core/text.ts";
import { at, indices, median } from "../lists.ts";
import { Names } from "../names.ts";
import { type Cell, type CellReader, holdsValue, looksLikeDate } from "./cell.ts";
import { type FoundGrid, findGrid } from "./find-grid.ts";
import type { Warnings } from "./warnings.ts";

/** Named rows and columns of cells, none of them text. */
export interface Grid {
  readonly corner: string;
  readonly rows: readonly string[];
  readonly columns: readonly string[];
  readonly cells: readonly (readonly Cell[])[];
  readonly lines: readonly (number | undefined)[];
}

const TOTALS = /^(?:(?:grand|row|column|col)?totals?|sum|avg|average|mean|overall)$/;
const SUMMARY = new RegExp(`${TOTALS.source}|^(?:score|win(?:rate|pct)?|wr|rank|tier|notes?|comments?)$`);
const GLANCE = 50;

export function readGrid(tableRows: readonly Row[], read: CellReader, warnings: Warnings): Grid {
  const found = findGrid(tableRows, read);
  const { header, nameColumn } = found;
  const labelOf = ({ cells }: Row): string => tidyName(cells[nameColumn ?? -1] ?? "");
  const headingAt = (column: number): string => tidyName(header?.cells[column] ?? "");
  const body = found.body.filter((row) => !isSummary(labelOf(row), row, found, read));
  const used = usedColumns({ ...found, body }, read, labelOf, warnings);
  for (const row of found.body.filter((row) => !body.includes(row) && !/total/i.test(labelOf(row)))) {
    const message = `The row ${quote(labelOf(row))} is taken as a summary or a note, not as a move.`;
    warnings.add("row-ignored", () => ({ message, line: row.line }));
  }
  if (body.length === 0 || used.length === 0) throw new ParlourError("not-a-chart", "The chart has no results.");

  const columns = new Names();
  const rows = new Names();
  for (const [index, column] of used.entries()) {
    const lendsName = nameColumn !== undefined && used.length === body.length;
    const name = header ? headingAt(column) : lendsName ? labelOf(at(body, index)) : String(index + 1);
    columns.add(name, { line: (header ?? body[index])?.line });
  }
  for (const [index, row] of body.entries()) {
    const borrowed = used.length === body.length ? at(columns.list, index) : String(index + 1);
    rows.add(nameColumn === undefined ? borrowed : labelOf(row), { line: row.line });
  }
  const cells = body.map((row, index) => cellsOf(row, at(rows.list, index), used, columns.list, read));
  const corner = nameColumn === undefined ? "" : headingAt(nameColumn);
  return { corner, rows: rows.list, columns: columns.list, cells, lines: body.map(({ line }) => line) };
}

/** Rows that are surely moves, told at a glance, because reading a million cells exactly takes seconds. */
export function longRowsOfResults(rows: readonly Row[]): Row[] {
  const long = rows.filter(({ cells }) => cells.length > GLANCE);
  return long.filter(({ cells }, index) => {
    const start = cells.slice(0, GLANCE);
    const isFigure = (cell: string): boolean => /^[-+−.]?\d[^\p{L}]*$/u.test(cell);
    const mayBeHeader = (index === 0 || cells[0] === long[0]?.cells[0]) && !isFigure(cells[0] ?? "");
    const isAside = start.slice(0, 4).some((cell) => SUMMARY.test(headingKey(cell)) || cell.startsWith("#"));
    return !mayBeHeader && !isAside && 2 * start.filter(isFigure).length > GLANCE;
  });
}

/** A row of totals, or a footnote that happens to hold a number. A move may be called Average, if not last. */
function isSummary(label: string, row: Row, { header, body }: FoundGrid, read: CellReader): boolean {
  const key = headingKey(label);
  const hasColumn = (): boolean => header?.cells.some((heading) => headingKey(heading) === key) ?? false;
  if (SUMMARY.test(key)) return !hasColumn() || body.slice(body.indexOf(row)).every(isTotals);
  if (!header || body.indexOf(row) < body.length - 3 || hasColumn()) return false;
  return row.cells.length < header.cells.length - 1 && row.cells.slice(1).some((cell) => read(cell).kind === "text");
}

function isTotals({ cells }: Row): boolean {
  return TOTALS.test(headingKey(cells.find(Boolean) ?? ""));
}

/** The columns that hold results. A row with a result outside them has been shifted. */
function usedColumns(grid: FoundGrid, read: CellReader, labelOf: (row: Row) => string, warnings: Warnings): number[] {
  const { header, body, firstColumn } = grid;
  const widths = body.map(({ cells }) => cells.findLastIndex((cell) => holdsValue(read(cell))) + 1);
  const end = Math.max(header?.cells.length ?? 0, ...body.map(({ cells }) => cells.length));
  const labels = new Set(body.map((row) => headingKey(labelOf(row))));
  const usualWidth = median(widths) ?? 0;
  const isSquare = [0, 1].some((slack) => Math.max(...widths) + slack >= firstColumn + body.length);
  const width = isSquare ? Math.max(usualWidth, firstColumn + body.length) : usualWidth;

  return indices(end).filter((column) => {
    const heading = header?.cells[column] ?? "";
    if (column < firstColumn) return column !== grid.nameColumn && heading !== "" && labels.has(headingKey(heading));
    const filled = body.filter(({ cells }) => holdsValue(read(cells[column])));
    if (!header && column < width) return true;
    if (heading !== "") {
      const isNote = filled.length === 0 && body.some(({ cells }) => read(cells[column]).kind === "text");
      return labels.has(headingKey(heading)) || !(isNote || SUMMARY.test(headingKey(heading)));
    }
    const [stray] = filled;
    if (stray && 2 * filled.length <= body.length) {
      const name = labelOf(stray) || String(body.indexOf(stray) + 1);
      throw shiftedRow(name, "right: it has a result past the last column", stray.line);
    }
    const message = `Column ${column + 1} has no heading, so it is left out.`;
    if (stray) warnings.add("column-ignored", () => ({ message, line: header?.line, column: column + 1 }));
    return false;
  });
}

export function shiftedRow(name: string, evidence: string, line: number | undefined): ParlourError {
  const message = `The row for ${name} is shifted to the ${evidence}. Look for a stray or missing cell in it.`;
  return new ParlourError("shifted-row", message, { line, moves: [name] });
}

function cellsOf(
  row: Row,
  name: string,
  used: readonly number[],
  columns: readonly string[],
  read: CellReader,
): Cell[] {
  return used.map((column, index) => {
    const cell = read(row.cells[column]);
    if (cell.kind !== "text") return cell;
    const fix = looksLikeDate(cell.text)
      ? "It looks like a date: a spreadsheet makes one of 6-4, unless the cells are formatted as text."
      : "Write a number, a percentage or a score such as 6-4, or leave it blank.";
    const place = { line: row.line, column: column + 1, moves: [name, at(columns, index)] };
    throw new ParlourError("bad-cell", `${name} against ${columns[index]} is ${quote(cell.text)}. ${fix}`, place);
  });
}
