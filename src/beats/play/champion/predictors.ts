import { sum } from "../../lists.ts";
import { Repeats } from "../repeats.ts";
import { Followers, type Reading } from "./followers.ts";
import { BOTH, type History, OTHER, OWN, type Predictor, SIDES, type View } from "./history.ts";

/** Expects what followed the longest earlier repeat of the latest throws, within each reach. */
class Echo implements Predictor {
  readonly forecasts: readonly Float64Array[];
  readonly #repeats = new Repeats();
  readonly #view: View;
  readonly #reaches: readonly number[];

  constructor(size: number, view: View, reaches: readonly number[]) {
    this.forecasts = reaches.flatMap(() => SIDES.map(() => new Float64Array(size)));
    this.#view = view;
    this.#reaches = reaches;
  }

  update(history: History): void {
    this.#repeats.add(this.#view(history, 1));
    for (const [index, reach] of this.#reaches.entries()) {
      const lag = this.#repeats.lag(reach);
      for (const [side, view] of SIDES.entries()) {
        const forecast = (this.forecasts[2 * index + side] as Float64Array).fill(0);
        if (lag > 0) forecast[view(history, lag)] = 1;
      }
    }
  }
}

/** Expects each side's commonest move so far, and its rarest. */
class Extremes implements Predictor {
  readonly forecasts: readonly Float64Array[];
  readonly #counts: readonly Float64Array[];

  constructor(size: number) {
    this.forecasts = [...SIDES, ...SIDES].map(() => new Float64Array(size));
    this.#counts = SIDES.map(() => new Float64Array(size));
  }

  update(history: History): void {
    for (const [side, counts] of this.#counts.entries()) {
      const seen = (SIDES[side] as View)(history, 1);
      counts[seen] = (counts[seen] as number) + 1;
      for (const [index, extreme] of [Math.max(...counts), Math.min(...counts)].entries()) {
        const marks = counts.map((count) => Number(count === extreme));
        const ties = sum(marks);
        this.forecasts[2 * index + side]?.set(marks.map((mark) => mark / ties));
      }
    }
  }
}

/** The last few throws as one number. In a large game two contexts may share it, which costs only a poor guess. */
function recent(view: View, length: number): Reading {
  return (history) => {
    let context = 0;
    for (let back = 1; back <= length; back++) context = (context * 1021 + view(history, back)) % 1_073_741_789;
    return context;
  };
}

export function predictorsFor(size: number): Predictor[] {
  const views = [OTHER, OWN, BOTH];
  const always: Reading = () => 0;
  const theirLast: Reading = (history) => history.other(1);
  const ourLast: Reading = (history) => history.own(1);
  const bothLast: Reading = (history) => history.own(1) + history.other(1);
  const lead: Reading = (history) => (history.own(1) + size - history.other(1)) % size;
  const stepOf =
    (view: View): Reading =>
    (history) =>
      (view(history, 1) + size - view(history, 2)) % size;
  const chain = (view: View, length: number): Predictor =>
    new Followers(size, length <= 2 ? [1, 0.85, 0.5] : [1], recent(view, length));
  return [
    new Extremes(size),
    new Followers(size, [1, 0.95, 0.7], always),
    ...views.flatMap((view) => [1, 2, 3, 4, 5].map((length) => chain(view, length))),
    ...views.map((view) => new Echo(size, view, [1024, 100, 10])),
    // Many players think in steps from the last throw, not in moves.
    ...[theirLast, ourLast, bothLast].map((origin) => new Followers(size, [1, 0.9, 0], always, origin)),
    new Followers(size, [1, 0.9], lead, theirLast),
    new Followers(size, [1], stepOf(OTHER), theirLast),
    new Followers(size, [1], stepOf(OWN), ourLast),
    new Followers(size, [1], (history) => history.length % (2 * size), theirLast),
  ];
}
