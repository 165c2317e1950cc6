// Sheets that give each bowler a column, and each date or game a row.
import { parseWholeNumber } from "../../core/numbers.ts";
import type { Row } from "../../core/table.ts";
import { hasScores, knownColumns, type Layout, layoutOf } from "./layout.ts";
import { namesSummary } from "./other-rows.ts";
import type { Section } from "./wide.ts";

/** Smaller figures are likelier to be places or points than games. */
const LEAST_TOTAL = 20;
const NOT_A_NAME = /^\P{L}|^(?:|lanes?|pair|pts|cost|paid)$/iu;
const MARKS = /^(?=.*[X/-])[\dXFGS/ ,|-]{11,}$/i;
const MOST_BOWLERS = 200;

/** A section for each bowler, if the header names no bowler or score, and two or more of its other columns hold games. */
export function bowlerSections(header: Row, layout: Layout, rows: Iterable<Row>): Section[] | undefined {
  const { total, game, date, week, bowler, firstName, lastName, baker, frame, ...shared } = layout.fields;
  if ((bowler ?? firstName ?? lastName ?? baker ?? frame) !== undefined) return undefined;
  if (hasScores({ ...layout, fields: shared })) return undefined;
  const known = new Set(knownColumns(layout));
  const named = [...header.cells.entries()].flatMap(([column, heading]) =>
    known.has(column) || NOT_A_NAME.test(heading) || namesSummary(heading) ? [] : [column],
  );
  if (named.length < 2 || named.length > MOST_BOWLERS) return undefined;
  const { columns, firstRow } = columnsOfGames(named, header, rows);
  if (columns.length < 2 || (total !== undefined && !addsUpTo(total, columns, firstRow))) return undefined;
  return columns.map((column) => ({
    layout: { ...layoutOf([]), fields: { ...shared, game, date, week, total: column } },
    firstColumn: column,
    bowler: header.cells[column],
  }));
}

/** The columns in which at least half of the filled cells are games. It keeps no rows, as there may be millions. */
function columnsOfGames(
  named: readonly number[],
  header: Row,
  rows: Iterable<Row>,
): { columns: number[]; firstRow: Row | undefined } {
  const tallies = named.map((column) => ({ column, filled: 0, games: 0 }));
  let firstRow: Row | undefined;
  for (const row of rows) {
    if (row.line <= header.line) continue;
    firstRow ??= row;
    for (const tally of tallies) {
      const cell = row.cells[tally.column];
      if (!cell) continue;
      tally.filled++;
      if (MARKS.test(cell) || (parseWholeNumber(cell) ?? 0) >= LEAST_TOTAL) tally.games++;
    }
  }
  const columns = tallies.filter(({ filled, games }) => games > 0 && games >= filled / 2).map(({ column }) => column);
  return { columns, firstRow };
}

function addsUpTo(total: number, columns: readonly number[], row: Row | undefined): boolean {
  return columns.reduce((sum, column) => sum + Number(row?.cells[column]), 0) === Number(row?.cells[total]);
}
