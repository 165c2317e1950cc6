/** Both players' moves so far. */
export class History {
  readonly size: number;
  readonly #own: number[] = [];
  readonly #other: number[] = [];

  constructor(size: number) {
    this.size = size;
  }

  get length(): number {
    return this.#own.length;
  }

  add(own: number, other: number): void {
    this.#own.push(own);
    this.#other.push(other);
  }

  own(back: number): number {
    return back > this.#own.length ? 0 : (this.#own[this.#own.length - back] as number);
  }

  other(back: number): number {
    return back > this.#other.length ? 0 : (this.#other[this.#other.length - back] as number);
  }
}

/** What a predictor notices of the throw that was `back` throws ago. */
export type View = (history: History, back: number) => number;

export const OWN: View = (history, back) => history.own(back);
export const OTHER: View = (history, back) => history.other(back);
export const BOTH: View = (history, back) => history.own(back) * history.size + history.other(back);

/**
 * Forecasts of the next throw, as weights for the moves that add up to at most 1: the less sure, the less in all.
 * They come in pairs. The first is of the opponent's move, and the second of ours, as the opponent might see it.
 */
export interface Predictor {
  readonly forecasts: readonly Float64Array[];
  /** Learns from the latest throw, and rewrites the forecasts. */
  update(history: History): void;
}

/** The order of a pair of forecasts. */
export const SIDES: readonly View[] = [OTHER, OWN];
