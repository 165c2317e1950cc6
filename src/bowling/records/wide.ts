// Sheets that run a season across the page, with columns for each week or date.
import { limitError } from "../../core/errors.ts";
import { findColumns, type Row } from "../../core/table.ts";
import { LIKELY_NAMES } from "./headings.ts";
import { isDate } from "./labels.ts";
import { hasScores, type Layout, layoutOf } from "./layout.ts";

/** The columns of one night or one bowler, together with those that all share. */
export interface Section {
  readonly layout: Layout;
  readonly firstColumn: number;
  readonly week?: number | undefined;
  readonly date?: string | undefined;
  readonly bowler?: string | undefined;
}

/** "Week 2 Game 1" is the night 2, and the rest "Game 1". A night can also be a date. */
interface Heading {
  readonly night?: number | string | undefined;
  readonly rest: string;
}

const MOST_NIGHTS = 200;
const MOST_COLUMNS = 2000;
const LONGEST_HEADING = 60;
const WEEK = /(?<![a-z])(?:week|wk|w)[ _#.-]*(\d{1,3})(?!\d)/i;
const LAST_GAME = /[ _-]+(?:(?:game|gm|g) ?\d+|total|series)$/i;
const NOT_A_NIGHTS = { total: LIKELY_NAMES.total, series: LIKELY_NAMES.series };

/** The nights that a row of headings names, alone or with the row below it, and the last row of that header. */
export function wideHeader(row: Row, below: Row | undefined): { row: Row; nights: Section[] } | undefined {
  const upper = row.cells.map(headingOf);
  const labels = nightsNamed(upper);
  if (!namesNights(upper)) return undefined;
  const stacked = below && stackedHeadings(upper, below.cells);
  const headings = stacked ?? upper;
  if (labels.length > MOST_NIGHTS) throw limitError("The header", MOST_NIGHTS, "nights", { line: row.line });
  if (headings.length > MOST_COLUMNS) throw limitError("The header", MOST_COLUMNS, "columns", { line: row.line });
  const own = headings.map((heading) => (isSeasonTotal(heading) ? { rest: "" } : heading));
  const nights = labels.map((label) => nightOf(label, own)).filter(({ layout }) => hasScores(layout));
  const last = stacked ? { line: below.line, cells: stacked.map(({ rest }) => rest) } : row;
  return nights.length > 0 ? { row: last, nights } : undefined;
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

function isSeasonTotal({ night, rest }: Heading): boolean {
  return night === undefined && Object.keys(findColumns([rest], NOT_A_NIGHTS)).length > 0;
}

function nightOf(label: number | string, headings: readonly Heading[]): Section {
  const texts = headings.map(({ night, rest }) => {
    if (night === label) return rest.replace(/^\d+$/, "Game $&") || "Score";
    return night === undefined ? rest : "";
  });
  const firstColumn = headings.findIndex(({ night }) => night === label);
  return { layout: layoutOf(texts), firstColumn, ...(typeof label === "number" ? { week: label } : { date: label }) };
}
