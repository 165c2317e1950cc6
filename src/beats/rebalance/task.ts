import { limitError, ParlourError } from "../../core/errors.ts";
import { amountOf } from "../amounts.ts";
import type { Payoffs } from "../analysis/minimax.ts";
import { toleranceFor } from "../analysis/tolerance.ts";
import { type Chart, totalOf } from "../chart/chart.ts";
import { refuseUnpaired } from "../chart/edit.ts";
import { knownPayoffs } from "../chart/games.ts";
import { add, compare, divide, type Fraction, fraction, HALF, ONE, toNumber, ZERO } from "../exact/fraction.ts";
import { LIMITS } from "../limits.ts";
import { at, eachPair, indices } from "../lists.ts";
import { Names } from "../names.ts";
import type { Solver } from "../solver/highs.ts";
import type { RebalanceOptions } from "./options.ts";

/** A pair that may change, and how many steps its first move can lose or gain. */
export interface OpenPair {
  readonly a: number;
  readonly b: number;
  readonly down: number;
  readonly up: number;
}

/** How many steps each open pair's first move gains. */
export type Edit = readonly number[];

/** A rebalancing, checked and put in numbers. */
export interface Task {
  readonly solver: Solver;
  readonly payoffs: Payoffs;
  readonly step: Fraction;
  /** The payoffs in steps. */
  readonly levels: readonly (readonly number[])[];
  /** No payoff may go past this, either way. */
  readonly widest: Fraction;
  readonly pairs: readonly OpenPair[];
  readonly lockedPairs: readonly OpenPair[];
  readonly tolerance: Fraction;
  /** The moves that must be viable. */
  readonly wanted: readonly number[];
  readonly target: readonly Fraction[] | undefined;
  readonly onProgress: (() => void) | undefined;
}

/** With `mayWiden`, a win rate may go as far as 0 or 100%, and otherwise only as far as the chart's widest. */
export function taskOf(solver: Solver, chart: Chart, options: RebalanceOptions, mayWiden: boolean): Task {
  refuseUnpaired(chart, "rebalance");
  if (chart.moves.length > LIMITS.rebalancedMoves)
    throw limitError("A chart to rebalance", LIMITS.rebalancedMoves, "moves");
  if (options.move !== undefined && options.target !== undefined) {
    throw new ParlourError("bad-option", "Give either a move to make viable or a target mix, not both.");
  }
  const names = new Names(chart.moves);
  const payoffs = knownPayoffs(chart);
  const widestNow = payoffs.flat().reduce((a, b) => (compare(a, b) < 0 ? b : a));
  const widestOnScale = totalOf(chart.scale) ? HALF : widestNow;
  const widest = mayWiden ? widestOnScale : widestNow;
  const step = stepOf(chart, widestOnScale, options.step);
  const target = options.target === undefined ? undefined : targetOf(names, options.target);
  const pairs = openPairs(payoffs, widest, step);
  const isLocked = lockedBy(names, options.locks ?? []);
  const everyMove = indices(chart.moves.length).filter((move) => target?.[move]?.top !== 0n);
  return {
    solver,
    payoffs,
    step,
    levels: payoffs.map((row) => row.map((payoff) => toNumber(divide(payoff, step)))),
    widest,
    pairs: pairs.filter(({ a, b }) => !isLocked(a, b)),
    lockedPairs: pairs.filter(({ a, b }) => isLocked(a, b)),
    tolerance: toleranceFor(chart, options.tolerance),
    wanted: options.move === undefined ? everyMove : [names.indexOf(options.move)],
    target,
    onProgress: options.onProgress,
  };
}

/** With no step given, a win rate moves by hundredths of a point, and a margin by as fine a power of ten. */
function stepOf(chart: Chart, widest: Fraction, given: number | string | undefined): Fraction {
  if (given === undefined) {
    const exponent = Math.round(Math.log10(toNumber(widest) || 1)) - 4;
    return exponent < 0 ? fraction(1n, 10n ** BigInt(-exponent)) : fraction(10n ** BigInt(exponent));
  }
  const { value, percent } = amountOf(given, "The step");
  const total = totalOf(chart.scale);
  const step = divide(value, percent && total ? fraction(100n) : (total ?? ONE));
  if (toNumber(step) > toNumber(widest) / 1e7) return step;
  throw new ParlourError("bad-option", `A step of ${given} is too fine for this chart. Give a larger one, or none.`);
}

function targetOf(names: Names, given: NonNullable<RebalanceOptions["target"]>): Fraction[] {
  const weights = names.list.map(() => (given === "uniform" ? ONE : ZERO));
  for (const [name, weight] of Object.entries(given === "uniform" ? {} : given)) {
    const { value, percent } = amountOf(weight, `The weight of ${name}`);
    weights[names.indexOf(name)] = percent ? divide(value, fraction(100n)) : value;
  }
  const total = weights.reduce(add);
  if (total.top === 0n) throw new ParlourError("bad-option", "The target needs a weight above 0 for some move.");
  return weights.map((weight) => divide(weight, total));
}

function lockedBy(names: Names, locks: readonly (readonly string[])[]): (a: number, b: number) => boolean {
  if (locks.some(({ length }) => length < 1 || length > 2)) {
    throw new ParlourError("bad-option", "A lock names one move or a pair of moves.");
  }
  const keys = new Set(locks.map((lock) => lock.map((name) => names.indexOf(name)).join()));
  return (a, b) => [`${a}`, `${b}`, `${a},${b}`, `${b},${a}`].some((key) => keys.has(key));
}

function openPairs(payoffs: Payoffs, widest: Fraction, step: Fraction): OpenPair[] {
  const room = (a: number, b: number): number => {
    const { top, bottom } = divide(add(widest, at(at(payoffs, a), b)), step);
    return Number(top / bottom);
  };
  return [...eachPair(payoffs.length)].map(([a, b]) => ({ a, b, down: room(a, b), up: room(b, a) }));
}
