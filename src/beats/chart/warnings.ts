import type { Problem } from "../../core/errors.ts";

const MOST_OF_A_KIND = 100;

/** Gathers warnings, but only so many of each kind: a large chart can have half a million doubtful pairs. */
export class Warnings {
  readonly #kept: Problem[];
  readonly #counts = new Map<string, number>();

  constructor(earlier: readonly Problem[] = []) {
    this.#kept = [...earlier];
  }

  add(code: string, describe: () => Omit<Problem, "code">): void {
    const count = (this.#counts.get(code) ?? 0) + 1;
    this.#counts.set(code, count);
    if (count <= MOST_OF_A_KIND) this.#kept.push({ code, ...describe() });
  }

  list(): Problem[] {
    const overflowing = [...this.#counts].filter(([, count]) => count > MOST_OF_A_KIND);
    const summaries = overflowing.map(([code, count]) => ({
      code,
      message: `There are ${count - MOST_OF_A_KIND} more warnings of the kind ${code}.`,
    }));
    return [...this.#kept, ...summaries];
  }
}
