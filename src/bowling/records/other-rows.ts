// Rows of a score sheet that hold no games.
import type { Cells } from "./entry.ts";

const UNIT =
  /^(?:units?|pins?|points|pts|scratch|score|count|marks|number|integer|text|string|name|date|no\.?|[#%]|0 ?[-–] ?[34][05]0|[dmy]{1,4}(?:[./-][dmy]{1,4}){2}|[([][^\d]{2,30}[)\]])$/i;
const SUMMARY =
  /^(?:(?:team|grand|scratch|handicap|hdcp|season|overall|with|incl?\.?|sub) ?)?(?:totals?|total pins|sum|averages?|avg|handicap|hdcp|points(?: won)?|(?:high|low|best) (?:game|series))\W*$/i;

/** These could be names, so they count only where a date, a week or a game's number belongs. */
const EXTREME = /^(?:high(?:est)?|low(?:est)?|best|worst|max(?:imum)?|min(?:imum)?|mean|median)\W*$/i;

/** Under the header, a row such as `(name), pins, pins`. */
export function isUnits(cells: readonly string[]): boolean {
  const isUnit = (cell: string): boolean => UNIT.test(cell) || UNIT.test(cell.replace(/^[([]|[)\]]$/g, ""));
  return cells.length > 0 && cells.every((cell) => cell === "" || isUnit(cell));
}

export function namesSummary(text: string): boolean {
  return SUMMARY.test(text) || EXTREME.test(text);
}

export function isSummary(row: Cells, bowler: string | undefined): boolean {
  if (bowler !== undefined) return SUMMARY.test(bowler);
  const { date, week, game } = row.layout.fields;
  return SUMMARY.test(row.at(0)) || ([date, week, game].includes(0) && EXTREME.test(row.at(0)));
}
