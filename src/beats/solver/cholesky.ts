import { at, partialDot } from "../lists.ts";

/** Added to the diagonal, so that a direction in which nothing changes gets no step instead of an endless one. */
const RIDGE = 1e-13;

/** Solves a symmetric system with no negative eigenvalue. It reads and overwrites the lower triangle. */
export function solveSymmetric(rows: readonly Float64Array[], right: ArrayLike<number>): Float64Array {
  const solution = new Float64Array(rows.length);
  for (const [index, row] of rows.entries()) {
    for (let column = 0; column < index; column++) {
      const above = at(rows, column);
      row[column] = ((row[column] as number) - partialDot(row, above, 0, column)) / (above[column] as number);
    }
    const diagonal = at(row, index);
    row[index] = Math.sqrt(Math.max(diagonal - partialDot(row, row, 0, index), 0) + RIDGE * (1 + diagonal));
    solution[index] = (at(right, index) - partialDot(row, solution, 0, index)) / at(row, index);
  }
  for (let index = rows.length - 1; index >= 0; index--) {
    const row = at(rows, index);
    const value = at(solution, index) / at(row, index);
    solution[index] = value;
    for (let column = 0; column < index; column++) {
      solution[column] = (solution[column] as number) - value * (row[column] as number);
    }
  }
  return solution;
}
