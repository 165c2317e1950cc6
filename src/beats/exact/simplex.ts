// The simplex method in integers. Given the floating-point solver's corner, it nearly always just confirms it; where
// margins are too fine or payoffs too far apart for floats, it pivots on from there to the true optimum.
import { ParlourError } from "../../core/errors.ts";
import { at } from "../lists.ts";
import { Basis, type Program } from "./basis.ts";
import { type Vector, zeros } from "./vector.ts";

/** A corner with its proof: no value and no loss is below zero. */
export interface Optimum {
  readonly basis: Basis;
  readonly values: Vector;
  readonly losses: Vector;
}

/** Maximises `gains`·x over a program that is feasible and bounded, starting from a guess at the basic variables. */
export function maximiseExactly(program: Program, gains: readonly bigint[], guess: ReadonlySet<number>): Optimum {
  const slacks = new Set(program.rows.map((_, row) => program.width + row));
  let basis = Basis.of(program, guess) ?? Basis.of(program, slacks) ?? fail();
  let values = basis.values();
  if (values.tops.some((value) => value < 0n)) {
    basis = makeFeasible(basis, gains);
    values = basis.values();
  }
  for (let stalled = false; ; values = basis.values()) {
    const losses = basis.losses(gains);
    const entering = negativeEntry(losses, stalled);
    if (entering === undefined) return { basis, values, losses };
    const leaving = firstToReachZero(values, basis.direction(entering));
    stalled = values.tops[leaving] === 0n;
    basis = pivot(basis, entering, leaving);
  }
}

/** The dual simplex method. The gains are first adjusted so that the starting corner is optimal, as that method needs. */
function makeFeasible(start: Basis, gains: readonly bigint[]): Basis {
  const bentGains = start.losses(gains).tops.map((loss) => (loss > 0n ? -loss : 0n));
  let basis = start;
  for (let stalled = false; ; ) {
    const leaving = negativeEntry(basis.values(), stalled);
    if (leaving === undefined) return basis;
    const losses = basis.losses(bentGains);
    const entering = firstToReachZero(losses, basis.losses(zeros(bentGains.length).with(leaving, 1n)));
    stalled = losses.tops[entering] === 0n;
    basis = pivot(basis, entering, leaving);
  }
}

/** The most negative entry, or while pivots gain nothing the first, which is Bland's rule against cycling. */
function negativeEntry({ tops }: Vector, stalled: boolean): number | undefined {
  let found: number | undefined;
  for (const [index, value] of tops.entries()) {
    if (value < 0n && (found === undefined || (!stalled && value < at(tops, found)))) found = index;
  }
  return found;
}

function firstToReachZero({ tops: levels }: Vector, { tops: rates }: Vector): number {
  let found: number | undefined;
  for (const [index, rate] of rates.entries()) {
    if (rate >= 0n) continue;
    if (found === undefined || at(levels, index) * at(rates, found) > at(levels, found) * rate) found = index;
  }
  return found ?? fail();
}

function pivot(basis: Basis, entering: number, leaving: number): Basis {
  const basic = basis.basic.add(entering);
  basic.delete(leaving);
  return Basis.of(basis.program, basic) ?? fail();
}

function fail(): never {
  throw new ParlourError("solver-failed", "The answer could not be certified. This is a bug: please report the chart.");
}
