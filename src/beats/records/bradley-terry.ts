// Fits P(i beats j) = 1 / (1 + exp(t_j - t_i)) by Newton's method. The Hessian is the Laplacian of the pairs, so each step
// is solved by conjugate gradients, at a cost that grows only with the pairs that met.
import { dot, sum } from "../lists.ts";
import { factorise } from "../solver/triangle.ts";

/** Pairs among `size` moves that are all linked. No set of the moves may have won, or lost, every game against the rest. */
export interface Contests {
  readonly size: number;
  readonly first: Int32Array;
  readonly second: Int32Array;
  /** The first move's. */
  readonly wins: Float64Array;
  readonly games: Float64Array;
}

export interface Fit {
  /** In log-odds, with a mean of 0. */
  readonly strengths: Float64Array;
  /** Each pair's games times p(1 - p). */
  readonly weights: Float64Array;
}

const MOST_STEPS = 200;
const SETTLED = 1e-7;
/** Far from the answer, a full step can overshoot into odds that floats cannot hold. */
const LONGEST_STEP = 2;

export function chanceOf(lead: number): number {
  return 1 / (1 + Math.exp(-lead));
}

export function fitStrengths(contests: Contests): Fit {
  const { size, first, second, wins, games } = contests;
  const [strengths, weights] = [new Float64Array(size), new Float64Array(first.length)];
  for (let count = 0, longest = Infinity; count < MOST_STEPS && longest > SETTLED; count++) {
    const [gradient, degrees, powers] = [new Float64Array(size), new Float64Array(size), strengths.map(Math.exp)];
    for (let pair = 0; pair < first.length; pair++) {
      const a = first[pair] as number;
      const b = second[pair] as number;
      const chance = (powers[a] as number) / ((powers[a] as number) + (powers[b] as number));
      const excess = (wins[pair] as number) - (games[pair] as number) * chance;
      const weight = (games[pair] as number) * chance * (1 - chance);
      weights[pair] = weight;
      (gradient[a] as number) += excess;
      (gradient[b] as number) -= excess;
      (degrees[a] as number) += weight;
      (degrees[b] as number) += weight;
    }
    const step = solveLaplacian(contests, weights, degrees, gradient);
    const mean = sum(step) / size;
    let widest = 0;
    for (let pair = 0; pair < first.length; pair++)
      widest = Math.max(
        widest,
        Math.abs((step[first[pair] as number] as number) - (step[second[pair] as number] as number)),
      );
    longest = widest;
    for (let move = 0; move < size; move++)
      (strengths[move] as number) += ((step[move] as number) - mean) * Math.min(1, LONGEST_STEP / widest);
  }
  return { strengths, weights };
}

/** Solves to a thousandth, as the next step of Newton's method mends the rest. */
function solveLaplacian(
  { size, first, second }: Contests,
  weights: Float64Array,
  degrees: Float64Array,
  right: Float64Array,
): Float64Array {
  const scaled = (vector: Float64Array): Float64Array => vector.map((value, move) => value / (degrees[move] || 1));
  const drift = sum(right) / size;
  const [solution, residual] = [new Float64Array(size), right.map((value) => value - drift)];
  let direction = scaled(residual);
  let error = dot(residual, direction);
  for (let count = 0, enough = 1e-6 * error; count < 2 * size && error > enough && error > 1e-26; count++) {
    const product = new Float64Array(size);
    for (let pair = 0; pair < first.length; pair++) {
      const a = first[pair] as number;
      const b = second[pair] as number;
      const flow = (weights[pair] as number) * ((direction[a] as number) - (direction[b] as number));
      (product[a] as number) += flow;
      (product[b] as number) -= flow;
    }
    const length = error / dot(direction, product);
    for (let move = 0; move < size; move++) {
      (solution[move] as number) += length * (direction[move] as number);
      (residual[move] as number) -= length * (product[move] as number);
    }
    const [next, last, before] = [scaled(residual), direction, error];
    error = dot(residual, next);
    direction = next.map((value, move) => value + (error / before) * (last[move] as number));
  }
  return solution;
}

/**
 * The Cholesky factor of the Laplacian with `shift` added to every entry. Its inverse is the covariance of the strengths,
 * plus 1 / (shift × size²) in every entry.
 */
export function precisionFactor(
  { size, first, second }: Contests,
  { weights }: Fit,
  onProgress?: (done: number) => void,
): { factor: Float64Array[]; shift: number } {
  const shift = (2 * sum(weights)) / size ** 2 || 1;
  const factor = Array.from({ length: size }, (_, row) => new Float64Array(row + 1).fill(shift));
  for (let pair = 0; pair < first.length; pair++) {
    const low = Math.min(first[pair] as number, second[pair] as number);
    const high = Math.max(first[pair] as number, second[pair] as number);
    const weight = weights[pair] as number;
    ((factor[high] as Float64Array)[low] as number) -= weight;
    ((factor[high] as Float64Array)[high] as number) += weight;
    ((factor[low] as Float64Array)[low] as number) += weight;
  }
  factorise(factor, onProgress);
  return { factor, shift };
}
