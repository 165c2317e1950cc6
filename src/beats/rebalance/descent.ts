// Which mix is cheapest to make an equilibrium? The cost is not convex in the mix, so this walks downhill from a
// start, by linearising the product of edit and mix within a shrinking box.
import { at, dot, indices, sum } from "../lists.ts";
import { type Constraint, runModel, withModel } from "../solver/highs.ts";
import { levelsAfter, sizeOf, toleranceInSteps } from "./edits.ts";
import { editVariables, fitMix, gainTerms } from "./fit.ts";
import type { Edit, Task } from "./task.ts";

/** A mix, and the smallest edit in any fractions of a step that makes it an equilibrium. */
export interface FittedMix {
  readonly mix: readonly number[];
  readonly edit: Edit;
}

const MOST_STRIDES = 25;
/** The strides that are taken are at most this over the number of pairs, so that a large chart does not take long. */
const WORK = 30_000;
const SHORTEST_STRIDE = 0.002;

/** Each wanted move keeps a share of at least `floor`. */
export function descend(task: Task, start: readonly number[], floor: number): FittedMix | undefined {
  const fitAt = (mix: readonly number[] | undefined): FittedMix | undefined => {
    const fit = mix && fitMix(task, mix, false);
    return mix && fit && { mix, edit: fit.edit };
  };
  const strides = Math.min(MOST_STRIDES, WORK / task.pairs.length);
  let best = fitAt(start);
  for (let count = 0, stride = 0.2; best && count < strides && stride > SHORTEST_STRIDE; count++) {
    const next = fitAt(nextMix(task, best, stride, floor));
    if (next && sizeOf(next.edit) < sizeOf(best.edit) * (1 - 1e-5)) best = next;
    else stride /= 3;
  }
  return best;
}

function nextMix(task: Task, { mix, edit }: FittedMix, stride: number, floor: number): number[] | undefined {
  const edits = editVariables(task, false);
  const shareVariables = indices(mix.length).map((move) => edits.length + move);
  const shares = mix.map((share, move) => ({
    cost: 0,
    lower: Math.max(task.wanted.includes(move) ? Math.min(floor, share) : 0, share - stride),
    upper: share + stride,
  }));
  const levels = levelsAfter(task, edit);
  const earnings = gainTerms(task, mix).map(({ variables, factors }, move): Constraint => {
    const countedTwice = dot(at(levels, move), mix) - dot(at(task.levels, move), mix);
    const row = at(levels, move);
    const others = indices(mix.length).filter((other) => Math.abs(at(row, other)) > 1e-8);
    return {
      variables: [...variables, ...others.map((other) => at(shareVariables, other))],
      factors: [...factors, ...others.map((other) => at(row, other))],
      lower: task.wanted.includes(move) ? countedTwice - toleranceInSteps(task) : -Infinity,
      upper: countedTwice,
    };
  });
  const whole = { variables: shareVariables, factors: mix.map(() => 1), lower: 1, upper: 1 };
  return withModel(task.solver, [...edits, ...shares], [...earnings, whole], (model) => {
    model.options.set({ presolve: "off" });
    if (runModel(task.solver, model) !== "optimal") return undefined;
    const next = Array.from(model.getSolution().colValue.slice(edits.length), (share) => (share < 1e-7 ? 0 : share));
    return next.map((share) => share / sum(next));
  });
}
