// Three layers. Predictors forecast both players' moves. Each forecast gives a reply, the reply to an opponent who
// foresees that, and one deeper still; selectors follow the best of those, and a mixer weighs the forecasts
// themselves. A last mixer learns which of these to believe.
import { at, indexOfLargest, subtractMultiple } from "../../lists.ts";
import type { Arena } from "../arena.ts";
import { History, type Predictor } from "./history.ts";
import { Mixer } from "./mixer.ts";
import { predictorsFor } from "./predictors.ts";
import { NONE, Selector } from "./selector.ts";

const DEPTHS = 3;
const OUR_FADES = [1, 0.99, 0.96, 0.9, 0.75];
/** The same selectors, run from the opponent's side, predict an opponent who uses this method too. */
const THEIR_FADES = [1, 0.96, 0.9];

export class Planner {
  readonly #arena: Arena;
  readonly #history: History;
  readonly #predictors: readonly Predictor[];
  readonly #forecasts: readonly Float64Array[];
  /** What each move earns against each forecast. */
  readonly #earnings: readonly Float64Array[];
  readonly #candidates: Int32Array;
  readonly #ours: readonly Selector[];
  readonly #theirs: readonly Selector[];
  readonly #mixer: Mixer;
  readonly #opinions: readonly Float64Array[];
  readonly #judge: Mixer;

  constructor(arena: Arena) {
    const { size } = arena;
    const blank = (): Float64Array => new Float64Array(size);
    this.#arena = arena;
    this.#history = new History(size);
    this.#predictors = predictorsFor(size);
    this.#forecasts = this.#predictors.flatMap(({ forecasts }) => forecasts);
    this.#earnings = this.#forecasts.map(blank);
    this.#candidates = new Int32Array(DEPTHS * this.#forecasts.length).fill(NONE);
    this.#ours = OUR_FADES.map((fade) => new Selector(this.#candidates, fade));
    this.#theirs = THEIR_FADES.map((fade) => new Selector(this.#candidates, fade));
    this.#mixer = new Mixer(size, [...this.#forecasts, ...this.#earnings], { rate: 0.1, memory: 1, retention: 1 });
    this.#opinions = [...this.#ours, ...this.#theirs, this.#mixer].map(blank);
    this.#judge = new Mixer(size, this.#opinions, { rate: 0.07, memory: 0.995, retention: 0.999 });
  }

  /** Learns from a throw, and gives the chances of each of the opponent's moves in the next. */
  next(own: number, other: number): Float64Array {
    const { against } = this.#arena;
    for (const selector of this.#ours) selector.learn(at(against, other));
    for (const selector of this.#theirs) selector.learn(at(against, own));
    this.#mixer.learn(other);
    this.#judge.learn(other);
    this.#history.add(own, other);
    for (const predictor of this.#predictors) predictor.update(this.#history);

    this.#secondGuess();
    this.#mixer.predict();
    this.#gatherOpinions();
    this.#judge.predict();
    return this.#judge.chances;
  }

  #secondGuess(): void {
    const arena = this.#arena;
    for (let index = 0; index < this.#forecasts.length; index++) {
      const earnings = arena.earningsAgainst(at(this.#forecasts, index), at(this.#earnings, index));
      const reply = indexOfLargest(earnings);
      const saysNothing = (earnings[reply] as number) <= 1e-9;
      // From a forecast of our own move, the best reply is what the opponent would play, so we need the reply to that.
      let move = index % 2 === 0 ? reply : arena.counter(reply);
      for (let depth = 0; depth < DEPTHS; depth++) {
        this.#candidates[DEPTHS * index + depth] = saysNothing ? NONE : move;
        move = arena.counter(arena.counter(move));
      }
    }
  }

  #gatherOpinions(): void {
    for (const [index, selector] of [...this.#ours, ...this.#theirs].entries()) {
      const opinion = at(this.#opinions, index).fill(0);
      const leader = selector.leader();
      if (leader === NONE) continue;
      // Our best candidate is a move for us, so it predicts the moves that it beats. The opponent's predicts their move directly.
      if (index < this.#ours.length) subtractMultiple(opinion, at(this.#arena.against, leader), 1);
      else opinion[leader] = 1;
    }
    this.#opinions.at(-1)?.set(this.#mixer.chances.map((chance) => Math.log(chance + 0.01)));
  }
}
