import { ParlourError } from "../../core/errors.ts";
import { parseWholeNumber } from "../../core/numbers.ts";
import { quote } from "../../core/text.ts";
import { followGame } from "../notation/parse.ts";
import type { Recorded } from "./audit.ts";
import type { Collector, Entry } from "./collector.ts";
import type { Absence } from "./record.ts";

const NO_GAME = /^(?:|[-–—]|n\/?a|null|nan|postponed|ppd|bye)$/i;

/** League sheets often write the blind score beside the letter. The bylaws decide that score, so it is passed over. */
const ABSENT = /^(?:a|b|abs|absent|absentee|blind|dnb|forfeit)\.? ?\d*$|^\d+ ?(?:a|b|abs)$/i;
const VACANT = /^(?:v|vac|vacant|vacancy) ?\d*$|^\d+ ?v$/i;

/** More digits than this are frames written together. */
const COULD_BE_A_TOTAL = /^[-+]?\p{Nd}{1,4}(?:[.,]\d+)?(?:e\+?\d\d?)?$/iu;

export function isNoGame(text: string): boolean {
  return NO_GAME.test(text);
}

export function absenceIn(text: string): Absence["reason"] | undefined {
  if (ABSENT.test(text)) return "absent";
  return VACANT.test(text) ? "vacant" : undefined;
}

/** Reads a cell that holds a whole game: its total, its balls, or a word for an absence. Returns a total. */
export function addGameCell(text: string, entry: Entry, collector: Collector, recorded?: Recorded): number | undefined {
  if (isNoGame(text)) return undefined;
  const absence = absenceIn(text);
  const total = COULD_BE_A_TOTAL.test(text) ? parseWholeNumber(text) : undefined;
  if (absence) collector.addAbsence(entry, absence);
  else if (total !== undefined) collector.addTotal(entry, total);
  else if (couldBeBalls(text)) collector.addBalls(entry, followGame(text, entry.rules), recorded);
  else
    throw new ParlourError("bad-score", `${quote(text)} is not a score. Write a total, the game's marks, or "absent".`);
  return total;
}

/** A spreadsheet's `#DIV/0!` is long enough, but is no attempt at marks. */
function couldBeBalls(text: string): boolean {
  return (text.length > 6 && !text.startsWith("#")) || /^[x/]+$/i.test(text);
}

/** A figure that may be left blank. */
export function numberIn(text: string, what: string): number | undefined {
  if (isNoGame(text)) return undefined;
  const number = parseWholeNumber(text);
  if (number !== undefined) return number;
  throw new ParlourError(
    "bad-number",
    `The ${what} ${quote(text)} is not a whole number. Correct it, or leave it blank.`,
  );
}
