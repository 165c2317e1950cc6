// Sheets that run a season across the page, with columns for each week or date.
import { limitError } from "../../../core/errors.ts";
import { ROWS_ABOVE_A_HEADER } from "../../../core/sheet/headings.ts";
import type { Row } from "../../../core/sheet/model.ts";
import { isDate } from "../extract/labels.ts";
import { columnsOf, recast } from "./headings.ts";
import { type Draft, type Evidence, has, SCORES, type ScoreColumn } from "./plan.ts";

/** "Week 2 Game 1" is the night 2, and the rest "Game 1". A night can also be a date. */
interface Heading {
  readonly night?: number | string | undefined;
  readonly rest: string;
}

export const MOST_SECTIONS = 200;
const MOST_COLUMNS = 2000;
const LONGEST_HEADING = 60;
const WEEK = /(?<![a-z])(?:week|wk|w)[ _#.-]*(\d{1,3})(?!\d)/i;
const LAST_GAME = /[ _-]+(?:(?:game|gm|g) ?\d+|total|series)$/i;

/** Weeks or dates in a title, or among the rows of a plain table, are not nights. */
export function planNights({ top, header, columns }: Evidence): Draft | undefined {
  for (const [at, row] of top.slice(0, ROWS_ABOVE_A_HEADER).entries()) {
    const draft = nightsIn(row, top[at + 1]);
    if (draft && (!has(columns, ...SCORES, "game") || draft.header === header)) return draft;
  }
  return undefined;
}

/** The nights that a row of headings names, alone or with the row below it. */
function nightsIn(row: Row, below: Row | undefined): Draft | undefined {
  const upper = row.cells.map(headingOf);
  if (!namesNights(upper)) return undefined;
  const stacked = below && stackedHeadings(upper, below.cells);
  const [header, headings, nights] = [stacked ? below : row, stacked ?? upper, nightsNamed(upper)];
  if (nights.length > MOST_SECTIONS) throw limitError("The header", MOST_SECTIONS, "nights", { line: row.line });
  if (headings.length > MOST_COLUMNS) throw limitError("The header", MOST_COLUMNS, "columns", { line: row.line });
  const shared = columnsOf(headings.map(({ night, rest }) => (night === undefined ? rest : "")));
  // A total that belongs to no night is the season's.
  const columns = recast(recast(shared, "total", "unused"), "series", "unused");
  for (const night of nights) {
    const places = [...headings.keys()].filter((at) => headings[at]?.night === night);
    const own = columnsOf(places.map((at) => headings[at]?.rest.replace(/^\d+$/, "Game $&") || "Score"));
    const when = typeof night === "number" ? { week: night } : { date: night };
    for (const [index, at] of places.entries())
      columns[at] = { ...(own[index] as ScoreColumn), column: at + 1, ...when };
  }
  const headed = columns.map((column, at) => ({ ...column, heading: header.cells[at] ?? "" }));
  return has(columns, ...SCORES) ? { layout: "nights", header, columns: headed } : undefined;
}

/** A title such as "Week 3 scores" or "Week 3, 2026-09-15" does not, and nor does a row that holds figures. */
function namesNights(headings: readonly Heading[]): boolean {
  const named = headings.filter(({ night }) => night !== undefined);
  if (named.length < 2 || new Set(named.map(({ night }) => typeof night)).size > 1) return false;
  if (headings.some(({ night, rest }) => (night === undefined ? /^[\d/X-]+(?: |$)/ : /^\d\d/).test(rest))) return false;
  return nightsNamed(named).length > 1 || named.some(({ rest }) => rest);
}

function headingOf(text: string): Heading {
  if (text.length > LONGEST_HEADING) return { rest: text };
  const week = WEEK.exec(text)?.[1];
  if (week) return { night: Number(week), rest: text.replace(WEEK, " ").replace(/^[\W_]+|[\W_]+$/g, "") };
  const date = text.replace(LAST_GAME, "");
  return isDate(date) ? { night: date, rest: text.slice(date.length + 1) } : { rest: text };
}

function nightsNamed(headings: readonly Heading[]): (number | string)[] {
  return [...new Set(headings.flatMap(({ night }) => night ?? []))];
}

/** A night's name stands above its first column, and each night repeats the first one's headings. */
function stackedHeadings(upper: readonly Heading[], lower: readonly string[]): Heading[] | undefined {
  const [first = -1, second = -1] = nightsNamed(upper)
    .slice(0, 2)
    .map((label) => upper.findIndex(({ night }) => night === label));
  const repeated = new Set(lower.slice(first, second));
  const namesGames = /^(?:1|(?:game|gm|g)\W*1|score|scratch)$/i;
  if (!lower[first] || lower[first] !== lower[second] || ![...repeated].some((text) => namesGames.test(text)))
    return undefined;
  let night: Heading["night"];
  return lower.map((text, column) => {
    night = upper[column]?.night ?? night;
    return night !== undefined && repeated.has(text)
      ? { night, rest: text }
      : { rest: text || (upper[column]?.rest ?? "") };
  });
}
