// A bowler's history, and the ways in which games come into it or change. Every game in it has an id.
import {
  type CarriedAverage,
  type Correction,
  formatGame,
  type GameMatch,
  type GameRecord,
  Lane,
  scoreGame,
} from "../../../bowling/index.ts";
import { foldName } from "../../../core/text.ts";
import { idOfText, randomId } from "../ids.ts";

export interface History {
  readonly games: readonly GameRecord[];
  /** By id, the marks that each game from the lane had when it was last taken from there. */
  readonly filed: Readonly<Record<string, string>>;
  /** At most one for each bowler, league and rule set. */
  readonly carried?: readonly CarriedAverage[] | undefined;
}

/** What to do with a game of a file that is, or may be, in the history already. */
export type Decision = "replace" | "keep" | "add";

/** Version 1 had no ids. These are the same at each reading, and tell equal games apart. */
export function withDerivedIds(games: readonly GameRecord[]): GameRecord[] {
  const copies = new Map<string, number>();
  return games.map((game) => {
    const text = JSON.stringify(game);
    copies.set(text, (copies.get(text) ?? 0) + 1);
    return { ...game, id: idOfText(`${copies.get(text)} ${text}`) };
  });
}

/** Takes only what has changed at the lane, so that a game corrected or deleted here stays so. */
export function withSession(history: History, session: string, records: readonly GameRecord[]): History {
  const marks = Object.fromEntries(records.map(({ id = "", marks: text = "" }) => [id, text]));
  const undone = Object.keys(history.filed).filter((id) => id.startsWith(`${session}-`) && !(id in marks));
  const changed = records.filter(({ id = "" }) => history.filed[id] !== marks[id]);
  if (undone.length + changed.length === 0) return history;
  const games = new Map(history.games.map((game) => [game.id, game]));
  const filed = { ...history.filed, ...marks };
  for (const id of undone) {
    games.delete(id);
    delete filed[id];
  }
  for (const game of changed) {
    const { total, finished, marks: text, frameBowlers } = game;
    games.set(game.id, { ...(games.get(game.id) ?? game), total, finished, marks: text, frameBowlers });
  }
  return { ...history, games: [...games.values()], filed };
}

/** Both histories' games. Where both have one, ours stands. */
export function combined(ours: History, theirs: History): History {
  const ids = new Set(ours.games.map(({ id }) => id));
  return {
    games: [...ours.games, ...theirs.games.filter(({ id }) => !ids.has(id))],
    filed: { ...theirs.filed, ...ours.filed },
    carried: withCarried(theirs, ours.carried ?? []).carried,
  };
}

/** Each takes the place of any that the bowler has for that league. */
export function withCarried(history: History, added: readonly CarriedAverage[]): History {
  if (added.length === 0) return history;
  const keyOf = ({ bowler, league = "", rules = "tenpin" }: CarriedAverage): string =>
    [foldName(bowler), foldName(league), rules].join("\n");
  return {
    ...history,
    carried: [...new Map([...(history.carried ?? []), ...added].map((one) => [keyOf(one), one])).values()],
  };
}

export function suggestedFor(match: GameMatch): Decision {
  return match.verdict === "new" || match.verdict === "unlikely" ? "add" : "replace";
}

export function withImport(
  games: readonly GameRecord[],
  matches: readonly GameMatch[],
  decide: (match: GameMatch) => Decision,
): GameRecord[] {
  const byId = new Map(games.map((game) => [game.id, game]));
  for (const match of matches) {
    const decision = decide(match);
    if (match.verdict !== "new" && decision === "replace") byId.set(match.known.id, match.updated);
    if (decision !== "add") continue;
    const id = match.game.id && !byId.has(match.game.id) ? match.game.id : randomId();
    byId.set(id, { ...match.game, id });
  }
  return [...byId.values()];
}

/** Throws where the lane would refuse the correction. */
export function withCorrection(record: GameRecord, correction: Correction): GameRecord {
  const bowler = "Bowler";
  const lane = scoreGame(record.marks ?? [], record)
    .frames.flat()
    .reduce(
      (before, ball) => before.after({ ...ball, type: "ball" }),
      Lane.start({ rules: record.rules, bowlers: [bowler] }),
    )
    .after({ ...correction, bowler });
  return withMarks(record, lane.records[0]?.marks ?? "");
}

/** Throws if the marks are no game. */
export function withMarks(record: GameRecord, marks: string): GameRecord {
  const game = scoreGame(marks, record);
  return { ...record, total: game.total, finished: game.finished, marks: formatGame(game) };
}
