import { type Problem, SoupBatches, type SoupCensus } from "../../../life/index.ts";
import type { Recipe } from "../../../render/life/search/recipe.ts";
import { Threads } from "./threads.ts";

/** A search that is under way, as the threads or the queue see it. */
export interface Run {
  readonly recipe: Recipe;
  /** How many soups are wanted in all. */
  readonly soups: number;
  /** What was counted before this command began. */
  readonly start: SoupCensus;
  /** Aborted to stop early. */
  readonly signal: AbortSignal;
  /** Takes all that has been counted so far. When it returns, that is saved. */
  record(census: SoupCensus): void;
  warn(problem: Problem): void;
}

export function whenAborted(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => (signal.aborted ? resolve() : signal.addEventListener("abort", () => resolve())));
}

export async function searchOnThreads(
  { recipe, soups, start, signal, record }: Run,
  size: number | undefined,
): Promise<void> {
  const threads = new Threads(size);
  const batches = new SoupBatches(start, soups);
  const work = async (): Promise<void> => {
    for (let range = batches.take(); range && !signal.aborted; range = batches.take()) {
      const began = performance.now();
      batches.finish(await threads.count({ recipe, range }), performance.now() - began);
      record(batches.census);
    }
  };
  try {
    await Promise.race([Promise.all(Array.from({ length: threads.size }, work)), whenAborted(signal)]);
  } finally {
    await threads.stop();
  }
}
