// To put every move in play, whole steps must balance a mix of whole weights exactly. Choosing the weights and the edit
// together is beyond an integer program, since they multiply, so this anneals both.
import type { Random } from "../../core/random.ts";
import { sum } from "../lists.ts";
import type { FittedMix } from "./descent.ts";
import type { Task } from "./task.ts";

const [HOTTEST, COLDEST] = [0.3, 0.22];
/** What a unit of imbalance costs, in steps. It rises, so that the walk is free at first and balanced at last. */
const [FIRST_FINE, LAST_FINE] = [0.03, 0.7];

/** Evenly spaced quantiles of the exponential distribution. */
const EXPONENTIAL = Float64Array.from({ length: 4096 }, (_, place) => -Math.log((place + 0.5) / 4096));

/** The leader keeps its weight, and every other move's lies between 1 and that. */
export interface Annealing {
  readonly leader: number;
  readonly weight: number;
  readonly tries: number;
}

/** A small edit, and a mix against which every move then earns 0. */
export function anneal(task: Task, { leader, weight, tries }: Annealing, random: Random): FittedMix | undefined {
  task.onProgress?.();
  const walk = new Walk(task, leader, weight);
  const count = task.levels.length;
  let best: { fitted: FittedMix; size: number } | undefined;
  for (let tried = 0; tried < tries; tried++) {
    const done = tried / tries;
    const fine = FIRST_FINE + (LAST_FINE - FIRST_FINE) * done;
    // One random word picks both the step, by its high bits, and how far uphill it may go.
    const word = random.uint32();
    const allowance = (EXPONENTIAL[word % EXPONENTIAL.length] as number) * (HOTTEST + (COLDEST - HOTTEST) * done);
    const choice = Math.floor((word / 2 ** 32) * 2 * (task.pairs.length + count));
    const [index, step] = [choice >> 1, 2 * (choice & 1) - 1];
    if (index >= count) walk.tryPair(index - count, step, fine, allowance);
    else if (index !== leader) walk.tryWeight(index, step, fine, allowance);
    if (walk.imbalance < 1e-6 && walk.size < (best?.size ?? Infinity))
      best = { fitted: walk.fitted(), size: walk.size };
  }
  return best?.fitted;
}

/** The edit and weights so far. A step is taken if it adds no more than `allowance` to the size and the fines. */
class Walk {
  size = 0;
  imbalance = 0;
  readonly #task: Task;
  readonly #heaviest: number;
  readonly #edit: Int32Array;
  readonly #weights: Float64Array;
  /** How much each move's imbalance counts. A heavy move's counts more, since it takes more steps to correct. */
  readonly #importance: Float64Array;
  readonly #levels: Float64Array[];
  readonly #earned: Float64Array;

  constructor(task: Task, leader: number, weight: number) {
    this.#task = task;
    this.#heaviest = weight;
    this.#edit = new Int32Array(task.pairs.length);
    this.#weights = Float64Array.from(task.levels, (_, move) => (move === leader ? weight : 1));
    this.#importance = this.#weights.map(Math.sqrt);
    this.#levels = task.levels.map((row) => Float64Array.from(row));
    this.#earned = Float64Array.from(task.levels, (row) => sum(row) + (weight - 1) * (row[leader] as number));
    for (const [move, earned] of this.#earned.entries())
      this.imbalance += Math.abs(earned) * (this.#importance[move] as number);
  }

  fitted(): FittedMix {
    const total = sum([...this.#weights]);
    return { mix: Array.from(this.#weights, (weight) => weight / total), edit: [...this.#edit] };
  }

  tryPair(index: number, step: number, fine: number, allowance: number): void {
    const { a, b, down, up } = this.#task.pairs[index] as Task["pairs"][number];
    const from = this.#edit[index] as number;
    if (from + step > up || from + step < -down) return;
    const oldA = this.#earned[a] as number;
    const oldB = this.#earned[b] as number;
    const newA = oldA + step * (this.#weights[b] as number);
    const newB = oldB - step * (this.#weights[a] as number);
    const growth = Math.abs(from + step) - Math.abs(from);
    const tilt =
      (Math.abs(newA) - Math.abs(oldA)) * (this.#importance[a] as number) +
      (Math.abs(newB) - Math.abs(oldB)) * (this.#importance[b] as number);
    if (growth + tilt * fine > allowance) return;
    this.#edit[index] = from + step;
    const [rowA, rowB] = [this.#levels[a] as Float64Array, this.#levels[b] as Float64Array];
    rowA[b] = (rowA[b] as number) + step;
    rowB[a] = (rowB[a] as number) - step;
    this.#earned[a] = newA;
    this.#earned[b] = newB;
    this.size += growth;
    this.imbalance += tilt;
  }

  tryWeight(move: number, step: number, fine: number, allowance: number): void {
    const weight = (this.#weights[move] as number) + step;
    if (weight < 1 || weight > this.#heaviest) return;
    // The chart is antisymmetric, so the move's row is its column with the sign changed.
    const row = this.#levels[move] as Float64Array;
    const earned = this.#earned;
    let imbalance = 0;
    for (let other = 0; other < row.length; other++) {
      const importance = other === move ? Math.sqrt(weight) : (this.#importance[other] as number);
      imbalance += Math.abs((earned[other] as number) - step * (row[other] as number)) * importance;
    }
    if ((imbalance - this.imbalance) * fine > allowance) return;
    for (let other = 0; other < row.length; other++)
      earned[other] = (earned[other] as number) - step * (row[other] as number);
    this.#weights[move] = weight;
    this.#importance[move] = Math.sqrt(weight);
    this.imbalance = imbalance;
  }
}
