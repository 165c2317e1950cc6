import { add, compare, type Fraction, fraction, multiply, ONE, subtract, toNumber, ZERO } from "../exact/fraction.ts";
import { maximiseExactly } from "../exact/simplex.ts";
import { vectorOf } from "../exact/vector.ts";
import { at, dot, indices } from "../lists.ts";
import { quickSolve } from "../solver/quick-equilibrium.ts";
import type { Arithmetic } from "./series.ts";

export const FLOATS: Arithmetic<number> = {
  zero: 0,
  one: 1,
  mix: (chance, ifWon, ifLost) => chance * ifWon + (1 - chance) * ifLost,
  compare: (a, b) => a - b,
  valueOf: (matrix) => quickSolve(matrix).value,
};

export const FRACTIONS: Arithmetic<Fraction> = {
  zero: ZERO,
  one: ONE,
  mix: (chance, ifWon, ifLost) => add(ifLost, multiply(chance, subtract(ifWon, ifLost))),
  compare,
  valueOf: exactValue,
};

/** With 1 added to every chance, the most that Σy can be under (A + 1)y ≤ 1 is the reciprocal of the value. */
function exactValue(matrix: readonly (readonly Fraction[])[]): Fraction {
  const width = at(matrix, 0).length;
  const rows = matrix.map((row) => vectorOf(row.map((chance) => add(chance, ONE))));
  const program = { width, rows: rows.map(({ tops }) => tops), bounds: rows.map(({ bottom }) => bottom) };
  // Floats guess which moves are in play, since each exact pivot is dear.
  const floats = matrix.map((row) => row.map(toNumber));
  const { columns } = quickSolve(floats);
  const played = indices(width).filter((column) => at(columns, column) > 1e-12);
  const bySlack = indices(floats.length).sort((a, b) => dot(at(floats, a), columns) - dot(at(floats, b), columns));
  const guess = new Set([...played, ...bySlack.slice(0, floats.length - played.length).map((row) => width + row)]);
  const { tops, bottom } = maximiseExactly(
    program,
    indices(width).map(() => 1n),
    guess,
  ).values;
  return subtract(
    fraction(
      bottom,
      tops.slice(0, width).reduce((a, b) => a + b),
    ),
    ONE,
  );
}
