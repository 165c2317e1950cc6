import { ParlourError } from "../../core/errors.ts";
import { decimalPlaces } from "../exact/decimal.ts";
import { type Fraction, toNumber } from "../exact/fraction.ts";
import { applyEdit, exactly, holdsTarget } from "./edits.ts";
import { fitExactly } from "./exact-fit.ts";
import { fitMix } from "./fit.ts";
import type { Task } from "./task.ts";

/** Each open pair's change, in steps. */
export interface Solution {
  readonly steps: readonly Fraction[];
  readonly smallest: boolean;
  /** Every edit of fewer whole steps than this was tried, and failed. */
  readonly fewestSteps?: number;
}

/** The smallest edit that makes the target an equilibrium, or undefined if none is found. */
export function reachTarget(task: Task, target: readonly Fraction[], wholeSteps: boolean): Solution | undefined {
  const checked = (steps: readonly Fraction[], smallest: boolean): Solution | undefined =>
    holdsTarget(task, applyEdit(task, steps), target) ? { steps, smallest } : undefined;
  const unchanged = checked(exactly(task.pairs.map(() => 0)), true);
  if (unchanged) return unchanged;

  const mix = target.map(toNumber);
  const inWholeSteps = (): Solution | undefined => {
    const fit = fitMix(task, mix, true);
    return fit && checked(exactly(fit.edit), fit.proved);
  };
  if (wholeSteps) return inWholeSteps();
  const free = fitMix(task, mix, false);
  const steps = free && exactSteps(task, target, free.edit);
  if (!steps) return free && inWholeSteps();
  // A spreadsheet can hold 5.333 but not 16/3, so a shade more change is worth it to get decimals.
  const isDecimal = steps.every((amount) => decimalPlaces(amount) !== undefined);
  return (!isDecimal && inWholeSteps()) || checked(steps, true);
}

/** Undefined if the float solve's pairs were enough only within its rounding. */
function exactSteps(task: Task, target: readonly Fraction[], moving: readonly number[]): Fraction[] | undefined {
  try {
    return moving.some((amount) => Math.abs(amount) > 1e-9) ? fitExactly(task, target, moving) : undefined;
  } catch (error) {
    if (error instanceof ParlourError) return undefined;
    throw error;
  }
}
