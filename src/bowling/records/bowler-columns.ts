// Sheets that give each bowler a column, and each date or game a row.
import type { Row } from "../../core/table.ts";
import { hasScores, knownColumns, type Layout, layoutOf } from "./layout.ts";
import { namesSummary } from "./other-rows.ts";
import type { Section } from "./wide.ts";

/** Smaller figures are likelier to be lanes or points than games. */
const LEAST_TOTAL = 50;
const MARKS = /^(?=.*[X/-])[\dXFGS/ ,|-]{11,}$/i;
const MOST_BOWLERS = 200;

/** A section for each bowler, if the header names no bowler or score, and two or more of its other columns hold games. */
export function bowlerSections(header: Row, layout: Layout, below: readonly Row[]): Section[] | undefined {
  const { total, game, date, week, bowler, firstName, lastName, baker, frame, ...shared } = layout.fields;
  if ((bowler ?? firstName ?? lastName ?? baker ?? frame) !== undefined) return undefined;
  if (hasScores({ ...layout, fields: shared })) return undefined;
  const known = new Set(knownColumns(layout));
  const columns = [...header.cells.keys()].filter(
    (column) => !known.has(column) && isName(header.cells[column] ?? "") && holdsGames(below, column),
  );
  if (columns.length < 2 || columns.length > MOST_BOWLERS) return undefined;
  if (total !== undefined && !addsUpTo(total, columns, below[0])) return undefined;
  return columns.map((column) => ({
    layout: { ...layoutOf([]), fields: { ...shared, game, date, week, total: column } },
    firstColumn: column,
    bowler: header.cells[column],
  }));
}

function isName(heading: string): boolean {
  return /^\p{L}/u.test(heading) && !namesSummary(heading);
}

function holdsGames(rows: readonly Row[], column: number): boolean {
  const cells = rows.map((row) => row.cells[column] ?? "").filter(Boolean);
  const games = cells.filter((cell) => MARKS.test(cell) || (/^\d{2,3}$/.test(cell) && Number(cell) >= LEAST_TOTAL));
  return games.length > cells.length / 2;
}

function addsUpTo(total: number, columns: readonly number[], row: Row | undefined): boolean {
  return columns.reduce((sum, column) => sum + Number(row?.cells[column]), 0) === Number(row?.cells[total]);
}
