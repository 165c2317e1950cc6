// Edits for a large chart with a coarse step, where plain rounding fails and the integer programs alone do badly.
import { Random } from "../../core/random.ts";
import { ZERO } from "../exact/fraction.ts";
import { at, indices, sum } from "../lists.ts";
import { anneal } from "./anneal.ts";
import { inWholeSteps } from "./candidates.ts";
import { climb } from "./climb.ts";
import { descend, type FittedMix } from "./descent.ts";
import { sizeOf } from "./edits.ts";
import type { Edit, Task } from "./task.ts";

/** Up to here the integer programs do well enough alone. */
const PAIRS_TO_SOLVE = 20;
/** Each of many moves gets a short annealing as the most played one. The best few then get long ones, at several weights. */
const SHORT = { leaders: 24, weights: [14], triesPerPair: 2500, mostTries: 1_000_000 };
const LONG = { leaders: 3, weights: [6, 12, 16, 20, 26], triesPerPair: 15_000, mostTries: 3_000_000 };
const MIXES_TO_SOLVE = 3;

export function* coarseCandidates(
  task: Task,
  fits: readonly FittedMix[],
  shares: readonly number[],
  toBeat: () => number,
): Generator<Edit> {
  if (task.wanted.length === 1 || task.pairs.length <= PAIRS_TO_SOLVE) return;
  const strict = { ...task, tolerance: ZERO };
  if (task.tolerance.top !== 0n) {
    // A more even mix needs a larger change, but rounding to whole steps harms it less, so one is tried as well.
    const start = shares.map((share) => (share + 1 / shares.length) / 2);
    for (const { edit } of fits.concat(descend(strict, start, 0.4 / shares.length) ?? [])) {
      const climbed = sizeOf(edit) < toBeat() && climb(task, edit);
      if (climbed) yield climbed;
    }
  }
  const annealed = annealEach(strict).slice(0, MIXES_TO_SOLVE);
  for (const { edit } of annealed) yield edit;
  for (const fitted of annealed) {
    const solved = inWholeSteps(strict, fitted, toBeat());
    if (solved) yield solved;
  }
}

/** The smallest edit comes first. */
function annealEach(task: Task): FittedMix[] {
  const random = Random.seeded(1);
  const round = (leaders: readonly number[], plan: typeof SHORT): (FittedMix & { leader: number })[] => {
    const tries = Math.min(plan.mostTries, plan.triesPerPair * task.pairs.length);
    const runs = leaders
      .slice(0, plan.leaders)
      .flatMap((leader) => plan.weights.map((weight) => ({ leader, weight, tries })));
    return runs.flatMap((run) => {
      const fitted = anneal(task, run, random);
      return fitted ? [{ ...fitted, leader: run.leader }] : [];
    });
  };
  const bySize = (a: FittedMix, b: FittedMix): number => sizeOf(a.edit) - sizeOf(b.edit);
  // A move whose pairs are near even is the cheapest to lead with.
  const unevenness = task.levels.map((row) => sum(row.map(Math.abs)));
  const likely = indices(unevenness.length).sort((a, b) => at(unevenness, a) - at(unevenness, b));
  const tried = round(likely, SHORT).sort(bySize);
  const leaders = new Set([...tried.map(({ leader }) => leader), ...likely]);
  return [...tried, ...round([...leaders], LONG)].sort(bySize);
}
