import { expect, test } from "vitest";
import { formatExact, fromNumber, parseExact } from "./decimal.ts";
import { formatFraction, ratio } from "./fraction.ts";
import { exactSolver } from "./linear-system.ts";
import { PRIMES } from "./modular.ts";
import { maximiseExactly } from "./simplex.ts";
import { entry } from "./vector.ts";

const big = (rows) => rows.map((row) => row.map(BigInt));
const shown = (vector, count) => Array.from({ length: count }, (_, index) => formatFraction(entry(vector, index)));

test("the inverse of a Hilbert matrix has its published first column", () => {
  const hilbert = [0, 1, 2, 3, 4].map((row) => [1, 2, 3, 4, 5].map((column) => 2520 / (row + column)));
  expect(shown(exactSolver(big(hilbert))([2520n, 0n, 0n, 0n, 0n]), 5)).toEqual(["25", "-300", "1050", "-1400", "630"]);
});

test("a matrix is singular only if it is, not because a prime divides it", () => {
  expect(
    exactSolver(
      big([
        [1, 2],
        [2, 4],
      ]),
    ),
  ).toBeUndefined();
  expect(shown(exactSolver(big([[PRIMES[0]]]))([-2n]), 1)).toEqual([`-2/${PRIMES[0]}`]);
});

test("Chvátal's program, on which the textbook rule cycles, is solved from every guess", () => {
  const program = {
    width: 4,
    rows: big([
      [1, -11, -5, 18],
      [1, -3, -1, 2],
      [1, 0, 0, 0],
    ]),
    bounds: [0n, 0n, 1n],
  };
  for (let bits = 0; bits < 128; bits++) {
    const guess = new Set([0, 1, 2, 3, 4, 5, 6].filter((variable) => (bits >> variable) & 1));
    expect(shown(maximiseExactly(program, [10n, -57n, -9n, -24n], guess).values, 4)).toEqual(["1", "0", "1", "0"]);
  }
});

test("a program with no solution is an error, never an answer", () => {
  expect(() => maximiseExactly({ width: 1, rows: [[1n]], bounds: [-1n] }, [1n], new Set())).toThrow("certified");
});

test("numbers keep their exact values", () => {
  expect([0.1, 1 / 3, -2.5e-7, 1e21, 0.123456789012].map((value) => formatExact(fromNumber(value)))).toEqual([
    "0.1",
    "1/3",
    "-0.00000025",
    `1${"0".repeat(21)}`,
    "0.123456789012",
  ]);
  expect(["-.5", "2/6", "1/0", "x"].map(parseExact).map((value) => value && formatFraction(value))).toEqual([
    "-1/2",
    "1/3",
    undefined,
    undefined,
  ]);
  expect(ratio(-(10n ** 400n), 4n * 10n ** 399n)).toBeCloseTo(-2.5, 14);
});
