import { dot, subtractMultiple, sum } from "../../lists.ts";

interface Learning {
  readonly rate: number;
  /** How much of its memory of past errors, and of each weight, it keeps from one throw to the next. */
  readonly memory: number;
  readonly retention: number;
}

/** Softmax regression, learnt as it goes, from hints (a number for each move) to the chances of the opponent's move. */
export class Mixer {
  readonly chances: Float64Array;
  readonly #hints: readonly Float64Array[];
  readonly #learning: Learning;
  readonly #weights: Float64Array;
  readonly #squaredErrors: Float64Array;

  /** The hints are read afresh at each call. */
  constructor(size: number, hints: readonly Float64Array[], learning: Learning) {
    this.chances = new Float64Array(size).fill(1 / size);
    this.#hints = hints;
    this.#learning = learning;
    this.#weights = new Float64Array(hints.length);
    this.#squaredErrors = new Float64Array(hints.length).fill(1);
  }

  predict(): void {
    const chances = this.chances.fill(0);
    for (let index = 0; index < this.#hints.length; index++) {
      subtractMultiple(chances, this.#hints[index] as Float64Array, -(this.#weights[index] as number));
    }
    const top = Math.max(...chances);
    const odds = chances.map((logit) => Math.exp(logit - top));
    const total = sum(odds);
    chances.set(odds.map((share) => share / total));
  }

  /** Call it while the hints are still those of the last prediction. */
  learn(actual: number): void {
    const { rate, memory, retention } = this.#learning;
    for (let index = 0; index < this.#hints.length; index++) {
      const hint = this.#hints[index] as Float64Array;
      const error = (hint[actual] as number) - dot(this.chances, hint);
      const squared = memory * (this.#squaredErrors[index] as number) + (1 - memory) + error * error;
      this.#squaredErrors[index] = squared;
      this.#weights[index] = retention * (this.#weights[index] as number) + (rate * error) / Math.sqrt(squared);
    }
  }
}
