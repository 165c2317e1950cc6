import { compare, type Fraction, subtract, toNumber } from "../exact/fraction.ts";
import { at, indices } from "../lists.ts";
import type { Solver } from "../solver/highs.ts";
import { firstCopies } from "./copies.ts";
import { type Payoffs, solveMinimax } from "./minimax.ts";

/** Looking for a mix takes a solve for each move, which a large chart cannot spare. */
const MOST_MOVES_FOR_MIXES = 30;

/** For each row, the first in `order` that dominates it, or else rows whose mix does, or else none. */
export function findDominators(
  solver: Solver,
  payoffs: readonly (readonly (Fraction | null)[])[],
  order: readonly number[],
  fallsShort: (row: number) => boolean,
): number[][] {
  const floats = payoffs.map((row) => row.map((payoff) => (payoff ? toNumber(payoff) : Number.NaN)));
  const known = order.filter((row) => !at(payoffs, row).includes(null));
  const exact = payoffs as Payoffs;
  // Equal rows pass every test in floats, and would all be compared in fractions.
  const kinds = firstCopies(payoffs);
  const dominates = (better: number, row: number): boolean => {
    const [above, below] = [at(floats, better), at(floats, row)];
    if (
      kinds[better] === kinds[row] ||
      below.some((value, column) => (above[column] as number) < value - 1e-9 * Math.abs(value))
    ) {
      return false;
    }
    const signs = at(exact, better).map((payoff, column) => compare(payoff, at(at(exact, row), column)));
    return signs.includes(1) && !signs.includes(-1);
  };
  return payoffs.map((_, row) => {
    if (!known.includes(row)) return [];
    const single = known.find((better) => dominates(better, row));
    if (single !== undefined) return [single];
    const others = known.filter((other) => other !== row);
    const worthTrying = payoffs.length <= MOST_MOVES_FOR_MIXES && others.length > 1 && fallsShort(row);
    return worthTrying ? dominatingMix(solver, exact, row, others) : [];
  });
}

/** Solves the game in which an opponent picks the column where the row does best against a mix of the others. */
function dominatingMix(solver: Solver, payoffs: Payoffs, row: number, others: readonly number[]): number[] {
  const leads = at(payoffs, row).map((own, column) =>
    others.map((other) => subtract(own, at(at(payoffs, other), column))),
  );
  const { value, optimum } = solveMinimax(solver, leads, false);
  const used = indices(others.length).filter((index) => optimum.values.tops[index] !== 0n);
  return value.top < 0n ? used.map((index) => at(others, index)) : [];
}
