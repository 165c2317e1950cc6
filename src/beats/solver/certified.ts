import type { Model } from "highs";
import type { Program } from "../exact/basis.ts";
import { ratio } from "../exact/fraction.ts";
import { maximiseExactly, type Optimum } from "../exact/simplex.ts";
import { largestMagnitude } from "../exact/vector.ts";
import { at, tabulate } from "../lists.ts";
import { type Constraint, type Solver, withModel } from "./highs.ts";

export type Maximise = (gains: readonly bigint[]) => Optimum;

/** HiGHS would drop smaller factors, and take larger bounds for infinite. The exact check loses neither. */
const SMALLEST_FACTOR = 2e-9;
const LARGEST_BOUND = 1e15;

/** Gives `use` a function that maximises over the program: HiGHS finds the corner, and integers prove it. */
export function withProgram<Result>(solver: Solver, program: Program, use: (maximise: Maximise) => Result): Result {
  const variables = tabulate(program.width, () => ({ cost: 0, lower: 0, upper: Infinity }));
  const constraints = program.rows.map((row, index) => floatConstraint(row, at(program.bounds, index)));
  return withModel(solver, variables, constraints, (model) => {
    // Presolve finds nothing in a dense chart, and the limit stops a float solve that rounding has sent in circles.
    model.options.set({ presolve: "off", simplex_iteration_limit: 1000 + 50 * program.rows.length });
    return use((gains) => maximiseExactly(program, gains, guessBasis(solver, model, gains)));
  });
}

function floatConstraint(row: readonly bigint[], bound: bigint): Constraint {
  const size = largestMagnitude(row) || 1n;
  const variables: number[] = [];
  const factors: number[] = [];
  row.forEach((value, variable) => {
    const factor = ratio(value, size);
    if (Math.abs(factor) < SMALLEST_FACTOR) return;
    variables.push(variable);
    factors.push(factor);
  });
  const upper = Math.max(-LARGEST_BOUND, Math.min(LARGEST_BOUND, ratio(bound, size)));
  return { variables, factors, lower: -Infinity, upper };
}

/** Whatever its status, the corner at which HiGHS stopped is a fair start for the exact method. */
function guessBasis(solver: Solver, model: Model, gains: readonly bigint[]): Set<number> {
  const size = largestMagnitude(gains) || 1n;
  const costs = gains.map((gain) => -ratio(gain, size));
  try {
    model.changeColsCost({ kind: "range", from: 0, to: gains.length - 1 }, costs);
    model.run();
    const { colStatus, rowStatus } = model.getBasis();
    const statuses = [...colStatus, ...rowStatus];
    return new Set([...statuses.keys()].filter((index) => statuses[index] === solver.constants.basisStatus.basic));
  } catch (error) {
    if (error instanceof solver.errors.HighsError) return new Set();
    throw error;
  }
}
