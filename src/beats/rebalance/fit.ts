// Once the mix is fixed, the smallest edit that makes it an equilibrium is a linear program. Its variables are each
// open pair's rise and fall, in steps.
import { at, dot } from "../lists.ts";
import { type Constraint, runModel, type Variable, withModel } from "../solver/highs.ts";
import { toleranceInSteps } from "./edits.ts";
import type { Edit, Task } from "./task.ts";

export interface Fit {
  readonly edit: Edit;
  readonly proved: boolean;
}

/** The search for whole steps is counted in nodes, so that its result does not depend on the machine. */
const NODES = { target: 2000, candidate: 30 };

export function editVariables({ pairs }: Task, whole: boolean): Variable[] {
  return pairs.flatMap(({ up, down }) => [up, down].map((upper) => ({ cost: 1, lower: 0, upper, whole })));
}

export function editOf({ pairs }: Task, solution: ArrayLike<number>): number[] {
  return pairs.map((_, index) => at(solution, 2 * index) - at(solution, 2 * index + 1));
}

/** For each move, what an edit adds to its earnings against the weights. */
export function gainTerms({ pairs }: Task, weights: readonly number[]): { variables: number[]; factors: number[] }[] {
  const terms = weights.map(() => ({ variables: [] as number[], factors: [] as number[] }));
  const note = (move: number, pair: number, factor: number): void => {
    if (Math.abs(factor) < 1e-8) return;
    at(terms, move).variables.push(2 * pair, 2 * pair + 1);
    at(terms, move).factors.push(factor, -factor);
  };
  for (const [pair, { a, b }] of pairs.entries()) {
    note(a, pair, at(weights, b));
    note(b, pair, -at(weights, a));
  }
  return terms;
}

/** The smallest edit under which no move gains against the mix, and the wanted moves are within the tolerance. */
export function fitMix(task: Task, mix: readonly number[], whole: boolean, below = Infinity): Fit | undefined {
  task.onProgress?.();
  const variables = editVariables(task, whole);
  if (variables.length === 0) return undefined;
  // Scaled so that whole weights stay whole, which lets the solver reason about divisibility.
  const unit = Math.max(Math.min(...mix.filter((share) => share > 0)), 1e-3);
  const weights = mix.map((share) => share / unit);
  const slack = toleranceInSteps(task) / unit;
  const constraints = gainTerms(task, weights).map((terms, move): Constraint => {
    const earned = dot(at(task.levels, move), weights);
    const lower = task.wanted.includes(move) ? -slack - earned : -Infinity;
    return { ...terms, lower, upper: (task.target ? slack : 0) - earned };
  });
  return withModel(task.solver, variables, constraints, (model) => {
    const nodes = task.target ? NODES.target : NODES.candidate;
    model.options.set({ mip_max_nodes: nodes, mip_rel_gap: 0, mip_allow_restart: false });
    if (!whole) model.options.set({ presolve: "off" });
    if (whole && below < Infinity) model.options.set({ objective_bound: below });
    const ending = runModel(task.solver, model);
    if (ending === "none") return undefined;
    const edit = editOf(task, model.getSolution().colValue);
    return { edit: whole ? edit.map(Math.round) : edit, proved: ending === "optimal" };
  });
}
