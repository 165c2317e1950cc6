import * as v from "valibot";
import type { DocumentFormat } from "../kit/storage/documents.ts";

const Schema = v.object({
  id: v.string(),
  title: v.string(),
  /**
   * A game that waits for its player, one that they have finished, a replay from a file or a link, or a replay that
   * can be had again from the bot or the table.
   */
  kind: v.picklist(["unfinished", "finished", "opened", "repeatable"]),
  /** Whether its score may enter the table. */
  isRanked: v.boolean(),
  scores: v.array(v.number()),
  /** The text of a `.replay` file. */
  replay: v.string(),
});

export type SavedGame = v.InferOutput<typeof Schema>;

/** Every game that was played or opened here. */
export function savedGameFormat(game: string): DocumentFormat<SavedGame | null> {
  return {
    kind: `${game}.game`,
    version: 1,
    empty: null,
    parse: (data) => v.parse(v.nullable(Schema), data),
    name: (saved) => (saved ? describe(saved) : "No game"),
    isDisposable: (saved) => saved?.kind === "repeatable",
  };
}

function describe({ title, kind, scores }: SavedGame): string {
  return `${title}: ${formatScores(scores)} points${kind === "unfinished" ? " so far" : ""}`;
}

export function formatScores(scores: readonly number[]): string {
  return scores.map((score) => score.toLocaleString()).join(" and ");
}

/** `randomUUID` is missing when the app is served over plain HTTP. */
export function newGameId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("");
}
