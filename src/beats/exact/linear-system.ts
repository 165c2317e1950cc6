// Dixon's method: factor the matrix once modulo a prime, get the solution's base-p digits one at a time, and read
// fractions off them. Elimination over big integers would cost a hundred times as much at 300 moves.
import { at, partialDot, tabulate } from "../lists.ts";
import { bitLength, magnitude } from "./fraction.ts";
import { modularSolver, PRIMES } from "./modular.ts";
import { integerDot, type Vector, zeros } from "./vector.ts";

type Matrix = readonly (readonly bigint[])[];

export type ExactSolver = (right: readonly bigint[]) => Vector;

/** An exact solver for a square integer matrix, or undefined if it is singular. */
export function exactSolver(matrix: Matrix): ExactSolver | undefined {
  for (const prime of PRIMES) {
    const digits = matrix.map((row) => digitsOf(row, BigInt(prime)));
    const lowest = digits.map((planes) => at(planes, 0).slice());
    const solveModular = modularSolver(lowest, prime);
    if (solveModular) return (right) => lift({ matrix, digits, base: BigInt(prime), solveModular }, right);
  }
  return undefined;
}

/** A row's base-p digits, as one plane for each power of p. */
function digitsOf(row: readonly bigint[], base: bigint): Float64Array[] {
  const planes = [new Float64Array(row.length)];
  row.forEach((value, column) => {
    for (let rest = value, power = 0; rest !== 0n; rest /= base, power++) {
      planes[power] ??= new Float64Array(row.length);
      (planes[power] as Float64Array)[column] = Number(rest % base);
    }
  });
  return planes;
}

interface Factored {
  readonly matrix: Matrix;
  readonly digits: readonly (readonly Float64Array[])[];
  readonly base: bigint;
  solveModular(right: readonly number[]): Float64Array;
}

function lift({ matrix, digits, base, solveModular }: Factored, right: readonly bigint[]): Vector {
  const residues = zeros(right.length);
  let rest = right;
  let modulus = 1n;
  for (let count = 1, nextTry = 2; ; count++) {
    const digit = solveModular(rest.map((value) => Number(value % base)));
    for (let index = 0; index < digit.length; index++) {
      residues[index] = (residues[index] as bigint) + BigInt(digit[index] as number) * modulus;
    }
    rest = rest.map((value, row) => (value - productOf(at(digits, row), digit, base)) / base);
    modulus *= base;
    if (count < nextTry) continue;
    nextTry = Math.ceil(1.5 * count);
    const guess = reconstruct(residues, modulus);
    if (guess && matrix.every((row, index) => integerDot(row, guess.tops) === at(right, index) * guess.bottom)) {
      return guess;
    }
  }
}

function productOf(planes: readonly Float64Array[], digit: Float64Array, base: bigint): bigint {
  let total = 0n;
  for (let power = planes.length - 1; power >= 0; power--) {
    total = total * base + BigInt(partialDot(planes[power] as Float64Array, digit, 0, digit.length));
  }
  return total;
}

/** The small fractions that have these residues, if enough digits are in. */
function reconstruct(residues: readonly bigint[], modulus: bigint): Vector | undefined {
  const bound = 1n << BigInt((bitLength(modulus) >> 1) - 4);
  let bottom = 1n;
  const topAt = (index: number): bigint => {
    const top = (at(residues, index) * bottom) % modulus;
    return 2n * top > modulus ? top - modulus : top;
  };
  for (let index = 0; index < residues.length; index++) {
    const top = topAt(index);
    if (magnitude(top) > bound) bottom *= bottomOf(magnitude(top), modulus, bound);
    if (bottom > bound) return undefined;
  }
  return { tops: tabulate(residues.length, topAt), bottom };
}

/** Euclid's algorithm, stopped half way. */
function bottomOf(residue: bigint, modulus: bigint, bound: bigint): bigint {
  let [larger, smaller, previous, bottom] = [modulus, residue, 0n, 1n];
  while (smaller > bound) {
    const quotient = larger / smaller;
    [larger, smaller, previous, bottom] = [smaller, larger - quotient * smaller, bottom, previous - quotient * bottom];
  }
  return magnitude(bottom);
}
