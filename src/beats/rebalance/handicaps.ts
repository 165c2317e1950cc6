// One number for each move, added to its log-odds in every open pair.
import { ParlourError } from "../../core/errors.ts";
import { add, divide, type Fraction, fraction, toNumber } from "../exact/fraction.ts";
import { at, dot } from "../lists.ts";
import { solveSymmetric } from "../solver/cholesky.ts";
import { applyEdit, exactly, makesViable, nearestWhole } from "./edits.ts";
import { reachTarget } from "./target.ts";
import type { Edit, Task } from "./task.ts";

export interface Handicapped {
  readonly handicaps: readonly number[];
  readonly steps: readonly Fraction[];
}

/** At these log-odds a pair is all but certain, and more would change nothing. */
const LARGEST_HANDICAP = 24;
/** With no step given, handicapped rates are kept to this fraction of the usual step. */
const FINER = 1000n;

export function checkRates({ pairs, payoffs }: Task, moves: readonly string[]): void {
  const certain = pairs.find(({ a, b }) => Math.abs(toNumber(at(at(payoffs, a), b))) >= 0.5);
  if (!certain) return;
  const names = [at(moves, certain.a), at(moves, certain.b)];
  const message = `${names.join(" against ")} is certain, and no handicap can move that. Soften the pair, or lock it.`;
  throw new ParlourError("cannot-rebalance", message, { moves: names });
}

/** The task with a finer step, so that rounding hardly shows. */
export function withFineStep(task: Task): Task {
  const factor = Number(FINER);
  return {
    ...task,
    step: divide(task.step, fraction(FINER)),
    levels: task.levels.map((row) => row.map((level) => level * factor)),
    pairs: task.pairs.map((pair) => ({ ...pair, down: pair.down * factor, up: pair.up * factor })),
  };
}

/** The least boost to one move that makes it viable. */
export function boostOne(task: Task, move: number): Handicapped | undefined {
  const handicapsFor = (boost: number): number[] => task.payoffs.map((_, other) => (other === move ? boost : 0));
  const works = (boost: number): boolean => makesViable(task, editFor(task, handicapsFor(boost)));
  let [tooLittle, enough] = [0, LARGEST_HANDICAP];
  if (!works(enough)) return undefined;
  while (enough - tooLittle > 1e-7) {
    const middle = (tooLittle + enough) / 2;
    if (works(middle)) enough = middle;
    else tooLittle = middle;
  }
  return { handicaps: handicapsFor(enough), steps: exactly(editFor(task, handicapsFor(enough))) };
}

/** Handicaps under which every move scores even against the target. What rounding spoils is then mended. */
export function balanceAll(task: Task, target: readonly Fraction[], wholeSteps: boolean): Handicapped | undefined {
  if (target.some(({ top }) => top === 0n)) {
    throw new ParlourError("bad-option", "With handicaps, the target must give every move a weight above 0.");
  }
  const handicaps = solveHandicaps(task, target.map(toNumber));
  if (!handicaps) return undefined;
  const edit = editFor(task, handicaps);
  const payoffs = applyEdit(task, exactly(edit));
  const rounded: Task = {
    ...task,
    target,
    payoffs,
    levels: payoffs.map((row) => row.map((payoff) => toNumber(divide(payoff, task.step)))),
    pairs: task.pairs.map((pair, index) => ({
      ...pair,
      down: pair.down + at(edit, index),
      up: pair.up - at(edit, index),
    })),
  };
  const mended = reachTarget(rounded, target, wholeSteps);
  return mended && { handicaps, steps: exactly(edit).map((steps, index) => add(steps, at(mended.steps, index))) };
}

function rateOf({ payoffs }: Task, a: number, b: number, handicaps: readonly number[]): number {
  const rate = 0.5 + toNumber(at(at(payoffs, a), b));
  return rate / (rate + (1 - rate) * Math.exp(at(handicaps, b) - at(handicaps, a)));
}

function editFor(task: Task, handicaps: readonly number[]): Edit {
  const step = toNumber(task.step);
  const edit = task.pairs.map(({ a, b }) => (rateOf(task, a, b, handicaps) - 0.5) / step - at(at(task.levels, a), b));
  return nearestWhole(task, edit);
}

/** Newton's method. Weighted by the target, the scores are the gradient of a convex function. */
function solveHandicaps(task: Task, weights: readonly number[]): number[] | undefined {
  let handicaps = weights.map(() => 0);
  for (let round = 0; round < 200; round++) {
    const margins = task.payoffs.map((row) => row.map(toNumber));
    const hessian = weights.map(() => new Float64Array(weights.length));
    for (const { a, b } of task.pairs) {
      const rate = rateOf(task, a, b, handicaps);
      at(margins, a)[b] = rate - 0.5;
      at(margins, b)[a] = 0.5 - rate;
      const stiffness = at(weights, a) * at(weights, b) * rate * (1 - rate);
      at(hessian, b)[a] = -stiffness;
      for (const move of [a, b]) at(hessian, move)[move] = at(at(hessian, move), move) + stiffness;
    }
    const scores = margins.map((row) => dot(row, weights));
    const mean = dot(handicaps, weights);
    if (scores.every((score) => Math.abs(score) < 1e-12)) return handicaps.map((handicap) => handicap - mean);
    const change = solveSymmetric(
      hessian,
      scores.map((score, move) => score * at(weights, move)),
    );
    const damping = Math.max(1, ...change.map(Math.abs));
    handicaps = handicaps.map((handicap, move) => handicap - at(change, move) / damping);
  }
  return undefined;
}
