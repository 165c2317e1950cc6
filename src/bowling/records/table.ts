import { ParlourError } from "../../core/errors.ts";
import type { Row, Table } from "../../core/table.ts";
import { quote } from "../../core/text.ts";
import type { Collector } from "./collector.ts";
import { Cells, entryOf } from "./entry.ts";
import { FrameRows } from "./frame-rows.ts";
import { addHeadlessRows } from "./headless.ts";
import { weekIn } from "./labels.ts";
import { hasScores, knownColumns, type Layout, layoutOf } from "./layout.ts";
import { missingHeadings, type NamedColumns, noSuchHeading, withNamedColumns } from "./named-columns.ts";
import { addRow } from "./row.ts";

interface Header {
  readonly row: Row;
  readonly layout: Layout;
}

const ROWS_ABOVE_A_HEADER = 30;
const NO_HEADER: Row = { line: 0, cells: [] };

export function addTable(table: Table, collector: Collector): void {
  for (const warning of table.warnings) collector.warn(warning);
  const header = findHeader(table, collector.options.columns ?? {});
  if (!header) addHeadlessRows(table, collector);
  else if (hasScores(header.layout)) addRows(table, header, collector);
  else throw noScoreColumn(header.row);
}

function addRows({ rows, format }: Table, header: Header, collector: Collector): void {
  const { layout } = header;
  const frameRows = layout.fields.frame === undefined || layout.frames.length > 0 ? undefined : new FrameRows();
  const spill = format === "xlsx" ? undefined : layout.fields.marks;
  let week = weekIn(collector.options.file);
  warnOfNoBowler(header, collector);
  for (const { line, cells, problem } of rows) {
    if (cells.length <= 2) week = weekIn(cells.join(" ")) ?? week;
    if (line <= header.row.line || cells[0]?.startsWith("# ") || repeats(header.row, cells)) continue;
    const row = new Cells(rejoined(cells, header.row.cells.length, spill), layout, line);
    if (problem) collector.problem(problem);
    else if (frameRows) collector.attempt(line, () => frameRows.add(row, entryOf(row, collector, week)));
    else
      collector.attempt(line, () =>
        addRow(checked(row, header.row, collector), entryOf(row, collector, week), collector),
      );
  }
  frameRows?.addTo(collector);
}

function repeats(header: Row, cells: readonly string[]): boolean {
  return cells.length === header.cells.length && cells.every((cell, column) => cell === header.cells[column]);
}

/** A game typed with the table's own separator between its frames spills over several cells. */
function rejoined(cells: readonly string[], width: number, column: number | undefined): readonly string[] {
  const extra = cells.length - width;
  if (column === undefined || width === 0 || extra <= 0 || (cells[column] ?? "").split(" ").length > 5) return cells;
  return cells.toSpliced(column, extra + 1, cells.slice(column, column + extra + 1).join(" "));
}

/** A number past the last heading is a score that would be lost, or a sign that the cells have shifted. */
function checked(row: Cells, { cells }: Row, collector: Collector): Cells {
  const stray = cells.length > 0 ? row.at(cells.length) : "";
  if (/^\d+$/.test(stray) && !knownColumns(row.layout).includes(cells.length)) {
    const message = `The cell ${quote(stray)} has no heading, so it is not read. Check for a stray separator.`;
    collector.warn({ code: "extra-cell", message }, row.line);
  }
  return row;
}

/** The row near the top that names the most columns, so that titles above it are passed over. */
function findHeader(table: Table, named: NamedColumns): Header | undefined {
  const top = firstRows(table);
  const fitting = top.filter(({ cells }) => missingHeadings(named, cells).length === 0);
  const widest = top.toSorted((a, b) => b.cells.length - a.cells.length)[0]?.cells ?? [];
  const [missing] = missingHeadings(named, widest);
  if (fitting.length === 0 && missing !== undefined) throw noSuchHeading(missing, widest);

  const namesHeadings = missingHeadings(named, []).length > 0;
  const [best] = fitting
    .map((row) => ({ row, layout: layoutOf(row.cells) }))
    .filter((header) => namesHeadings || isHeader(header, table.format === "spaces" ? 1 : widest.length))
    .sort((a, b) => knownColumns(b.layout).length - knownColumns(a.layout).length);
  if (Object.keys(named).length === 0) return best;
  const row = best?.row ?? top.findLast((above, at) => top.slice(0, at + 1).every(hasNoFigures) && above) ?? NO_HEADER;
  return { row, layout: withNamedColumns(layoutOf(row.cells), named, row.cells) };
}

function firstRows({ rows }: Table): Row[] {
  const top: Row[] = [];
  for (const row of rows) if (top.push(row) > ROWS_ABOVE_A_HEADER) break;
  return top;
}

function hasNoFigures({ cells }: Row): boolean {
  return !cells.some((cell) => /^[\d/X-]+(?: |$)/.test(cell));
}

/** One likely word does not make a header: a title can be "League scores", and a bowler "G1". */
function isHeader({ row, layout }: Header, width: number): boolean {
  const known = knownColumns(layout).length;
  const isWide = row.cells.length >= Math.min(width, 2);
  if (known === row.cells.length)
    return isWide && known > 0 && (known > 2 || width > 1 || layout.fields.event === undefined);
  const figures = row.cells.filter(
    (cell, column) => /^[\d/X-]+(?: |$)/.test(cell) && !knownColumns(layout).includes(column),
  );
  return figures.length === 0 && known >= (width > 1 && row.cells.length >= width ? 1 : 2);
}

function noScoreColumn({ cells, line }: Row): ParlourError {
  const advice = "Name it with --column total=HEADING, --column marks=HEADING or --column games=A,B,C.";
  const message = `None of the columns ${cells.slice(0, 12).map(quote).join(", ")} is known to hold scores. ${advice}`;
  return new ParlourError("missing-column", message, { line });
}

function warnOfNoBowler({ row, layout }: Header, collector: Collector): void {
  const { bowler, firstName, lastName, team, baker } = layout.fields;
  const isNamed = (bowler ?? firstName ?? lastName ?? team ?? baker ?? layout.grid[0]?.bowler) !== undefined;
  if (isNamed || row.cells.length === 0 || knownColumns(layout).includes(0)) return;
  const message = `No column names the bowler. If ${quote(row.cells[0] ?? "")} does, add --column bowler=1.`;
  collector.warn({ code: "no-bowler-column", message }, row.line);
}
