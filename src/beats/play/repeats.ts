const WINDOW = 1024;

/** Finds where the latest run of symbols has happened before. It looks back over a fixed window. */
export class Repeats {
  readonly #symbols = new Int32Array(WINDOW);
  /** For each lag, how many of the latest symbols are the same as those that far back. */
  readonly #lengths = new Int32Array(WINDOW);
  #count = 0;

  add(symbol: number): void {
    const lags = Math.min(this.#count, WINDOW - 1);
    for (let lag = 1; lag <= lags; lag++) {
      const same = this.#symbols[(this.#count - lag) & (WINDOW - 1)] === symbol;
      this.#lengths[lag] = same ? (this.#lengths[lag] as number) + 1 : 0;
    }
    this.#symbols[this.#count++ & (WINDOW - 1)] = symbol;
  }

  /** How far back the longest repeat is, the nearest among equals, or 0 if there is none within `reach`. */
  lag(reach = WINDOW): number {
    const lags = Math.min(this.#count, reach, WINDOW - 1);
    let best = 0;
    let longest = 0;
    for (let lag = 1; lag <= lags; lag++) {
      if ((this.#lengths[lag] as number) <= longest) continue;
      longest = this.#lengths[lag] as number;
      best = lag;
    }
    return best;
  }
}
