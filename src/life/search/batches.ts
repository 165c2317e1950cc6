import { inRange } from "../arguments.ts";
import { mergeCensuses, missingSoups, type SoupCensus, type SoupRange } from "./census.ts";

/** How long a batch should take: long enough to cost little to pass round, and short enough to be little to lose. */
const BATCH_MILLISECONDS = 250;

/** Shares out the soups that a census lacks, and adds up what comes back. Batches start small and adapt to their cost. */
export class SoupBatches {
  #census: SoupCensus;
  readonly #waiting: SoupRange[];
  #size = 1;

  /** It hands out every soup below `soups` that `census` does not count. */
  constructor(census: SoupCensus, soups: number) {
    this.#census = census;
    this.#waiting = missingSoups(census, inRange("The number of soups", soups, 0, Number.MAX_SAFE_INTEGER));
  }

  /** All that has been counted so far. */
  get census(): SoupCensus {
    return this.#census;
  }

  /** The next batch, or nothing once all have been handed out. */
  take(): SoupRange | undefined {
    const [from, until] = this.#waiting.shift() ?? [];
    if (from === undefined || until === undefined) return undefined;
    const end = Math.min(until, from + this.#size);
    if (end < until) this.#waiting.unshift([end, until]);
    return [from, end];
  }

  /** Adds a batch's census, given how long it took. */
  finish(batch: SoupCensus, milliseconds: number): void {
    this.#census = mergeCensuses(this.#census, batch);
    const fitting = (batch.soups * BATCH_MILLISECONDS) / Math.max(1, milliseconds);
    this.#size = Math.ceil(Math.min(2 * this.#size, Math.max(this.#size / 2, fitting)));
  }
}
