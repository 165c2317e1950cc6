import * as v from "valibot";
import { formatReplay, type Game } from "../../invaders/index.ts";
import { Store } from "../kit/store.ts";

const PLACES = 10;

const Entry = v.object({
  id: v.string(),
  name: v.string(),
  score: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(99_999_999)),
  /** The text of a `.replay` file. */
  replay: v.string(),
});

export type HighScore = v.InferOutput<typeof Entry>;

export const highScores: Store<readonly HighScore[]> = new Store<readonly HighScore[]>({
  name: "invaders.scores",
  label: "your high scores",
  version: 1,
  empty: [],
  parse: (data) => v.parse(v.array(Entry), data),
});

/** An entry for each player who scored. `id` is the first player's, and leads the second's. */
export function entriesFor(game: Game, name: string, id: string): HighScore[] {
  const replay = formatReplay(game.toReplay());
  return game.status.scores
    .map((score, index) =>
      index === 0 ? { id, name, score, replay } : { id: `${id}-2`, name: "Player 2", score, replay },
    )
    .filter(({ score }) => score > 0);
}

/** Of two equal scores, the older keeps its place. */
export function withEntries(table: readonly HighScore[], entries: readonly HighScore[]): HighScore[] {
  const others = table.filter(({ id }) => !entries.some((entry) => entry.id === id));
  return [...others, ...entries].sort((a, b) => b.score - a.score).slice(0, PLACES);
}
