// Rounding a fitted edit to coarse steps leaves some moves short. This lifts them a step at a time, judging each
// step by the equilibrium that follows it, and then takes back the steps that prove spare.
import { at, dot, indices, sum } from "../lists.ts";
import { quickEquilibrium } from "../solver/quick-equilibrium.ts";
import { levelsAfter, makesViable, nearestWhole, viableFloor } from "./edits.ts";
import type { Edit, Task } from "./task.ts";

/** The budget of the search. Each equilibrium costs the cube of the number of moves, plus a fixed amount. */
const WORK = 1e8;
const WORK_PER_TRY = 30_000;
const STEPS_TO_COMPARE = 12;

interface Position {
  readonly edit: Edit;
  readonly mix: readonly number[];
  /** How far each move is from viable, in steps. */
  readonly gaps: readonly number[];
  readonly gap: number;
}

export function climb(task: Task, start: Edit): Edit | undefined {
  const seen = new Set<string>();
  let position = positionOf(task, nearestWhole(task, start));
  let tries = WORK / (WORK_PER_TRY + task.payoffs.length ** 3);
  for (; position && position.gap > 0 && tries > 0; tries -= STEPS_TO_COMPARE) {
    seen.add(position.edit.join());
    position = likelySteps(task, position)
      .filter((edit) => !seen.has(edit.join()))
      .flatMap((edit) => positionOf(task, edit) ?? [])
      .sort((a, b) => a.gap - b.gap)[0];
  }
  return position?.gap === 0 ? withoutSpareSteps(task, position.edit) : undefined;
}

function positionOf(task: Task, edit: Edit): Position | undefined {
  task.onProgress?.();
  const levels = levelsAfter(task, edit);
  const mix = quickEquilibrium(levels);
  if (!mix) return undefined;
  const floor = viableFloor(task);
  const gaps = levels.map((row, move) => (task.wanted.includes(move) ? Math.max(0, floor - dot(row, mix)) : 0));
  return { edit, mix, gaps, gap: sum(gaps) };
}

/** The single steps that would close the most of the gaps if the mix stood still. */
function likelySteps({ pairs }: Task, { edit, mix, gaps }: Position): Edit[] {
  const steps = pairs.flatMap(({ a, b, up, down }, index) => [
    { index, to: at(edit, index) + 1, most: up, closes: Math.min(at(gaps, a), at(mix, b)) * at(mix, b) },
    { index, to: at(edit, index) - 1, most: down, closes: Math.min(at(gaps, b), at(mix, a)) * at(mix, a) },
  ]);
  return steps
    .filter(({ index, to, most, closes }) => closes > 0 && to * (to - at(edit, index)) <= most)
    .sort((a, b) => b.closes - a.closes)
    .slice(0, STEPS_TO_COMPARE)
    .map(({ index, to }) => edit.with(index, to));
}

function withoutSpareSteps(task: Task, start: Edit): Edit {
  let edit = start;
  for (const index of indices(edit.length).filter((pair) => start[pair] !== 0)) {
    const smaller = edit.with(index, at(edit, index) - Math.sign(at(edit, index)));
    if (makesViable(task, smaller)) edit = smaller;
  }
  return edit;
}
