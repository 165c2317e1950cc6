import type { Highs, Model, ModelData } from "highs";
import { ParlourError } from "../../core/errors.ts";

export type Solver = Highs;

export interface Variable {
  readonly cost: number;
  readonly lower: number;
  readonly upper: number;
  readonly whole?: boolean;
}

/** `lower` ≤ the sum of each factor times its variable ≤ `upper`. */
export interface Constraint {
  readonly variables: readonly number[];
  readonly factors: readonly number[];
  readonly lower: number;
  readonly upper: number;
}

let loading: Promise<Solver> | undefined;

/** HiGHS is 3 MB of WebAssembly, so it loads on first need. A failed load is tried again. */
export function loadSolver(): Promise<Solver> {
  loading ??= import("highs")
    // The package declares CommonJS types for its ES module, so its default export is typed one level too deep.
    .then((module) => (module.default as unknown as () => Promise<Solver>)())
    .catch((error: unknown) => {
      loading = undefined;
      throw new ParlourError("solver-unavailable", `The solver could not be loaded (${String(error)}).`);
    });
  return loading;
}

/** Runs `use` on a model that minimises the variables' cost, and then frees the model's memory. */
export function withModel<Result>(
  solver: Solver,
  variables: readonly Variable[],
  constraints: readonly Constraint[],
  use: (model: Model) => Result,
): Result {
  const model = solver.createModel();
  try {
    model.options.set({ output_flag: false });
    model.passModel(modelData(variables, constraints));
    return use(model);
  } finally {
    model.dispose();
  }
}

/** How the run ended. Numerical trouble counts as one more way to find no solution. */
export function runModel(solver: Solver, model: Model): "optimal" | "feasible" | "none" {
  const { modelStatus, solutionStatus } = solver.constants;
  try {
    if (model.run().modelStatus === modelStatus.optimal) return "optimal";
    return model.info.get("primal_solution_status") === solutionStatus.feasible ? "feasible" : "none";
  } catch (error) {
    if (error instanceof solver.errors.HighsError) return "none";
    throw error;
  }
}

function modelData(variables: readonly Variable[], constraints: readonly Constraint[]): ModelData {
  const starts = [0];
  for (const { factors } of constraints) starts.push((starts.at(-1) ?? 0) + factors.length);
  const indices = new Int32Array(starts.at(-1) ?? 0);
  const values = new Float64Array(indices.length);
  for (const [row, constraint] of constraints.entries()) {
    indices.set(constraint.variables, starts[row]);
    values.set(constraint.factors, starts[row]);
  }
  const size = { numCols: variables.length, numRows: constraints.length };
  return {
    ...size,
    colCost: variables.map(({ cost }) => cost),
    colLower: variables.map(({ lower }) => lower),
    colUpper: variables.map(({ upper }) => upper),
    rowLower: constraints.map(({ lower }) => lower),
    rowUpper: constraints.map(({ upper }) => upper),
    matrix: { ...size, format: "csr", starts, indices, values },
    ...(variables.some(({ whole }) => whole) && { integrality: variables.map(({ whole }) => (whole ? 1 : 0)) }),
  };
}
