import { ParlourError, type Problem } from "../../core/errors.ts";
import { type Chart, totalOf } from "../chart/chart.ts";
import { chartOfGame } from "../chart/games.ts";
import type { ChartPlan } from "../chart/plan/plan.ts";
import { add, divide, type Fraction, fraction, HALF, multiply, ONE, toNumber } from "../exact/fraction.ts";
import { eachPair, sum } from "../lists.ts";
import { Game } from "../relation/game.ts";

/** The pairs that have a result, as lists of one length. A log of a million games has nearly as many pairs. */
export interface PairRecords {
  /** Indices of moves. */
  readonly first: readonly number[];
  readonly second: readonly number[];
  /** The first move's, from 0 to 1. A draw is half a win. */
  readonly winRate: readonly number[];
  /** 0 where a chart gives a rate without its sample size. */
  readonly games: readonly number[];
}

/** Who played whom. Unlike a chart, it takes no room for the pairs that never met. */
export interface Records {
  readonly moves: readonly string[];
  readonly pairs: PairRecords;
  /** How often each move was played. A mirror match counts twice. */
  readonly appearances: readonly number[];
  readonly warnings: readonly Problem[];
  readonly plan?: ChartPlan;
}

export function recordsOf(subject: Records | Chart | Game): Records {
  if ("pairs" in subject) return subject;
  const chart = subject instanceof Game ? chartOfGame(subject) : subject;
  if (chart.columnMoves)
    throw new ParlourError("needs-win-rates", "This needs one set of moves for both players, and the chart has roles.");
  const rates = winRatesOf(chart);
  const known = [...eachPair(chart.moves.length)].filter(([a, b]) => rates[a]?.[b] !== null);
  const pairs = {
    first: known.map(([a]) => a),
    second: known.map(([, b]) => b),
    winRate: known.map(([a, b]) => toNumber(rates[a]?.[b] ?? HALF)),
    games: known.map(([a, b]) => chart.games?.[a]?.[b] ?? 0),
  };
  return {
    moves: chart.moves,
    pairs,
    appearances: chart.moves.map((_, move) => sum(chart.games?.[move] ?? [])),
    warnings: chart.warnings,
  };
}

/** Each cell as a chance of winning. Payoffs from -1 to 1, as rules have, run from a sure loss to a sure win. */
export function winRatesOf(chart: Chart): (Fraction | null)[][] {
  const { payoffs, scale, columnMoves } = chart;
  if (totalOf(scale))
    return payoffs.map((row) => row.map((payoff) => payoff && (columnMoves ? payoff : add(payoff, HALF))));
  const within = (least: number, most: number): boolean =>
    scale === "signed" &&
    payoffs.every((row) => row.every((payoff) => !payoff || (toNumber(payoff) >= least && toNumber(payoff) <= most)));
  // With roles, rates that lie far from a half were not told from payoffs when the chart was read.
  const total = columnMoves && [1, 10, 100].find((most) => within(0, most));
  if (total) return payoffs.map((row) => row.map((payoff) => payoff && divide(payoff, fraction(BigInt(total)))));
  if (within(-1, 1)) return payoffs.map((row) => row.map((payoff) => payoff && multiply(add(payoff, ONE), HALF)));
  const remedies = [{ option: "scale", values: ["1", "10", "100"], when: "if they are" }];
  throw new ParlourError(
    "needs-win-rates",
    "This needs chances of winning, and the chart's cells are not taken for those.",
    { remedies },
  );
}
