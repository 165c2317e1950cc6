import type { Random } from "../../core/random.ts";
import { findEquilibrium } from "../analysis/equilibrium.ts";
import { chartOfGame, knownPayoffs } from "../chart/games.ts";
import { toNumber } from "../exact/fraction.ts";
import { vectorOf } from "../exact/vector.ts";
import { at, dot, indexOfLargest, indices, subtractMultiple, sum } from "../lists.ts";
import type { Game } from "../relation/game.ts";
import { loadSolver } from "../solver/highs.ts";

/** A bot that knows moves by their numbers. */
export interface Strategy {
  choose(): number;
  observe(own: number, other: number): void;
}

/** What a bot knows of a game: expected results, and the equilibrium. */
export class Arena {
  readonly size: number;
  /** `against[other][own]` is what `own` earns, scaled so that the widest win is 1. */
  readonly against: readonly Float64Array[];
  readonly equilibrium: readonly number[];
  /** For each move, the best reply. */
  readonly counters: readonly number[];
  /** What each move earns against the equilibrium, slightly favouring those that it uses. It settles ties. */
  readonly safety: Float64Array;

  constructor(payoffs: readonly (readonly number[])[], equilibrium: readonly number[]) {
    const widest = Math.max(...payoffs.map((row) => Math.max(...row))) || 1;
    this.size = payoffs.length;
    this.against = payoffs.map((row) => Float64Array.from(row, (payoff) => -payoff / widest));
    this.equilibrium = equilibrium;
    this.safety = Float64Array.from(
      payoffs,
      (row, move) => dot(row, equilibrium) / widest + at(equilibrium, move) / 100,
    );
    this.counters = this.against.map((earnings) =>
      indexOfLargest(earnings.map((earned, move) => earned + 1e-6 * at(this.safety, move))),
    );
  }

  /** Where every move wins as much as it loses, even play is the equilibrium, and the solver stays unloaded. */
  static async of(game: Game): Promise<Arena> {
    const payoffs = knownPayoffs(chartOfGame(game));
    const isRegular = payoffs.every((row) => vectorOf(row).tops.reduce((total, top) => total + top) === 0n);
    const even = payoffs.map(() => 1 / payoffs.length);
    const equilibrium = isRegular ? even : findEquilibrium(await loadSolver(), payoffs, true).shares;
    return new Arena(
      payoffs.map((row) => row.map(toNumber)),
      equilibrium,
    );
  }

  counter(move: number): number {
    return this.counters[move] as number;
  }

  /** What each move earns against moves that come with these weights. */
  earningsAgainst(weights: ArrayLike<number>, earnings: Float64Array = new Float64Array(this.size)): Float64Array {
    earnings.fill(0);
    for (let other = 0; other < this.size; other++) {
      const weight = weights[other] as number;
      if (weight !== 0) subtractMultiple(earnings, this.against[other] as Float64Array, -weight);
    }
    return earnings;
  }

  /** The best reply to moves that come with these weights. Chance settles a tie. */
  replyTo(weights: ArrayLike<number>, random: Random): number {
    const earnings = this.earningsAgainst(weights);
    const most = Math.max(...earnings);
    const best = indices(this.size).filter((move) => at(earnings, move) >= most - 1e-9);
    return best.length === this.size ? pick(this.equilibrium, random) : at(best, random.below(best.length));
  }
}

/** A move at random, in proportion to its weight. */
export function pick(weights: readonly number[], random: Random): number {
  let rest = random.fraction() * sum(weights);
  for (const [move, weight] of weights.entries()) {
    rest -= weight;
    if (rest < 0) return move;
  }
  return indexOfLargest(weights);
}
