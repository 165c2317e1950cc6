// What is doubtful only when several tabs or files are read together.
import type { Problem } from "../../../core/errors.ts";
import { quote } from "../../../core/text.ts";
import type { GameRecord } from "../../game-record.ts";

export interface GamesOfTable {
  readonly name: string | undefined;
  readonly games: readonly GameRecord[];
}

export function doubtsAcross(all: readonly GamesOfTable[], kind: "tabs" | "files"): Problem[] {
  const parts = all.filter(({ games }) => games.length > 0);
  if (parts.length < 2) return [];
  const namesOf = (some: readonly GamesOfTable[]): string =>
    some
      .slice(0, 12)
      .map(({ name = "" }) => quote(name))
      .join(", ");
  const doubts: Problem[] = [];
  const nameless = parts.filter(({ games }) =>
    games.every(({ bowler, team, frameBowlers }) => !(bowler ?? team ?? frameBowlers)),
  );
  if (nameless.length > 1) {
    const message = `The ${kind} ${namesOf(nameless)} name no bowler, so their games are pooled as one person's.`;
    doubts.push({
      code: "pooled-games",
      message,
      remedies: [{ option: "bowlerFromName", when: "if each is named for its bowler" }],
    });
  }
  // A season's tab often repeats the weeks' tabs, with or without their weeks and dates.
  const keyOf = ({ bowler, total, week, date }: GameRecord, isDated: boolean): string =>
    `${bowler} ${total} ${isDated && (week ?? date)}`;
  const holders = new Map<string, GamesOfTable | "several">();
  for (const part of parts) {
    for (const key of part.games.flatMap((game) => [keyOf(game, true), keyOf(game, false)])) {
      holders.set(key, (holders.get(key) ?? part) === part ? part : "several");
    }
  }
  const isCopy = (game: GameRecord): boolean =>
    holders.get(keyOf(game, (game.week ?? game.date) !== undefined)) === "several";
  const copies = parts.filter(({ games }) => games.length > 1 && games.every(isCopy));
  const message = `Every game in ${namesOf(copies)} is in other ${kind} too, and is counted each time.`;
  return copies.length > 0 ? [...doubts, { code: "repeated-games", message }] : doubts;
}
