import { at, dot, indexOfLargest, indices, subtractMultiple, sum, tabulate } from "../lists.ts";

const EPSILON = 1e-11;

/** The value of a game to the row player, and a best mix for each side. */
export interface QuickSolution {
  readonly value: number;
  readonly rows: number[];
  readonly columns: number[];
}

/**
 * Solves a game in floats. A search tries hundreds of thousands of small charts, and this bare tableau takes less time
 * than a call into HiGHS.
 */
export function quickSolve(payoffs: readonly ArrayLike<number>[]): QuickSolution {
  const [height, width] = [payoffs.length, at(payoffs, 0).length];
  const widest = widestOf(payoffs);
  const cells = new Float64Array((height + 1) * (width + 1)).fill(1);
  const rows = [...payoffs, []].map((row, index) => {
    const line = cells.subarray(index * (width + 1), (index + 1) * (width + 1));
    for (let column = 0; column < row.length; column++) line[column] = 2 + (row[column] as number) / widest;
    return line;
  });
  const gains = at(rows, height).subarray(0, width);
  // A column's move is labelled by its index, and a row's by the complement of its index.
  const columnLabels = indices(width);
  const rowLabels = payoffs.map((_, row) => ~row);

  for (let pivots = 0; pivots < 5 * (width + height); pivots++) {
    const column = indexOfLargest(gains);
    if (at(gains, column) <= EPSILON) break;
    const row = limitingRow(rows, column);
    exchange(rows, row, column);
    [columnLabels[column], rowLabels[row]] = [at(rowLabels, row), at(columnLabels, column)];
  }
  const weights = tabulate(width, (move) => rows[rowLabels.indexOf(move)]?.[width] ?? 0);
  const total = sum(weights);
  return {
    value: (1 / total - 2) * widest,
    rows: payoffs.map((_, row) => Math.max(0, -(gains[columnLabels.indexOf(~row)] ?? 0)) / total),
    columns: weights.map((weight) => weight / total),
  };
}

/** Some equilibrium of a symmetric game, or undefined if rounding has spoilt it by more than `slack`. */
export function quickEquilibrium(payoffs: readonly ArrayLike<number>[], slack = EPSILON): number[] | undefined {
  const [mix, widest] = [quickSolve(payoffs).columns, widestOf(payoffs)];
  return payoffs.every((row, move) => at(mix, move) > -slack && dot(row, mix) < slack * widest) ? mix : undefined;
}

function widestOf(payoffs: readonly ArrayLike<number>[]): number {
  let widest = 0;
  for (const row of payoffs) {
    for (let column = 0; column < row.length; column++) widest = Math.max(widest, Math.abs(row[column] as number));
  }
  return widest || 1;
}

function limitingRow(rows: readonly Float64Array[], column: number): number {
  const [size, last] = [rows.length - 1, at(rows, 0).length - 1];
  let found = 0;
  let least = Infinity;
  for (let index = 0; index < size; index++) {
    const row = rows[index] as Float64Array;
    const room = (row[last] as number) / (row[column] as number);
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
