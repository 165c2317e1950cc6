// Cholesky's method for thousands of rows. Nearly all the time goes into dot products, so each pass over two rows of the
// factor serves four vectors at once.
import { at, partialDot } from "../lists.ts";

const BLOCK = 4;

/** Overwrites the lower triangle of a positive definite matrix with its factor L, for which L Lᵀ is the matrix. */
export function factorise(rows: readonly Float64Array[], onProgress?: (done: number) => void): void {
  for (let start = 0; start < rows.length; start += BLOCK) {
    const block = rows.slice(start, start + BLOCK);
    substitute(rows, block, 0, start);
    for (const [offset, row] of block.entries()) {
      const index = start + offset;
      substitute(rows, [row], start, index, 0);
      row[index] = Math.sqrt(at(row, index) - partialDot(row, row, 0, index));
    }
    onProgress?.((start / rows.length) ** 3);
  }
}

/** The diagonal of the inverse of L Lᵀ. Each entry is the squared length of a column of the inverse of L. */
export function inverseDiagonal(factor: readonly Float64Array[], onProgress?: (done: number) => void): number[] {
  const size = factor.length;
  const diagonal: number[] = [];
  for (let start = 0; start < size; start += BLOCK) {
    const units = factor
      .slice(start, start + BLOCK)
      .map((_, offset) => new Float64Array(size).fill(1, start + offset, start + offset + 1));
    substitute(factor, units, start, size);
    diagonal.push(...units.map((column) => partialDot(column, column, start, size)));
    onProgress?.(1 - (1 - start / size) ** 3);
  }
  return diagonal;
}

/** Solves Lᵀ x = vector in place. Independent normal draws come out with the inverse of L Lᵀ as their covariance. */
export function solveTransposed(factor: readonly Float64Array[], vector: Float64Array): void {
  for (let index = factor.length - 1; index >= 0; index--) {
    const row = at(factor, index);
    const value = at(vector, index) / at(row, index);
    vector[index] = value;
    for (let column = 0; column < index; column++)
      vector[column] = (vector[column] as number) - value * (row[column] as number);
  }
}

/** Forward substitution of entries `from` to `to`, in vectors that are zero before `first`. */
function substitute(
  factor: readonly Float64Array[],
  vectors: readonly Float64Array[],
  from: number,
  to: number,
  first = from,
): void {
  let index = from;
  if (vectors.length === BLOCK)
    for (; index + 1 < to; index += 2) substituteTwo(at(factor, index), at(factor, index + 1), vectors, first, index);
  for (; index < to; index++) {
    const row = at(factor, index);
    for (const vector of vectors)
      vector[index] = (at(vector, index) - partialDot(row, vector, first, index)) / at(row, index);
  }
}

function substituteTwo(
  upper: Float64Array,
  lower: Float64Array,
  vectors: readonly Float64Array[],
  first: number,
  index: number,
): void {
  const [a, b, c, d] = vectors as [Float64Array, Float64Array, Float64Array, Float64Array];
  let [ua, ub, uc, ud] = [0, 0, 0, 0];
  let [la, lb, lc, ld] = [0, 0, 0, 0];
  for (let column = first; column < index; column++) {
    const u = upper[column] as number;
    const l = lower[column] as number;
    const w = a[column] as number;
    const x = b[column] as number;
    const y = c[column] as number;
    const z = d[column] as number;
    ua += u * w;
    ub += u * x;
    uc += u * y;
    ud += u * z;
    la += l * w;
    lb += l * x;
    lc += l * y;
    ld += l * z;
  }
  finish(a, upper, lower, index, ua, la);
  finish(b, upper, lower, index, ub, lb);
  finish(c, upper, lower, index, uc, lc);
  finish(d, upper, lower, index, ud, ld);
}

function finish(
  vector: Float64Array,
  upper: Float64Array,
  lower: Float64Array,
  index: number,
  above: number,
  below: number,
): void {
  const value = ((vector[index] as number) - above) / (upper[index] as number);
  vector[index] = value;
  vector[index + 1] =
    ((vector[index + 1] as number) - below - (lower[index] as number) * value) / (lower[index + 1] as number);
}
