import * as v from "valibot";
import type { DocumentFormat } from "../kit/storage/documents.ts";

const PLACES = 10;
const SECOND_PLAYER = "-2";

const Entry = v.object({
  /** The game's id, with a suffix for its second player. */
  id: v.string(),
  /** Empty until the player gives one. */
  name: v.string(),
  score: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(99_999_999)),
  /** The text of a `.replay` file. */
  replay: v.string(),
});

export type HighScore = v.InferOutput<typeof Entry>;

export function highScoreFormat(game: string): DocumentFormat<readonly HighScore[]> {
  return {
    kind: `${game}.scores`,
    version: 1,
    empty: [],
    parse: (data) => v.parse(v.array(Entry), data),
    name: () => "High scores",
    combine: withEntries,
  };
}

/** An entry for each player who scored. */
export function entriesFor(gameId: string, scores: readonly number[], replay: string): HighScore[] {
  return scores
    .map((score, index) => ({ id: index === 0 ? gameId : gameId + SECOND_PLAYER, name: "", score, replay }))
    .filter(({ score }) => score > 0);
}

/** A game that is there already keeps its name, and its better score. Of two equal scores, the older keeps its place. */
export function withEntries(table: readonly HighScore[], entries: readonly HighScore[]): HighScore[] {
  const byId = new Map(table.map((entry) => [entry.id, entry]));
  for (const entry of entries) {
    const old = byId.get(entry.id) ?? entry;
    const isFurtherOn =
      entry.score > old.score || (entry.score === old.score && entry.replay.length > old.replay.length);
    byId.set(entry.id, { ...(isFurtherOn ? entry : old), name: old.name || entry.name });
  }
  return [...byId.values()].sort((a, b) => b.score - a.score).slice(0, PLACES);
}

/** 1 or 2. */
export function playerOf({ id }: HighScore): number {
  return id.endsWith(SECOND_PLAYER) ? 2 : 1;
}

export function isFromGame({ id }: HighScore, gameId: string | undefined): boolean {
  return id === gameId || id === gameId + SECOND_PLAYER;
}

export function nameOf(entry: HighScore): string {
  return entry.name.trim() || `Player ${playerOf(entry)}`;
}
