// Finds the header, the names and the body of a grid among titles, notes and totals.
import { ParlourError } from "../../../core/errors.ts";
import { findHeader, type NamedColumns } from "../../../core/sheet/headings.ts";
import type { Row } from "../../../core/sheet/model.ts";
import { foldName } from "../../../core/text.ts";
import { at, indexOfLargest, median, tabulate } from "../../lists.ts";
import { type CellReader, holdsValue } from "../cell.ts";

export interface FoundGrid {
  /** Lined up with the body, even if the file has no corner cell. */
  readonly header: Row | undefined;
  readonly body: readonly Row[];
  /** Where the rows' names are, if they have any. */
  readonly nameColumn: number | undefined;
  readonly firstColumn: number;
}

interface Counted extends Row {
  readonly values: number;
  readonly texts: number;
}

/** A margin, a rank or a tier may stand before the names. */
const COLUMNS_BEFORE_NAMES = 4;

export function findGrid(allRows: readonly Row[], read: CellReader, named: NamedColumns): FoundGrid {
  const rows = allRows.filter(({ cells }) => !/^#\s/.test(cells[0] ?? "")).map((row) => count(row, read));
  if (!rows.some(({ values }) => values > 0)) {
    throw new ParlourError("not-a-chart", "There are no results here. A chart has a row of numbers for each move.");
  }
  const header = findHeader(rows, named, headerMerit(rows, read));
  const headerAt = rows.findIndex(({ line }) => line === header?.line);
  if (header) refuseEarlierTable(rows.slice(0, headerAt), header);
  const headings = new Set(header?.cells.filter(Boolean).map(foldName));
  const isNamedAbove = (row: Row): boolean => headings.has(foldName(row.cells.find(Boolean) ?? ""));
  const repeatsHeader = (row: Row): boolean => row.cells.every((cell, column) => cell === header?.cells[column]);
  const body = header
    ? rows.slice(headerAt + 1).filter((row) => !repeatsHeader(row) && (row.values > 0 || isNamedAbove(row)))
    : withoutTitles(rows, read);

  const nameColumn = findNameColumn(body, headings, read);
  const margin = Math.min(...[...(header ? [header] : []), ...body].map(({ cells }) => cells.findIndex(Boolean)));
  if (nameColumn === undefined) return { header, body, nameColumn, firstColumn: margin };
  return { header: header && withCorner(header, body, nameColumn), body, nameColumn, firstColumn: nameColumn + 1 };
}

function count(row: Row, read: CellReader): Counted {
  const cells = row.cells.map((text, column) => read(text, { line: row.line, column: column + 1 }));
  return { ...row, values: cells.filter(holdsValue).length, texts: cells.filter(({ kind }) => kind === "text").length };
}

/** Rows above the header are passed over as titles, which must not swallow a whole chart. */
function refuseEarlierTable(above: readonly Counted[], { line, cells }: Row): void {
  const results = above.filter((row) => isData(row) && row.values >= Math.max(2, cells.length / 2));
  if (results.length < 2) return;
  const message = "There are results above this header, so the file holds more than one chart. Keep one to a file.";
  throw new ParlourError("several-charts", message, { line });
}

function isData({ values, texts }: Counted): boolean {
  return values > 0 && values >= texts;
}

/** The best header names the most rows below it, or else is the widest row of words above the results. */
function headerMerit(rows: readonly Counted[], read: CellReader): (row: Row, index: number) => number {
  const widest = median(rows.filter(isData).map(({ values }) => values)) ?? 0;
  const firstData = rows.findIndex((row) => isData(row) && 2 * row.values > widest);
  return (_, index) => {
    const [row, below] = [at(rows, index), rows.slice(index + 1)];
    if (index <= firstData && numbersItsColumns(row, below, read)) return Infinity;
    if (row.texts <= row.values || !below.some(({ values }) => values > 0)) return 0;
    const labels = new Set(below.flatMap(({ cells }) => cells.slice(0, COLUMNS_BEFORE_NAMES).map(foldName)));
    const matches = row.cells.filter((cell) => cell !== "" && labels.has(foldName(cell))).length;
    const spansTheGrid = (index < firstData || firstData < 0) && row.texts >= Math.max(2, widest - 1);
    return matches >= 2 || spansTheGrid ? matches * 1e4 + row.texts + (index <= firstData ? index / 100 : 0) : 0;
  };
}

/** As in `,0,1,2`, over rows that have those numbers or words for names. */
function numbersItsColumns({ cells: [corner, ...numbers] }: Row, below: readonly Row[], read: CellReader): boolean {
  if (numbers.length < 2 || holdsValue(read(corner)) || new Set(numbers).size < numbers.length) return false;
  if (numbers.every((number, index) => number === below[index]?.cells[0] && holdsValue(read(number)))) return true;
  const counts = numbers.every((number, index) => number === String(index + Number(numbers[0] === "1")));
  const rowsAreWider = below.some(({ cells }) => cells.length > numbers.length && cells[0] !== "");
  return counts && /^(vs\.?)?$/i.test(corner ?? "") && rowsAreWider && read(below[0]?.cells[0]).kind === "text";
}

function withoutTitles(rows: readonly Counted[], read: CellReader): Counted[] {
  const named = 2 * rows.filter(({ cells }) => read(cells[0]).kind === "text").length > rows.length + 1;
  const isGridRow = (row: Counted): boolean => row.texts <= Number(named) && (row.values > 0 || row.cells.length > 1);
  const start = rows.findIndex((row) => isGridRow(row) || (row.values > 1 && row.values > row.texts));
  return rows.slice(Math.max(0, start)).filter((row) => row.values > 0 || isGridRow(row));
}

function findNameColumn(body: readonly Row[], headings: ReadonlySet<string>, read: CellReader): number | undefined {
  const width = Math.max(...body.map(({ cells }) => cells.length));
  const merits = tabulate(width, (column) => {
    // A sheet that is laid out from right to left has its names last.
    if (column >= COLUMNS_BEFORE_NAMES && read(body[0]?.cells[column]).kind !== "text") return 0;
    const cells = body.map(({ cells }) => cells[column] ?? "");
    const named = new Set(cells.map(foldName).filter((cell) => headings.has(cell))).size;
    const words = cells.filter((cell) => read(cell).kind === "text").length;
    if (2 * named > body.length) return 2 + named;
    const isFirst = body.every((row) => row.cells.slice(0, column).filter(Boolean).length <= Number(headings.size > 0));
    return isFirst && 2 * words >= body.length ? 1 : 0;
  });
  return merits.some(Boolean) ? indexOfLargest(merits) : undefined;
}

/** R, and columns set out with spaces, leave out the cell above the names. */
function withCorner(header: Row, body: readonly Row[], nameColumn: number): Row {
  const first = foldName(at(body, 0).cells[nameColumn] ?? "");
  const [corner = "", ...rest] = header.cells.slice(nameColumn).map(foldName);
  const allAreWider = body.every(({ cells }) => cells.length === header.cells.length + 1);
  const lacksCorner = corner !== "" && !rest.includes(first) && (corner === first || allAreWider);
  return lacksCorner ? { ...header, cells: header.cells.toSpliced(nameColumn, 0, "") } : header;
}
