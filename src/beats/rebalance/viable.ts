// Finding the smallest edit that makes moves viable is a search: good guesses first, then trimming, and then, if
// there are few enough smaller edits to try them all, a proof.
import { fraction, toNumber, ZERO } from "../exact/fraction.ts";
import { at, sum } from "../lists.ts";
import { candidates, cheapMixes, wholeWeights } from "./candidates.ts";
import { coarseCandidates } from "./coarse.ts";
import { exactly, makesViable, sizeOf, withinBounds } from "./edits.ts";
import { reachTarget, type Solution } from "./target.ts";
import type { Edit, Task } from "./task.ts";

/** Trying one edit costs about the cube of the number of moves, and a fixed amount. */
const WORK = 1.5e8;
const WORK_PER_TRY = 600;

/** An edit this much larger than the best is still good enough to answer for a lock. */
const NEARLY_AS_SMALL = 1.15;

/**
 * `shares` is the present equilibrium. A search has its luck, and a lock should not seem to help by that alone. So the
 * search first runs with no locks, and runs again only if it met no good edit that keeps them.
 */
export function makeViable(task: Task, shares: readonly number[], wholeSteps: boolean): Solution | undefined {
  if (task.lockedPairs.length === 0) return search(task, shares, wholeSteps, []);
  const pairs = [...task.pairs, ...task.lockedPairs].sort((one, other) => one.a - other.a || one.b - other.b);
  const [open, locked] = [task.pairs, task.lockedPairs].map((some) => some.map((pair) => pairs.indexOf(pair))) as [
    number[],
    number[],
  ];
  const met: Edit[] = [];
  const free = search({ ...task, pairs, lockedPairs: [] }, shares, wholeSteps, met);
  if (free && locked.every((index) => at(free.steps, index).top === 0n))
    return { ...free, steps: open.map((index) => at(free.steps, index)) };
  const most = free && !free.smallest && wholeSteps ? NEARLY_AS_SMALL * sizeOf(free.steps.map(toNumber)) : 0;
  const spare = met
    .filter((edit) => sizeOf(edit) <= most && locked.every((index) => edit[index] === 0))
    .map((edit) => open.map((index) => at(edit, index)))
    .sort((a, b) => sizeOf(a) - sizeOf(b))
    .find((edit) => makesViable(task, edit));
  return spare ? { steps: exactly(spare), smallest: false } : search(task, shares, wholeSteps, []);
}

/** Every guess is added to `met`. */
function search(task: Task, shares: readonly number[], wholeSteps: boolean, met: Edit[]): Solution | undefined {
  // What works with no tolerance works with one, and is sometimes the smaller change.
  const strict = { ...task, tolerance: ZERO };
  const variants = (task.tolerance.top === 0n ? [task] : [task, strict]).map((variant) => ({
    variant,
    fits: cheapMixes(variant, shares),
  }));
  const found = searchInSteps(task, met, function* (toBeat): Generator<Edit> {
    const everyFit = variants.flatMap(({ fits }) => fits).sort((a, b) => sizeOf(a.edit) - sizeOf(b.edit));

    if (wholeSteps) yield* coarseCandidates(task, everyFit, shares, toBeat);
    for (const { variant, fits } of variants) yield* candidates(variant, fits, shares, toBeat);
  });
  const fitted = variants.at(-1)?.fits[0];
  if (wholeSteps || !fitted || task.wanted.length === 1) return found;

  // With an even number of moves, all are played only if one exact equation holds. Whole steps may not solve it, so fractions are tried.
  const weights = wholeWeights(strict, fitted, 100);
  const target = weights.map((weight) => fraction(BigInt(weight), BigInt(sum(weights))));
  const exact = reachTarget({ ...strict, target }, target, false);
  const size = ({ steps }: Solution): number => sizeOf(steps.map(toNumber));
  return exact && (!found || size(exact) < 0.95 * size(found)) ? { ...exact, smallest: false } : found;
}

function searchInSteps(
  task: Task,
  met: Edit[],
  guesses: (toBeat: () => number) => Iterable<Edit>,
): Solution | undefined {
  const none = task.pairs.map(() => 0);
  let best: Edit | undefined;
  const toBeat = (): number => (best ? sizeOf(best) : Infinity);
  const tries = WORK / (WORK_PER_TRY + task.payoffs.length ** 3);
  const canTrim = task.pairs.length * 20 < tries;
  const consider = (edit: Edit): void => {
    const mayTrimToBest = canTrim && task.wanted.length === 1 && sizeOf(edit) < 2 * toBeat();
    if ((sizeOf(edit) >= toBeat() && !mayTrimToBest) || !makesViable(task, edit)) return;
    const trimmed = trim(task, edit, canTrim ? Infinity : 3);
    if (sizeOf(trimmed) < toBeat()) best = trimmed;
  };

  for (const edit of guesses(toBeat)) {
    met.push(edit);
    consider(edit);
  }
  for (const index of canTrim ? none.keys() : []) {
    for (const part of [1, -1, 0.5, -0.5]) {
      consider(withinBounds(task, none.with(index, Math.trunc(part * Math.min(toBeat() - 1, 1e9)))));
    }
  }
  const { found, size } = trySmallEdits(task, toBeat(), tries);
  const edit = found ?? best;
  return edit && { steps: exactly(edit), smallest: size >= sizeOf(edit), fewestSteps: size };
}

/** Takes back as much of each of the largest changes as can be spared, by bisection. */
function trim(task: Task, start: Edit, most: number): Edit {
  let edit = start;
  const changed = [...start.keys()].filter((index) => start[index] !== 0);
  for (const index of changed.sort((a, b) => Math.abs(at(start, b)) - Math.abs(at(start, a))).slice(0, most)) {
    const sign = Math.sign(at(edit, index));
    const works = (size: number): boolean => makesViable(task, edit.with(index, sign * size));
    let [tooFew, enough] = [0, Math.abs(at(edit, index))];
    if (works(0)) enough = 0;
    else if (enough > 1 && !works(enough - 1)) continue;
    while (enough - tooFew > 1) {
      const middle = Math.floor((tooFew + enough) / 2);
      if (works(middle)) enough = middle;
      else tooFew = middle;
    }
    edit = edit.with(index, sign * enough);
  }
  return edit;
}

/** Tries all edits of one step, then of two, and so on. No edit below the `size` that it returns will do. */
function trySmallEdits(task: Task, below: number, budget: number): { found?: Edit; size: number } {
  const edit = task.pairs.map(() => 0);
  let tries = 0;
  const tryFrom = (from: number, steps: number): boolean => {
    if (steps === 0) return ++tries < budget && makesViable(task, edit);
    for (let index = from; index < edit.length && tries < budget; index++) {
      const { down, up } = at(task.pairs, index);
      const isLast = index === edit.length - 1;
      for (let amount = Math.min(steps, up); amount >= -Math.min(steps, down) && tries < budget; amount--) {
        tries += 0.01;
        if (amount === 0 || (isLast && Math.abs(amount) < steps)) continue;
        edit[index] = amount;
        if (tryFrom(index + 1, steps - Math.abs(amount))) return true;
      }
      edit[index] = 0;
    }
    return false;
  };
  const largest = sizeOf(task.pairs.map(({ down, up }) => Math.max(down, up)));
  const reach = Math.min(below - 1, largest);
  // A fine step has far too many edits below any useful size.
  for (let size = 1; size <= reach && (reach <= 100 || edit.length <= 1); size++) {
    if (tryFrom(0, size)) return { found: edit, size };
    if (tries >= budget) return { size };
    if (size === reach) return { size: below };
  }
  return { size: 1 };
}
