// Newton's method along a face's axes, so that every equality holds by construction. The bounds at zero are kept by
// an augmented Lagrangian, which unlike a barrier can end exactly on one.
import { at, dot, subtractMultiple } from "../lists.ts";
import { solveSymmetric } from "../solver/cholesky.ts";

const STIFFNESS = 1e4;
/** Below this level the entropy goes on as a parabola, so that a step may overshoot zero. */
const FLOOR = 1e-11;
const SETTLED = 1e-13;
/** A level this near to zero is on its bound. */
const ON_BOUND = 1e-9;
const ROUNDS = 40;
const STEPS = 80;

/** The point of a face whose first variables, each split evenly among its `copies`, have the most entropy. */
export function maximiseEntropy(
  centre: readonly number[],
  axes: readonly Float64Array[],
  copies: readonly number[],
): number[] {
  const cost = new Cost(centre, copies);
  const levels = new Float64Array(centre.length).fill(1);
  for (let round = 0; round < ROUNDS; round++) {
    for (let step = 0; step < STEPS; step++) if (descend(cost, axes, levels) < SETTLED) break;
    if (cost.tighten(levels) < SETTLED) break;
  }
  return centre.map((value, index) => (at(levels, index) < ON_BOUND ? 0 : value * at(levels, index)));
}

/** Minus the entropy, plus the penalties. It is a sum over levels: each variable as a part of its central value. */
class Cost {
  readonly #centre: readonly number[];
  readonly #copies: readonly number[];
  readonly #prices: Float64Array;

  constructor(centre: readonly number[], copies: readonly number[]) {
    this.#centre = centre;
    this.#copies = copies;
    this.#prices = new Float64Array(centre.length);
  }

  slope(level: number, index: number): number {
    const weight = this.#weight(index);
    const kept = Math.max(level, FLOOR);
    const entropy = weight && weight * (Math.log((weight * kept) / at(this.#copies, index)) + (level - kept) / FLOOR);
    return entropy - this.#push(level, index);
  }

  curvature(level: number, index: number): number {
    return this.#weight(index) / Math.max(level, FLOOR) + (this.#push(level, index) > 0 ? STIFFNESS : 0);
  }

  /** Updates each bound's Lagrange multiplier. It returns the largest update, which is 0 once the bounds hold. */
  tighten(levels: Float64Array): number {
    const pushes = levels.map((level, index) => this.#push(level, index));
    const moves = pushes.map((push, index) => Math.abs(push - at(this.#prices, index)));
    this.#prices.set(pushes);
    return Math.max(...moves) / STIFFNESS;
  }

  #weight(index: number): number {
    return index < this.#copies.length ? at(this.#centre, index) : 0;
  }

  #push(level: number, index: number): number {
    return Math.max(0, at(this.#prices, index) - STIFFNESS * level);
  }
}

/** Takes one Newton step, and returns its length. */
function descend(cost: Cost, axes: readonly Float64Array[], levels: Float64Array): number {
  const slopes = levels.map((level, index) => cost.slope(level, index));
  const curvatures = levels.map((level, index) => cost.curvature(level, index));
  const hessian = axes.map((axis, row) => {
    const weighted = axis.map((change, index) => change * (curvatures[index] as number));
    return Float64Array.from(axes, (other, column) => (column <= row ? dot(weighted, other) : 0));
  });
  const gradient = axes.map((axis) => dot(axis, slopes));
  const uphill = new Float64Array(levels.length);
  for (const [index, amount] of solveSymmetric(hessian, gradient).entries()) {
    subtractMultiple(uphill, at(axes, index), -amount);
  }
  const length = stepLength(cost, levels, uphill);
  subtractMultiple(levels, uphill, length);
  return length * Math.max(...uphill.map(Math.abs));
}

/** Bisects on the slope, which stays accurate near the minimum where differences of the cost do not. */
function stepLength(cost: Cost, levels: Float64Array, uphill: Float64Array): number {
  const stillFalls = (length: number): boolean => {
    const slopes = levels.map((level, index) => cost.slope(level - length * (uphill[index] as number), index));
    return dot(slopes, uphill) >= 0;
  };
  if (stillFalls(1)) return 1;
  let [near, far] = [0, 1];
  for (let halving = 0; halving < 50; halving++) {
    const middle = (near + far) / 2;
    if (stillFalls(middle)) near = middle;
    else far = middle;
  }
  return far;
}
