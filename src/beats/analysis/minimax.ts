import type { Program } from "../exact/basis.ts";
import { absolute, compare, type Fraction, fraction, multiply, ONE, subtract, toNumber } from "../exact/fraction.ts";
import type { Optimum } from "../exact/simplex.ts";
import { entry, vectorOf } from "../exact/vector.ts";
import { at, tabulate } from "../lists.ts";
import { withProgram } from "../solver/certified.ts";
import type { Solver } from "../solver/highs.ts";

/** What each row earns against each column. */
export type Payoffs = readonly (readonly Fraction[])[];

/**
 * A mix of the columns that holds every row to the game's value, with its proof. The variables are the columns'
 * shares, two that do not vary among such mixes, and between those how far each row falls short of the value.
 */
export interface Minimax {
  readonly value: Fraction;
  readonly optimum: Optimum;
  /** How many columns there are. */
  readonly size: number;
  /** What each variable must be divided by to be a share or a payoff. */
  readonly units: readonly bigint[];
}

export function shortfallVariable({ size }: Minimax, row: number): number {
  return size + 1 + row;
}

/**
 * With `reach` above the size of the value v, this maximises u - Σp subject to Ap + reach·u ≤ reach and Σp ≥ 1,
 * whose optimum has Σp = 1 and u = 1 - v/reach. The usual shift of every payoff would drown fine margins.
 */
export function solveMinimax(solver: Solver, payoffs: Payoffs, symmetric: boolean): Minimax {
  const size = at(payoffs, 0).length;
  const reach = symmetric ? typicalSize(payoffs) : multiply(fraction(2n), largestSize(payoffs));
  const rows = payoffs.map((row) => vectorOf([...row, reach]));
  const minusOnes = tabulate(size, () => -1n);
  const program: Program = {
    width: size + 1,
    rows: [...rows.map(({ tops }) => tops), [...minusOnes, 0n]],
    bounds: [...rows.map(({ tops }) => at(tops, size)), -1n],
  };
  const optimum = withProgram(solver, program, (maximise) => maximise([...minusOnes, 1n]));
  const value = multiply(reach, subtract(ONE, entry(optimum.values, size)));
  const units = [...tabulate(size + 1, () => 1n), ...rows.map(({ bottom }) => bottom), 1n];
  return { value, optimum, size, units };
}

function largestSize(payoffs: Payoffs): Fraction {
  const sizes = payoffs.flat().filter(({ top }) => top !== 0n);
  return sizes.length === 0 ? ONE : sizes.map(absolute).reduce((a, b) => (compare(a, b) < 0 ? b : a));
}

/** The median of a sample, so that one huge payoff does not set the scale for the rest. */
function typicalSize(payoffs: Payoffs): Fraction {
  const sample = payoffs.flatMap((row) => row.filter(({ top }) => top !== 0n).slice(0, 3)).map(absolute);
  return sample.sort((a, b) => toNumber(a) - toNumber(b))[sample.length >> 1] ?? ONE;
}
