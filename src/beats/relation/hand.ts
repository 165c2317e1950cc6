import type { Random } from "../../core/random.ts";
import type { Play } from "./rule.ts";

/** One player's source of plays. Only this counts a move as played. */
export class Hand {
  readonly #random: Random;
  readonly #counts = new Map<string, number>();

  constructor(random: Random) {
    this.#random = random;
  }

  play(move: string): Play {
    const count = (this.#counts.get(move) ?? 0) + 1;
    this.#counts.set(move, count);
    return { move, count, draw: this.#random.fraction() };
  }
}
