// The words that score sheets use in place of figures.
import { parseWholeNumber } from "../../core/numbers.ts";
import type { Absence, GameRecord } from "../game-record.ts";

const NO_GAME = /^(?:|[-–—]|n\/?a|null|nan|postponed|ppd|bye)$/i;

/** League sheets often write the blind score beside the letter. The bylaws decide that score, so it is passed over. */
const ABSENT = /^(?:a|b|abs|absent|absentee|blind|dnb|forfeit)\.? ?\d*$|^\d+ ?(?:a|b|abs)$/i;
const VACANT = /^(?:v|vac|vacant|vacancy) ?\d*$|^\d+ ?v$/i;

/** A pacer bowls only to keep the others' rhythm. */
export const PACER = /^(?:p|pacer) ?\d+$|^\d+ ?p$|^pacer$/i;

const EXTRA = /^(?:x|e|extra) ?(\d{2,3})$|^(\d{2,3}) ?(?:e|extra)$/i;
const PART_GAME = /^(\d{1,3}) ?(?:in|after|\() ?([1-9])(?: ?frames?)?\)?$/i;

/** The pins of `x200`, an extra game, or of `96 in 6`, a part-game. */
export function specialScoreIn(text: string): Pick<GameRecord, "total" | "extra" | "framesBowled"> | undefined {
  const [extra, part] = [EXTRA.exec(text), PART_GAME.exec(text)];
  if (extra) return { total: Number(extra[1] ?? extra[2]), extra: true };
  return part ? { total: Number(part[1]), framesBowled: Number(part[2]) } : undefined;
}

/** Where a single letter could mean anything, only the whole word counts. */
export const STATUS_WORD = /^(?:absent(?:ee)?|blind|vacan(?:t|cy)|pacer|extra)$/i;

export function isNoGame(text: string): boolean {
  return NO_GAME.test(text);
}

export function absenceIn(text: string): Absence["reason"] | undefined {
  if (ABSENT.test(text)) return "absent";
  return VACANT.test(text) ? "vacant" : undefined;
}

export function isVacancy(name: string): boolean {
  return /^vacan(?:t|cy)$/i.test(name);
}

export function isYes(text: string): boolean {
  return /^(?:1|y|yes|true|x|s|f|split|foul)$/i.test(text);
}

/** The 3 of "3", "Week 3" or "#3". */
export function ordinalIn(text: string): number | undefined {
  if (text === "" || text.length > 12) return undefined;
  const number = parseWholeNumber(text.replace(/^(?:week|wk|w|round|game|gm|g)?\.? ?#?/i, ""));
  return number !== undefined && number >= 0 && number < 1000 ? number : undefined;
}
