import type { Problem } from "../../core/errors.ts";

/** The control that does what each of the library's options does. One with no control here is not offered. */
const CONTROLS: Readonly<Record<string, string>> = {
  columns: "choose the roles above the columns",
  take: "tick its row",
  skip: "untick its row",
  dateOrder: "choose the date order",
  zeros: "change “A game of 0 is”",
  bowlerFromName: "tick “The file or tab names the bowler”",
  scale: "change “Cells are”",
  roles: "tick “Separate roles”",
  uncertainty: "tick “Show the doubt”",
  minGames: "set “Least games”",
  rate: "open Ratings",
  assumeEven: "tick “Unknown pairs are even”",
};

/** The problem with its remedies added to the message, as the app's controls. */
export function inAppWords({ remedies = [], ...problem }: Problem): Problem {
  const offers = new Map<string, string>();
  for (const remedy of remedies) {
    const control = CONTROLS[remedy.option];
    // Where one control serves several remedies, its menu shows the choice.
    if (control) offers.set(control, offers.has(control) || !remedy.when ? control : `${control} ${remedy.when}`);
  }
  const advice = [...offers.values()].join(", or ");
  return advice
    ? { ...problem, message: `${problem.message} ${advice.replace(/^./, (first) => first.toUpperCase())}.` }
    : problem;
}
