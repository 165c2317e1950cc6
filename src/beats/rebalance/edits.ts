import { findEquilibrium } from "../analysis/equilibrium.ts";
import type { Payoffs } from "../analysis/minimax.ts";
import { add, compare, type Fraction, fraction, multiply, negate, toNumber, ZERO } from "../exact/fraction.ts";
import { at, dot, sum } from "../lists.ts";
import { quickEquilibrium } from "../solver/quick-equilibrium.ts";
import type { Edit, Task } from "./task.ts";

export function sizeOf(edit: Edit): number {
  return sum(edit.map(Math.abs));
}

export function exactly(edit: Edit): Fraction[] {
  return edit.map((steps) => fraction(BigInt(steps)));
}

export function applyEdit({ payoffs, pairs, step }: Task, steps: readonly Fraction[]): Payoffs {
  const changed = payoffs.map((row) => [...row]);
  for (const [index, { a, b }] of pairs.entries()) {
    if (at(steps, index).top === 0n) continue;
    const payoff = add(at(at(payoffs, a), b), multiply(at(steps, index), step));
    at(changed, a)[b] = payoff;
    at(changed, b)[a] = negate(payoff);
  }
  return changed;
}

export function levelsAfter({ levels, pairs }: Task, edit: Edit): number[][] {
  const changed = levels.map((row) => [...row]);
  pairs.forEach(({ a, b }, index) => {
    const level = at(at(levels, a), b) + at(edit, index);
    at(changed, a)[b] = level;
    at(changed, b)[a] = -level;
  });
  return changed;
}

/** The least that a viable move may earn, in steps, with room for the error of floats. */
export function viableFloor(task: Task): number {
  return -toleranceInSteps(task) - 1e-7;
}

export function toleranceInSteps({ tolerance, step }: Task): number {
  return toNumber(tolerance) / toNumber(step);
}

/** The edit, cut back to what each pair has room for. */
export function withinBounds({ pairs }: Task, edit: Edit): Edit {
  return pairs.map(({ down, up }, index) => Math.max(-down, Math.min(up, at(edit, index))));
}

/** The nearest edit in whole steps that the pairs have room for. */
export function nearestWhole(task: Task, edit: Edit): Edit {
  return withinBounds(task, edit.map(Math.round));
}

/** Whether the edit makes the wanted moves viable. Floats turn down most edits, and only exact analysis accepts one. */
export function makesViable(task: Task, edit: Edit): boolean {
  task.onProgress?.();
  const levels = levelsAfter(task, edit);
  const mix = quickEquilibrium(levels);
  const floor = viableFloor(task);
  if (mix && task.wanted.some((move) => dot(at(levels, move), mix) < floor)) return false;
  const equilibrium = findEquilibrium(task.solver, applyEdit(task, exactly(edit)), true);
  return task.wanted.every((move) => !equilibrium.fallsShortByMore(move, task.tolerance));
}

/** Whether no move earns more than the tolerance against the mix, and none in it earns that much less. */
export function holdsTarget({ tolerance }: Task, payoffs: Payoffs, target: readonly Fraction[]): boolean {
  return payoffs.every((row, move) => {
    const earned = row.reduce((total, payoff, other) => add(total, multiply(payoff, at(target, other))), ZERO);
    return compare(earned, tolerance) <= 0 && (at(target, move).top === 0n || compare(negate(earned), tolerance) <= 0);
  });
}
