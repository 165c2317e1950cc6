import * as v from "valibot";
import { bowlerStats, type GameRecord, RULES, type RulesName } from "../../../bowling/index.ts";
import { Documents } from "../../kit/storage/documents.ts";
import { gamesOf, type Session, sessions } from "../lane/document.ts";
import { soundGames } from "../stored-records.ts";
import { combined, type History, withDerivedIds, withSession } from "./changes.ts";

const CARRIED = v.object({
  bowler: v.string(),
  games: v.number(),
  pins: v.number(),
  league: v.optional(v.string()),
  rules: v.optional(v.picklist(Object.keys(RULES) as RulesName[])),
});
const SHAPE = v.object({
  games: v.array(v.looseObject({ id: v.string() })),
  filed: v.record(v.string(), v.string()),
  carried: v.optional(v.array(CARRIED)),
});

export const histories: Documents<History> = new Documents<History>({
  kind: "bowling.history",
  version: 2,
  empty: { games: [], filed: {} },
  parse(data, version) {
    if (version === 1) return { games: withDerivedIds(soundGames(data)), filed: {} };
    v.assert(SHAPE, data);
    // It throws for an average that could not be bowled.
    bowlerStats([], data);
    return { games: soundGames(data.games), filed: data.filed, carried: data.carried };
  },
  name: () => "Your bowling history",
  combine: combined,
});

/** The games at the lane count before their session ends. */
export function withOpenSession(history: History): History {
  const session = sessions.value;
  return session && !session.isEnded ? withSession(history, session.id, gamesOf(session)) : history;
}

export function fileSession(session: Session): void {
  histories.edit("Add the games of a session", (history) => withSession(history, session.id, gamesOf(session)));
}

export function editGames(label: string, change: (games: readonly GameRecord[]) => readonly GameRecord[]): void {
  histories.edit(label, (stored) => {
    const history = withOpenSession(stored);
    return { ...history, games: change(history.games) };
  });
}

export function replaceGame(label: string, changed: GameRecord): void {
  editGames(label, (games) => games.map((game) => (game.id === changed.id ? changed : game)));
}
