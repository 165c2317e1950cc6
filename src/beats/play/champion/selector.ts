/** Stands for a candidate that has no move to offer. */
export const NONE = -1;

/** Scores every candidate as if it had been played, forgetting at one rate, and follows the leader. */
export class Selector {
  readonly #candidates: Int32Array;
  readonly #fade: number;
  readonly #scores: Float64Array;

  /** The candidates are read afresh at each call. */
  constructor(candidates: Int32Array, fade: number) {
    this.#candidates = candidates;
    this.#fade = fade;
    this.#scores = new Float64Array(candidates.length);
  }

  /** `results` is what each move would have earned. */
  learn(results: Float64Array): void {
    for (let index = 0; index < this.#scores.length; index++) {
      const move = this.#candidates[index] as number;
      const earned = move === NONE ? 0 : (results[move] as number);
      this.#scores[index] = this.#fade * (this.#scores[index] as number) + earned;
    }
  }

  leader(): number {
    let move = NONE;
    let most = -Infinity;
    for (let index = 0; index < this.#scores.length; index++) {
      if ((this.#scores[index] as number) <= most || this.#candidates[index] === NONE) continue;
      most = this.#scores[index] as number;
      move = this.#candidates[index] as number;
    }
    return move;
  }
}
