import type { Row, Table } from "../../core/table.ts";
import { quote } from "../../core/text.ts";
import type { Collector } from "./collector.ts";
import { Cells, entryOf } from "./entry.ts";
import { FrameRows } from "./frame-rows.ts";
import { findHeader, type Header } from "./header.ts";
import { addHeadlessRows } from "./headless.ts";
import { weekIn } from "./labels.ts";
import { knownColumns } from "./layout.ts";
import { isSummary, isUnits } from "./other-rows.ts";
import { addRow } from "./row.ts";
import type { Section } from "./wide.ts";

export function addTable(table: Table, collector: Collector): void {
  for (const warning of table.warnings) collector.warn(warning);
  const header = findHeader(table, collector);
  if (header) addRows(table, header, collector);
  else addHeadlessRows(table, collector);
}

function addRows({ rows, format }: Table, header: Header, collector: Collector): void {
  const { layout, sections } = header;
  const frameRows = layout.fields.frame === undefined || layout.frames.length > 0 ? undefined : new FrameRows();
  const spill = format === "xlsx" || sections ? undefined : layout.fields.marks;
  let week = weekIn(collector.options.file);
  let above: Cells | undefined;
  for (const { line, cells, problem } of rows) {
    if (cells.length <= 2) week = weekIn(cells.join(" ")) ?? week;
    if (line <= header.row.line || cells[0]?.startsWith("# ") || repeats(header.row, cells)) continue;
    if (!above && isUnits(cells)) continue;
    const row = new Cells(rejoined(cells, header.row.cells.length, spill), layout, line);
    if (problem) collector.problem(problem);
    else if (sections) addSections({ line, cells }, sections, collector);
    else if (frameRows) collector.attempt(line, () => frameRows.add(row, entryOf(row, collector, week)));
    else
      collector.attempt(line, () =>
        addRow(checked(row, header.row, collector), entryOf(row, collector, week), collector),
      );
    if (above && !problem) warnOfBlankName(row, above, collector);
    above = row;
  }
  frameRows?.addTo(collector);
}

function addSections({ line, cells }: Row, sections: readonly Section[], collector: Collector): void {
  for (const { layout, firstColumn, week, date, bowler } of sections) {
    if (firstColumn >= cells.length) return;
    const row = new Cells(cells, layout, line);
    if (bowler !== undefined && isSummary(row, undefined)) return;
    collector.attempt(line, () => {
      const entry = entryOf(row, collector, week);
      addRow(row, { ...entry, date: date ?? entry.date, bowler: collector.name(bowler) ?? entry.bowler }, collector);
    });
  }
}

/** The blank may stand for the name above, as in merged cells, or for a team's sums. Only the sheet's keeper knows. */
function warnOfBlankName(row: Cells, above: Cells, collector: Collector): void {
  // A row that states its rules, as an exported one does, leaves nothing to the row above.
  const standsAlone = row.field("bowler") || row.field("baker") || row.field("rules");
  if (standsAlone || !above.field("bowler") || isSummary(row, undefined)) return;
  if (!/[\dx]/i.test(row.field("total") + row.field("marks") + row.at(row.layout.games[0]))) return;
  const message = `This row names no bowler, so its games are nobody's. If they are by ${quote(above.field("bowler"))}, repeat the name.`;
  collector.warnOnce({ code: "no-bowler", message }, row.line);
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
