// How small could a change possibly be? Take any equilibrium of the changed chart, scaled so that its most played move
// has weight 1 and no other has more than `second`. One step of change then alters what all moves earn against it by
// 1 + `second` at most. So the change is at least what the unchanged chart's earnings are out by, over 1 + `second`.

import { toNumber } from "../exact/fraction.ts";
import { indices } from "../lists.ts";
import { type Constraint, runModel, withModel } from "../solver/highs.ts";
import { sizeOf, toleranceInSteps } from "./edits.ts";
import { fitMix } from "./fit.ts";
import type { Task } from "./task.ts";

/** The second weight lies in one of these ranges. */
const SECOND_WEIGHTS = [0.1, 0.25, 0.45, 0.7, 1];

/** No change of fewer steps than this reaches the task's goal. */
export function lowerBound(task: Task): number {
  if (task.target) return sizeOf(fitMix(task, task.target.map(toNumber), false)?.edit ?? []);
  return Math.min(...indices(task.levels.length).map((leader) => boundWithLeader(task, leader)));
}

/** The variables are each move's weight, and then how far its earnings are out. */
function boundWithLeader(task: Task, leader: number): number {
  task.onProgress?.();
  const moves = indices(task.levels.length);
  const slack = toleranceInSteps(task);
  const constraints = task.levels.flatMap((row, move): Constraint[] => {
    const variables = [...moves, moves.length + move];
    const gainsNothing = { variables, factors: [...row, -1], lower: -Infinity, upper: 0 };
    const isViable = { variables, factors: [...row.map((level) => level + slack), 1], lower: 0, upper: Infinity };
    return task.wanted.includes(move) ? [gainsNothing, isViable] : [gainsNothing];
  });
  const errors = moves.map(() => ({ cost: 1, lower: 0, upper: Infinity }));
  const bounds = SECOND_WEIGHTS.map((second) => {
    const weights = moves.map((move) => ({
      cost: 0,
      lower: Number(move === leader),
      upper: move === leader ? 1 : second,
    }));
    return withModel(task.solver, [...weights, ...errors], constraints, (model) => {
      if (runModel(task.solver, model) !== "optimal") return 0;
      return sizeOf(Array.from(model.getSolution().colValue.slice(moves.length))) / (1 + second);
    });
  });
  return Math.min(...bounds);
}
