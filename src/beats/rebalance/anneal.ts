// To put every move in play, whole steps must balance a mix exactly. In a large chart that integer program is beyond
// the solver, whose first answers are far from the best, so this anneals the rounded answer of the linear one.
import { Random } from "../../core/random.ts";
import { at, dot } from "../lists.ts";
import type { Valley } from "./descent.ts";
import { levelsAfter, nearestWhole, sizeOf } from "./edits.ts";
import type { Edit, OpenPair, Task } from "./task.ts";

const TRIES_PER_PAIR = 2500;
const MOST_TRIES = 2_000_000;
const [HOTTEST, COLDEST] = [0.6, 0.12];
/** What a unit of imbalance costs, in steps. It rises, so that the walk is free at first and balanced at last. */
const [FIRST_FINE, LAST_FINE] = [0.15, 1.2];

/** A small edit under which every move earns 0 against the mix, whose shares must be multiples of the least. */
export function anneal(task: Task, valley: Valley): Edit | undefined {
  task.onProgress?.();
  const least = Math.min(...valley.mix);
  const weights = valley.mix.map((share) => Math.round(share / least));
  const edit = [...nearestWhole(task, valley.edit)];
  const earned = levelsAfter(task, edit).map((row) => dot(row, weights));
  // A heavy move that is off by one leaves the light ones off by its whole weight between them.
  const fines = weights.map(Math.sqrt);
  const random = Random.seeded(1);
  const tries = Math.min(MOST_TRIES, TRIES_PER_PAIR * edit.length);
  let [size, imbalance] = [sizeOf(edit), dot(earned.map(Math.abs), fines)];
  let best: { edit: Edit; size: number } | undefined;

  for (let count = 0; count < tries; count++) {
    const index = random.below(edit.length);
    const { a, b, down, up } = task.pairs[index] as OpenPair;
    const [from, step] = [edit[index] as number, 2 * random.below(2) - 1];
    if (from + step > up || from + step < -down) continue;
    const [oldA, oldB] = [earned[a] as number, earned[b] as number];
    const [newA, newB] = [oldA + step * at(weights, b), oldB - step * at(weights, a)];
    const growth = Math.abs(from + step) - Math.abs(from);
    const tilt = (Math.abs(newA) - Math.abs(oldA)) * at(fines, a) + (Math.abs(newB) - Math.abs(oldB)) * at(fines, b);
    const done = count / tries;
    const cost = growth + tilt * (FIRST_FINE + (LAST_FINE - FIRST_FINE) * done);
    if (cost > 0 && random.fraction() > Math.exp(-cost / (HOTTEST + (COLDEST - HOTTEST) * done))) continue;
    edit[index] = from + step;
    earned[a] = newA;
    earned[b] = newB;
    size += growth;
    imbalance += tilt;
    if (imbalance < 1e-6 && size < (best?.size ?? Infinity)) best = { edit: [...edit], size };
  }
  return best?.edit;
}
