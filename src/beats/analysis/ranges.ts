import type { Program } from "../exact/basis.ts";
import { type Fraction, ZERO } from "../exact/fraction.ts";
import { entry, type Vector, vectorOf } from "../exact/vector.ts";
import { at, tabulate } from "../lists.ts";
import { withProgram } from "../solver/certified.ts";
import type { Solver } from "../solver/highs.ts";
import type { Payoffs } from "./minimax.ts";

export interface Range {
  readonly least: Fraction;
  readonly most: Fraction;
}

/** Each move's least and most share, given a search for the mix that maximises `sign` times one share. */
export function shareRanges(
  size: number,
  extreme: (move: number, sign: bigint) => Vector,
  onProgress?: (done: number) => void,
): Range[] {
  const seenAtZero = new Set<number>();
  const search = (move: number, sign: bigint): Fraction => {
    const mix = extreme(move, sign);
    for (let other = 0; other < size; other++) if (mix.tops[other] === 0n) seenAtZero.add(other);
    return entry(mix, move);
  };
  const most = tabulate(size, (move) => {
    onProgress?.(move / size / 2);
    return search(move, 1n);
  });
  return tabulate(size, (move) => {
    onProgress?.((size + move) / size / 2);
    return { least: seenAtZero.has(move) ? ZERO : search(move, -1n), most: at(most, move) };
  });
}

/** The ranges over all mixes of the columns against which no row earns more than `ceiling`. */
export function rangesUnder(
  solver: Solver,
  payoffs: Payoffs,
  ceiling: Fraction,
  onProgress?: (done: number) => void,
): Range[] {
  const size = at(payoffs, 0).length;
  const rows = payoffs.map((row) => vectorOf([...row, ceiling]).tops);
  const program: Program = {
    width: size,
    rows: [...rows.map((row) => row.slice(0, size)), tabulate(size, () => 1n), tabulate(size, () => -1n)],
    bounds: [...rows.map((row) => at(row, size)), 1n, -1n],
  };
  return withProgram(solver, program, (maximise) => {
    const extreme = (move: number, sign: bigint): Vector =>
      maximise(tabulate(size, (other) => (other === move ? sign : 0n))).values;
    return shareRanges(size, extreme, onProgress);
  });
}
