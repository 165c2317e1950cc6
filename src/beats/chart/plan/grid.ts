// Grids, which have a row and a column for each move.
import type { Problem } from "../../../core/errors.ts";
import { headingKey, namedRoles } from "../../../core/sheet/headings.ts";
import type { Row } from "../../../core/sheet/model.ts";
import { classifyRows, type RowRules } from "../../../core/sheet/rows.ts";
import { quote, tidyName } from "../../../core/text.ts";
import { indices, median } from "../../lists.ts";
import { type CellReader, floatOf, holdsValue } from "../cell.ts";
import type { ReadChartOptions } from "../chart.ts";
import { shiftedRow } from "../shifts.ts";
import { type FoundGrid, findGrid } from "./find-grid.ts";
import { CHART_ROLES, type ChartColumn, type ChartTable } from "./plan.ts";

export const TOTALS = /^(?:(?:grand|row|column|col)?totals?|sum|avg|average|mean|overall)$/;
const SUMMARY = new RegExp(`${TOTALS.source}|^(?:score|win(?:rate|pct)?|wr|rank|tier|notes?|comments?)$`);
const GLANCE = 50;

export function planGrid(rows: readonly Row[], read: CellReader, options: ReadChartOptions): ChartTable {
  const { columns: wanted = {} } = options;
  const guessed = findGrid(rows, read, wanted);
  const header = rows.find(({ line }) => line === guessed.header?.line);
  const named = namedRoles(wanted, header?.cells ?? [], CHART_ROLES);
  const nameColumn = [...named].find(([, role]) => role === "names")?.[0] ?? guessed.nameColumn;
  const found = { ...guessed, nameColumn };
  const labelOf = ({ cells }: Pick<Row, "cells">): string => tidyName(cells[nameColumn ?? -1] ?? "");
  const columnsFor = (body: readonly Row[], doubts: Problem[]): number[] =>
    wanted.results
      ? [...named.keys()].filter((column) => named.get(column) === "results")
      : usedColumns({ ...found, body }, read, labelOf, doubts).filter(
          (column) => !named.has(column) && column !== nameColumn,
        );

  const moves = found.body.filter((row) => !isNote(row, labelOf(row), found, read));
  const sureMoves = moves.filter((row) => !TOTALS.test(headingKey(labelOf(row))));
  const sorted = classifyRows(
    rows,
    {
      header,
      labelOf: (cells) => labelOf({ cells }),
      ...rowRules(found, moves, sureMoves, columnsFor(sureMoves, []), read),
    },
    options,
  );
  const left = new Set(sorted.leftOut.map(({ line }) => line));
  const doubts = [...sorted.doubts];
  for (const row of found.body.filter(({ line }) => left.has(line) && !doubts.some((doubt) => doubt.line === line))) {
    const message = `The row ${quote(labelOf(row))} is taken as a summary or a note, not as a move.`;
    if (!/total/i.test(labelOf(row)) && !options.skip) doubts.push({ code: "row-ignored", message, line: row.line });
  }
  const used = new Set(
    columnsFor(
      found.body.filter(({ line }) => !left.has(line)),
      doubts,
    ),
  );
  const columns = indices(Math.max(header?.cells.length ?? 0, ...found.body.map(({ cells }) => cells.length))).map(
    (at): ChartColumn => {
      const role = at === nameColumn ? "names" : used.has(at) ? "results" : "unused";
      return {
        column: at + 1,
        heading: header?.cells[at] ?? "",
        role,
        ...(role !== "unused" && { move: found.header?.cells[at] }),
      };
    },
  );
  return { layout: "grid", headerLine: header?.line, ...sorted, columns, doubts };
}

function rowRules(
  { header, nameColumn }: FoundGrid,
  moves: readonly Row[],
  sureMoves: readonly Row[],
  figureColumns: number[],
  read: CellReader,
): Omit<RowRules, "header" | "labelOf"> {
  const figureOf = (cell = ""): number => floatOf(read(cell)) ?? Number.NaN;
  const hasColumn = (cells: Row["cells"]): boolean =>
    header?.cells.some((heading) => headingKey(heading) === headingKey(cells[nameColumn ?? -1] ?? "")) ?? false;
  const isAboveAMove = ({ line }: Row): boolean => line < (sureMoves.at(-1)?.line ?? 0);
  const data = new Set(
    [...sureMoves, ...moves.filter((row) => hasColumn(row.cells) && isAboveAMove(row))].map(({ cells }) => cells),
  );
  // However an average is weighted, it lies within its column.
  const strays = (figure: number, others: readonly number[]): boolean =>
    figure < Math.min(...others) || figure > Math.max(...others);
  const columnOf = (at: number): number[] =>
    sureMoves.map(({ cells }) => figureOf(cells[at])).filter((figure) => !Number.isNaN(figure));
  return {
    figureColumns,
    figureOf,
    isData: (cells) => data.has(cells),
    couldBeData: (cells) => hasColumn(cells) && figureColumns.some((at) => strays(figureOf(cells[at]), columnOf(at))),
    asideOf: ({ line }) => (moves.some((move) => move.line === line) ? undefined : "title"),
  };
}

/** A row of ranks or win rates, or a footnote that happens to hold a number. */
function isNote(row: Row, label: string, { header, body }: FoundGrid, read: CellReader): boolean {
  const key = headingKey(label);
  const isNamedSo = SUMMARY.test(key) && !TOTALS.test(key);
  if (!isNamedSo && (!header || body.indexOf(row) < body.length - 3)) return false;
  const isShort =
    row.cells.length < (header?.cells.length ?? 0) - 1 && row.cells.slice(1).some((cell) => read(cell).kind === "text");
  return (isNamedSo || isShort) && !header?.cells.some((heading) => headingKey(heading) === key);
}

/** The columns that hold results. A row with a result outside them has been shifted. */
function usedColumns(grid: FoundGrid, read: CellReader, labelOf: (row: Row) => string, doubts: Problem[]): number[] {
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
    if (stray) doubts.push({ code: "column-ignored", message, line: header?.line, column: column + 1 });
    return false;
  });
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
