// Arithmetic modulo a prime below 2^20, held in floats. A product is below 2^40, so thousands of them add up
// exactly, and the inner loops need no reduction.
import { at, indices, partialDot, subtractMultiple } from "../lists.ts";

export const PRIMES: readonly number[] = [1048573, 1048571, 1048559, 1048549, 1048517, 1048507, 1048447, 1048433];

export function reduce(value: number, prime: number): number {
  return value - Math.floor(value / prime) * prime;
}

/** Factors a square matrix in place, and returns a solver for it. Undefined if it is singular modulo the prime. */
export function modularSolver(
  rows: Float64Array[],
  prime: number,
): ((right: readonly number[]) => Float64Array) | undefined {
  const size = rows.length;
  const order = indices(size);
  const inverses = new Float64Array(size);
  for (let step = 0; step < size; step++) {
    const found = rows.findIndex((row, index) => index >= step && reduce(at(row, step), prime) !== 0);
    if (found < 0) return undefined;
    swap(rows, step, found);
    swap(order, step, found);
    const pivot = at(rows, step);
    for (let column = step; column < size; column++) pivot[column] = reduce(pivot[column] as number, prime);
    inverses[step] = inverse(at(pivot, step), prime);
    for (const row of rows.slice(step + 1)) {
      const factor = reduce(reduce(row[step] as number, prime) * (inverses[step] as number), prime);
      row[step] = factor;
      if (factor !== 0) subtractMultiple(row, pivot, factor, step + 1);
    }
  }

  return (right) => {
    const solution = new Float64Array(size);
    for (let step = 0; step < size; step++) {
      solution[step] = reduce(at(right, at(order, step)) - partialDot(at(rows, step), solution, 0, step), prime);
    }
    for (let step = size - 1; step >= 0; step--) {
      const rest = (solution[step] as number) - partialDot(at(rows, step), solution, step + 1, size);
      solution[step] = reduce(reduce(rest, prime) * (inverses[step] as number), prime);
    }
    return solution;
  };
}

function swap<Item>(list: Item[], first: number, second: number): void {
  [list[first], list[second]] = [at(list, second), at(list, first)];
}

/** By Fermat's little theorem. */
function inverse(value: number, prime: number): number {
  let result = 1;
  let base = value;
  for (let exponent = prime - 2; exponent > 0; exponent >>= 1) {
    if (exponent & 1) result = reduce(result * base, prime);
    base = reduce(base * base, prime);
  }
  return result;
}
