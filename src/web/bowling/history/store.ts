import type { GameRecord } from "../../../bowling/index.ts";
import { Store } from "../../kit/store.ts";
import { soundGames } from "../stored-records.ts";

export const historyStore = new Store<readonly GameRecord[]>({
  name: "bowling.history",
  label: "your bowling history",
  version: 1,
  empty: [],
  parse: soundGames,
});

/** Says whether the games were stored. */
export function addToHistory(games: readonly GameRecord[]): boolean {
  return historyStore.update((history) => [
    ...history,
    ...notAmong(history, games).map(({ line: _, ...game }) => game),
  ]);
}

export function removeFromHistory(game: GameRecord): void {
  historyStore.update((history) => {
    const place = history.findLastIndex((other) => identityOf(other) === identityOf(game));
    return history.filter((_, index) => index !== place);
  });
}

/** The games that are new, so that importing a file twice does no harm. A bare total is new unless its file is the same. */
export function notAmong(known: readonly GameRecord[], games: readonly GameRecord[]): GameRecord[] {
  const copies = new Map<string, number>();
  for (const identity of known.map(identityOf)) copies.set(identity, (copies.get(identity) ?? 0) + 1);
  return games.filter((game) => {
    const left = copies.get(identityOf(game)) ?? 0;
    copies.set(identityOf(game), left - 1);
    return left <= 0;
  });
}

function identityOf({ bowler, team, date, week, game, rules, total, marks, file }: GameRecord): string {
  return JSON.stringify([bowler, team, date, week, game, rules, total, marks, (date ?? week ?? marks) ? null : file]);
}
