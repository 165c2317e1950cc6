// Edits for a large chart with a coarse step, where plain rounding fails and the integer programs alone do badly.
import { Random } from "../../core/random.ts";
import { ZERO } from "../exact/fraction.ts";
import { at, indices, sum } from "../lists.ts";
import { type Annealing, anneal } from "./anneal.ts";
import { inWholeSteps } from "./candidates.ts";
import { climb } from "./climb.ts";
import { descend, type FittedMix } from "./descent.ts";
import { sizeOf } from "./edits.ts";
import type { Edit, Task } from "./task.ts";

/** Up to here the integer programs do well enough alone. */
const PAIRS_TO_SOLVE = 20;
const SHORT = { triesPerPair: 2500, mostTries: 1_000_000 };
const LONG = { triesPerPair: 12_000, mostTries: 2_500_000 };
const [FIRST_LEADERS, FIRST_WEIGHT] = [24, 16];
const SECOND_WEIGHTS = [3, 6, 9, 14, 20, 30, 42];
/** The second round tries this many leaders over the number of pairs, and at least three. */
const SECOND_BUDGET = 330;
const LAST_RUNS = 16;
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
  const annealed = annealEach(strict);
  for (const { edit } of annealed) yield edit;
  for (const fitted of annealed.slice(0, MIXES_TO_SOLVE)) {
    const solved = inWholeSteps(strict, fitted, toBeat());
    if (solved) yield solved;
  }
}

/** Three rounds, each of which gives more time to what did best in the last. The smallest edit comes first. */
function annealEach(task: Task): FittedMix[] {
  const random = Random.seeded(1);
  const found: (FittedMix & Omit<Annealing, "tries">)[] = [];
  const round = (leaders: readonly number[], weights: readonly number[], effort: typeof SHORT): void => {
    const tries = Math.min(effort.mostTries, effort.triesPerPair * task.pairs.length);
    for (const run of leaders.flatMap((leader) => weights.map((weight) => ({ leader, weight, tries })))) {
      const fitted = anneal(task, run, random);
      if (fitted) found.push({ ...fitted, ...run });
    }
    found.sort((a, b) => sizeOf(a.edit) - sizeOf(b.edit));
  };
  // A move whose pairs are near even is the cheapest to make the most played.
  const unevenness = task.levels.map((row) => sum(row.map(Math.abs)));
  const likely = indices(unevenness.length).sort((a, b) => at(unevenness, a) - at(unevenness, b));
  round(likely.slice(0, FIRST_LEADERS), [FIRST_WEIGHT], SHORT);
  const leaders = new Set([...found.map(({ leader }) => leader), ...likely]);
  round([...leaders].slice(0, Math.max(3, SECOND_BUDGET / task.pairs.length)), SECOND_WEIGHTS, LONG);
  const [best] = found;
  if (best)
    round(
      [best.leader],
      indices(LAST_RUNS).map((run) => best.weight + (run % 4)),
      LONG,
    );
  return found;
}
