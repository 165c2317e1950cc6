// Tells the words at the start of a line (a name, a date, a title) from the game that follows them.
import { parseDate } from "../../../core/dates.ts";
import type { Row, Sheet } from "../../../core/sheet/model.ts";
import { readWord, splitWords } from "../../notation/words.ts";
import type { Rules } from "../../scoring/rules.ts";
import { absenceIn } from "../cells.ts";

export interface LabelledLine {
  readonly labels: readonly string[];
  readonly date: string | undefined;
  /** The cells that hold the game or the totals. */
  readonly cells: readonly string[];
}

const COULD_BE_A_DATE = /^(?=.{6,40}$)(?:.*\d{4}.*|\d\d?([/.-])\d\d?\1\d\d|.*\d.*[a-z]{3}.*)$/i;
const WEEK = /(?:^|[^a-z])(?:week|wk)[ _#.-]*(\d{1,3})(?![\d–-]?\d)[^/\\]*$/i;
export const ONLY_A_WEEK = /^week \d+:?$/i;
const TIME = /^\d\d?:\d\d(?::\d\d)?$/;
const DATE_AND_NOTE = /^(.{6,40}?)(?:: | [-–—] | \()(\p{L}{2}[^\d/]*)$/u;
const COLON_AFTER_A_LABEL = /:(?=\s|$)|(?<=\p{L}):/u;

/** In `Ann - 150` or `Ann - X 7/` the dash is punctuation. Before a single ball it is a miss. */
const DASH_AFTER_A_LABEL = /^([^\d/]{0,200}\p{L}{2}\.?|[\d./-]{8,10}) [-–—] (?!(?:[\d/FfGg–—-]|1\d)(?:[ ,]|$))/u;

/** Words with perhaps a number at the end, such as "AA" or "Player 2". */
const NAME = /^(?=.*[^\P{L}XxFfGg])[^\d/:]+\d{0,2}$/u;
const STARTS_LIKE_A_GAME = /(?:^| )(?:[Xx]+|S\d+)(?: |$)/;

/** The week that a title or a file's name gives, as in "Week 3" or `week-03.csv`. */
export function weekIn(text = ""): number | undefined {
  const digits = WEEK.exec(text.slice(-200))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function isDate(text: string): boolean {
  if (!COULD_BE_A_DATE.test(text) || /^\d+$/.test(text)) return false;
  return (parseDate(text, "dmy") ?? parseDate(text, "mdy")) !== undefined;
}

/** The date of a line that holds nothing else, or only a note, as in "14 March 2026 - dry lanes". */
export function dateHeading(text: string, rules: Rules): string | undefined {
  if (isDate(text)) return text;
  const [, date = "", note = ""] = DATE_AND_NOTE.exec(text) ?? [];
  const isScore = (word: string): boolean => (word.length > 1 && absenceIn(word) !== undefined) || isMarks(word, rules);
  return isDate(date) && !note.split(" ").some(isScore) ? date : undefined;
}

/** With `namesFirst`, the first cell is a name even if it is `F` or `007`. */
export function labelledLine({ cells: all }: Row, { format }: Sheet, rules: Rules, namesFirst: boolean): LabelledLine {
  const row = format === "spaces" ? [all.join(" ")] : all;
  const isNumbered =
    /^\d+$/.test(row[0] ?? "") &&
    /^\p{L}{2}/u.test(row[1] ?? "") &&
    !isMarks(row[1] ?? "", rules) &&
    !absenceIn(row[1] ?? "");
  const cells = isNumbered ? row.slice(1) : row;
  const labels: string[] = [];
  let date: string | undefined;
  for (const [index, cell] of cells.entries()) {
    if (!date && isDate(cell)) {
      date = cell;
      continue;
    }
    const [label, game] =
      index === 0 && ((namesFirst && cells.length > 1) || looksLikeName(cells)) ? [cell, ""] : splitCell(cell, rules);
    const words = label.split(" ");
    date ??= words.find(isDate);
    const name = words.filter((word) => word !== date && !TIME.test(word)).join(" ");
    if (name && !/^game #?\d+$/i.test(name)) labels.push(name);
    if (game) return { labels, date, cells: [game, ...cells.slice(index + 1)] };
  }
  return { labels, date, cells: [] };
}

/** Whether the row's first cell is a name, by its own look. */
export function looksLikeName(row: readonly string[]): boolean {
  const [cell = "", next] = row;
  if (next === undefined) return false;
  if (/^\p{L}+$/u.test(cell)) return !/^(?:x+|f|g)$/i.test(cell);
  return NAME.test(cell) && !STARTS_LIKE_A_GAME.test(cell) && !endsInBall(cell, row);
}

/** In `Ann 5,4 7,2` the 5 is a ball. In `Player 5,4,7,2` it is part of a name. */
function endsInBall(cell: string, row: readonly string[]): boolean {
  return / \d+$/.test(cell) && row.slice(1).some((other) => /^\S{1,2} \S{1,2}$/.test(other));
}

/** The label ends at a colon, or else before the first word that could begin a game. */
function splitCell(text: string, rules: Rules): readonly [label: string, game: string] {
  const cell = text.replace(DASH_AFTER_A_LABEL, "$1 ");
  const colon = cell.search(COLON_AFTER_A_LABEL);
  if (colon >= 0) return [cell.slice(0, colon).trim(), cell.slice(colon + 1).trim()];
  for (const { 0: word, index } of cell.matchAll(/\S+/g)) {
    const beginsGame = /[\d/|]/.test(word)
      ? !isDate(word) && !TIME.test(word)
      : isMarks(word, rules) || /^(?:absent|blind)$/i.test(word);
    if (beginsGame) return [cell.slice(0, index).trim(), cell.slice(index)];
  }
  return [cell, ""];
}

/** Five-pin's letters spell names such as Al and Sal, so a word of letters counts only in capitals. */
function isMarks(word: string, rules: Rules): boolean {
  return readWord(word, rules).marks !== undefined && !/^[A-Z][a-z]+$/.test(word);
}

/** Above the first game: words alone, more words after a number, or words that end in a year. */
export function isTitle({ labels, cells }: LabelledLine, rules: Rules): boolean {
  const words = cells.flatMap(splitWords);
  if (words.length === 0) return true;
  if (labels.length === 0 || words.length > 8) return false;
  const isProse = (word: string): boolean => /\p{L}{3}/u.test(word) && !isMarks(word, rules) && !absenceIn(word);
  return words.some((word) => isProse(word) || /^\(?(?:19|20)\d\d\b/.test(word));
}
