import { type DateOrder, parseDate } from "../../../core/dates.ts";
import { limitError, ParlourError } from "../../../core/errors.ts";
import { quote, tidyName } from "../../../core/text.ts";
import type { RawDetails } from "../extract/raw.ts";
import type { Findings } from "./findings.ts";

const LONGEST_NAME = 200;

/** Tidies names and reads dates. It keeps one copy of each, however many games cite it. */
export function detailsChecker(order: DateOrder | undefined, findings: Findings): (raw: RawDetails) => RawDetails {
  const names = new Map<string, string>();
  const dates = new Map<string, string | undefined>();
  let isAmbiguous = false;
  const name = (text: string | undefined): string | undefined => {
    if (!text) return undefined;
    if (text.length > LONGEST_NAME) throw limitError(`The name ${quote(text)}`, LONGEST_NAME, "characters");
    if (!names.has(text)) names.set(text, tidyName(text));
    return names.get(text) || undefined;
  };
  const readDate = (text: string, line: number | undefined): string | undefined => {
    try {
      const date = parseDate(text, order);
      if (!date)
        findings.warn({ code: "bad-date", message: `${quote(text)} is not a date. Write it as 2026-03-14.` }, line);
      return date;
    } catch (error) {
      if (!(error instanceof ParlourError)) throw error;
      if (!isAmbiguous) findings.problem(error.toProblem(), line);
      isAmbiguous = true;
      return undefined;
    }
  };
  return (raw) => {
    const { id, bowler, team, event, date, week, game, substituteFor, frameBowlers, line } = raw;
    if (date && !dates.has(date)) dates.set(date, readDate(date, line));
    const details = {
      id: id?.slice(0, LONGEST_NAME) || undefined,
      bowler: name(bowler),
      team: name(team),
      event: name(event),
      date: date ? dates.get(date) : undefined,
      week,
      game,
      substituteFor: name(substituteFor),
      frameBowlers: frameBowlers?.map((one) => name(one) ?? ""),
      line,
    };
    if (!hasRareDetails(raw)) return details;
    const { league, ball, oilPattern, centre, practice, extra } = raw;
    const conditions = { league: name(league), ball: name(ball), oilPattern: name(oilPattern), centre: name(centre) };
    return Object.assign(details, conditions, { practice, extra });
  };
}

/** Most files have none of these, and their records stay small without the fields. */
export function hasRareDetails({ league, ball, oilPattern, centre, practice, extra }: RawDetails): boolean {
  return Boolean(league || ball || oilPattern || centre || practice || extra);
}
