import { type Fraction, formatFraction, toNumber } from "../exact/fraction.ts";
import { at, indices } from "../lists.ts";
import type { Solver } from "../solver/highs.ts";
import type { MoveAnalysis } from "./analysis.ts";
import { findDominators } from "./dominance.ts";
import type { Equilibrium } from "./equilibrium.ts";
import type { Range } from "./ranges.ts";

/** One player's view of a solved game. */
export interface Side {
  readonly names: readonly string[];
  /** What this player earns, with their moves as rows. */
  readonly payoffs: readonly (readonly (Fraction | null)[])[];
  readonly own: Equilibrium;
  readonly opposing: Equilibrium;
  readonly ranges: readonly Range[];
}

export function standingsOf(solver: Solver, side: Side, tolerance: Fraction): MoveAnalysis[] {
  const { names, own, opposing, ranges } = side;
  const behind = (a: number, b: number): number =>
    at(opposing.shortfalls, a) - at(opposing.shortfalls, b) || at(own.shares, b) - at(own.shares, a);
  const order = indices(names.length).sort(behind);
  const dominators = findDominators(solver, side.payoffs, order, (move) => at(opposing.shortfalls, move) > 0);
  return names.map((name, move) => {
    const { least, most } = at(ranges, move);
    return {
      name,
      rank: 1 + order.findIndex((other) => behind(other, move) === 0),
      share: at(own.shares, move),
      ...(own.unique && { exactShare: formatFraction(at(own.ranges, move).least) }),
      minShare: toNumber(least),
      maxShare: toNumber(most),
      ...((!own.unique || tolerance.top > 0n) && {
        exactMinShare: formatFraction(least),
        exactMaxShare: formatFraction(most),
      }),
      score: 0 - at(opposing.shortfalls, move),
      viable: !opposing.fallsShortByMore(move, tolerance),
      dominatedBy: at(dominators, move).map((other) => at(names, other)),
    };
  });
}
