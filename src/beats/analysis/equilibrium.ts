import { compare, type Fraction, toNumber, ZERO } from "../exact/fraction.ts";
import { entries } from "../exact/vector.ts";
import { at, tabulate } from "../lists.ts";
import type { Solver } from "../solver/highs.ts";
import { firstCopies } from "./copies.ts";
import { exploreFace } from "./face.ts";
import { faceAxes } from "./face-axes.ts";
import { maximiseEntropy } from "./max-entropy.ts";
import { type Minimax, type Payoffs, shortfallVariable, solveMinimax } from "./minimax.ts";
import type { Range } from "./ranges.ts";

/** The best mixes of the columns, and how the rows fare against the one with most entropy. */
export interface Equilibrium {
  readonly value: Fraction;
  readonly unique: boolean;
  readonly shares: readonly number[];
  readonly ranges: readonly Range[];
  /** How much less than the value each row earns. */
  readonly shortfalls: readonly number[];
  fallsShortByMore(row: number, tolerance: Fraction): boolean;
}

/** The search for most entropy is numerical, and good to about this many digits. */
const DIGITS = 12;

/** Moves that are copies of each other are solved as one, and then split its share. */
export function findEquilibrium(
  solver: Solver,
  payoffs: Payoffs,
  symmetric: boolean,
  onProgress?: (done: number) => void,
): Equilibrium {
  const firsts = firstCopies(at(payoffs, 0).map((_, column) => payoffs.map((row) => at(row, column))));
  const kept = [...new Set(firsts)];
  const places = firsts.map((first) => kept.indexOf(first));
  const copies = kept.map((first) => firsts.filter((other) => other === first).length);
  const rows = symmetric ? kept.map((row) => at(payoffs, row)) : payoffs;
  const distinct = rows.map((row) => kept.map((column) => at(row, column)));
  const merged = solveDistinct(solver, distinct, symmetric, copies, onProgress);
  const rowOf = (row: number): number => (symmetric ? at(places, row) : row);
  return {
    value: merged.value,
    unique: merged.unique && merged.ranges.every(({ most }, place) => copies[place] === 1 || most.top === 0n),
    shares: places.map((place) => at(merged.shares, place) / at(copies, place)),
    ranges: places.map((place) => ({ ...at(merged.ranges, place), ...(copies[place] !== 1 && { least: ZERO }) })),
    shortfalls: payoffs.map((_, row) => at(merged.shortfalls, rowOf(row))),
    fallsShortByMore: (row, tolerance) => merged.fallsShortByMore(rowOf(row), tolerance),
  };
}

/** `copies` says how many moves each column stands for. */
function solveDistinct(
  solver: Solver,
  payoffs: Payoffs,
  symmetric: boolean,
  copies: readonly number[],
  onProgress?: (done: number) => void,
): Equilibrium {
  const minimax = solveMinimax(solver, payoffs, symmetric);
  const face = exploreFace(solver, minimax, onProgress);
  if (!face) return onlyEquilibrium(minimax, payoffs.length);

  const point = maximiseEntropy(face.centre, faceAxes(face, minimax), copies).map(tidy);
  const shortfalls = payoffs.map((_, row) => at(point, shortfallVariable(minimax, row)));
  return {
    value: minimax.value,
    unique: false,
    shares: face.ranges.map((range, move) => clamp(at(point, move), range)),
    ranges: face.ranges,
    shortfalls,
    fallsShortByMore: (row, tolerance) => at(shortfalls, row) > toNumber(tolerance) * (1 + 1e-9),
  };
}

function onlyEquilibrium(minimax: Minimax, rows: number): Equilibrium {
  const { values } = minimax.optimum;
  const shares = entries(values, minimax.size);
  const shortfalls = tabulate(rows, (row) => {
    const variable = shortfallVariable(minimax, row);
    return { top: at(values.tops, variable), bottom: values.bottom * at(minimax.units, variable) };
  });
  return {
    value: minimax.value,
    unique: true,
    shares: shares.map(toNumber),
    ranges: shares.map((share) => ({ least: share, most: share })),
    shortfalls: shortfalls.map(toNumber),
    fallsShortByMore: (row, tolerance) => compare(at(shortfalls, row), tolerance) > 0,
  };
}

function tidy(value: number): number {
  return Number(value.toPrecision(DIGITS));
}

function clamp(share: number, { least, most }: Range): number {
  return Math.max(toNumber(least), Math.min(toNumber(most), share));
}
