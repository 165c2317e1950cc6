import { at, dot, indexOfLargest, subtractMultiple, sum } from "../lists.ts";

const EPSILON = 1e-11;

/**
 * Some equilibrium of a symmetric game, in floats, or undefined if rounding spoils it. A search tries hundreds of
 * thousands of small charts, and this bare tableau takes less time than a call into HiGHS.
 */
export function quickEquilibrium(payoffs: readonly (readonly number[])[]): number[] | undefined {
  const size = payoffs.length;
  const widest = Math.max(...payoffs.map((row) => Math.max(...row))) || 1;
  const cells = new Float64Array((size + 1) * (size + 1)).fill(1);
  const rows = [...payoffs, []].map((row, index) => {
    const line = cells.subarray(index * (size + 1), (index + 1) * (size + 1));
    for (let column = 0; column < row.length; column++) line[column] = 2 + (row[column] as number) / widest;
    return line;
  });
  const gains = at(rows, size).subarray(0, size);
  const columnLabels = payoffs.map((_, move) => move);
  const rowLabels = payoffs.map(() => -1);

  for (let pivots = 0; pivots < 10 * size; pivots++) {
    const column = indexOfLargest(gains);
    if (at(gains, column) <= EPSILON) break;
    const row = limitingRow(rows, column);
    exchange(rows, row, column);
    [columnLabels[column], rowLabels[row]] = [at(rowLabels, row), at(columnLabels, column)];
  }
  const weights = payoffs.map((_, move) => rows[rowLabels.indexOf(move)]?.[size] ?? 0);
  const total = sum(weights);
  const mix = weights.map((weight) => weight / total);
  const isSound = payoffs.every((row, move) => at(mix, move) > -EPSILON && dot(row, mix) < EPSILON * widest);
  return isSound ? mix : undefined;
}

function limitingRow(rows: readonly Float64Array[], column: number): number {
  const size = rows.length - 1;
  let found = 0;
  let least = Infinity;
  for (let index = 0; index < size; index++) {
    const row = rows[index] as Float64Array;
    const room = (row[size] as number) / (row[column] as number);
    if ((row[column] as number) <= EPSILON || room >= least) continue;
    found = index;
    least = room;
  }
  return found;
}

function exchange(rows: readonly Float64Array[], pivotAt: number, column: number): void {
  const pivot = at(rows, pivotAt);
  const divisor = pivot[column] as number;
  pivot[column] = 1;
  for (let index = 0; index < pivot.length; index++) pivot[index] = (pivot[index] as number) / divisor;
  for (const row of rows) {
    if (row === pivot) continue;
    const factor = row[column] as number;
    row[column] = 0;
    subtractMultiple(row, pivot, factor);
  }
}
