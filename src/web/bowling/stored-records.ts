import { type Absence, type GameRecord, RULES, scoreGame } from "../../bowling/index.ts";

/** Some 100,000 games. Each edit stores the whole history again, so it must stay small enough to be quick. */
export const MOST_IMPORTED_BYTES = 10_000_000;

const TEXT = [
  "id",
  "bowler",
  "team",
  "event",
  "league",
  "ball",
  "oilPattern",
  "centre",
  "date",
  "substituteFor",
  "file",
  "marks",
] as const;
const NUMBERS = ["week", "game"] as const;

/** Storage can hold anything, so what comes out of it is checked, and each game is scored again. */
export function soundGames(data: unknown): GameRecord[] {
  return soundList<GameRecord>(data, (game) => {
    const { rules, total, marks, frameBowlers = [] } = game;
    const isScored =
      Object.hasOwn(RULES, rules) && Number.isInteger(total) && (!marks || scoreGame(marks, game).total === total);
    return isScored && frameBowlers.every((name) => typeof name === "string");
  });
}

export function soundAbsences(data: unknown): Absence[] {
  return soundList<Absence>(data, ({ reason }) => reason === "absent" || reason === "vacant");
}

function soundList<Item extends GameRecord | Absence>(data: unknown, isSound: (item: Item) => boolean): Item[] {
  const hasSoundDetails = (item: Item): boolean =>
    TEXT.every((key) => typeof ((item as GameRecord)[key] ?? "") === "string") &&
    NUMBERS.every((key) => Number.isInteger(item[key] ?? 0));
  if (Array.isArray(data) && data.every((item) => hasSoundDetails(item) && isSound(item))) return data;
  throw new TypeError("The stored games are not sound.");
}
