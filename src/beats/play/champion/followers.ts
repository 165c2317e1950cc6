import { type History, type Predictor, SIDES, type View } from "./history.ts";

export type Reading = (history: History) => number;

/** A table is emptied past this many numbers, so that a long match or a large game needs no more memory. */
const TABLE_SIZE = 200_000;

/** Counts what has followed each context, in memories that fade at several rates. Moves count on from `origin`. */
export class Followers implements Predictor {
  readonly forecasts: readonly Float64Array[];
  readonly #contextOf: Reading;
  readonly #originOf: Reading;
  readonly #fades: readonly number[];
  readonly #table = new Map<number, number[]>();
  #counts: number[] = [];
  #origin = 0;

  constructor(size: number, fades: readonly number[], contextOf: Reading, originOf: Reading = () => 0) {
    this.forecasts = fades.flatMap(() => SIDES.map(() => new Float64Array(size)));
    this.#contextOf = contextOf;
    this.#originOf = originOf;
    this.#fades = fades;
  }

  update(history: History): void {
    if (this.#counts.length > 0) this.#count(history);
    const width = this.forecasts.length * history.size;
    if (this.#table.size * width > TABLE_SIZE) this.#table.clear();
    const context = this.#contextOf(history);
    this.#counts = this.#table.get(context) ?? new Array(width).fill(0);
    this.#table.set(context, this.#counts);
    this.#origin = this.#originOf(history) % history.size;
    this.#forecast(history.size);
  }

  #count(history: History): void {
    const { size } = history;
    for (let index = 0; index < this.forecasts.length; index++) {
      const seen = ((SIDES[index & 1] as View)(history, 1) + size - this.#origin) % size;
      const fade = this.#fades[index >> 1] as number;
      for (let step = 0; step < size; step++) {
        const place = index * size + step;
        this.#counts[place] = fade * (this.#counts[place] as number) + Number(step === seen);
      }
    }
  }

  #forecast(size: number): void {
    for (let index = 0; index < this.forecasts.length; index++) {
      const forecast = this.forecasts[index] as Float64Array;
      let total = 1;
      for (let step = 0; step < size; step++) total += this.#counts[index * size + step] as number;
      for (let step = 0; step < size; step++) {
        forecast[(this.#origin + step) % size] = (this.#counts[index * size + step] as number) / total;
      }
    }
  }
}
