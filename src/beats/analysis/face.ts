// The optimal mixes form a face of the program. At the certified corner, a variable whose rise loses something must
// stay at zero, so the face is what can be reached along the others: usually none, and then the mix is unique.
import type { Program } from "../exact/basis.ts";
import { bitLength, ratio } from "../exact/fraction.ts";
import { addMultiple, largestMagnitude, type Vector } from "../exact/vector.ts";
import { at, indices, sum } from "../lists.ts";
import { withProgram } from "../solver/certified.ts";
import type { Solver } from "../solver/highs.ts";
import type { Minimax } from "./minimax.ts";
import { type Range, shareRanges } from "./ranges.ts";

/** A face with more than one point. */
export interface Face {
  readonly ranges: readonly Range[];
  /** Integer vectors that span it, with perhaps more than it needs. */
  readonly directions: readonly (readonly bigint[])[];
  /** A point well inside. A variable is zero here only if it is zero all over the face. */
  readonly centre: readonly number[];
}

/** Undefined if the optimum is the only one. */
export function exploreFace(solver: Solver, minimax: Minimax, onProgress?: (done: number) => void): Face | undefined {
  const directions = freeDirections(minimax);
  if (directions.length === 0) return undefined;
  const origin = minimax.optimum.values;
  return withProgram(solver, stayingPositive(origin, directions), (maximise) => {
    if (
      maximise(directions.map(() => 1n))
        .values.tops.slice(0, directions.length)
        .every(isZero)
    )
      return undefined;

    const corners = [origin];
    const highest = (variables: readonly number[], sign: bigint): Vector => {
      const gains = directions.map((direction) => sign * variables.reduce((total, v) => total + at(direction, v), 0n));
      if (gains.every(isZero)) return origin;
      const corner = pointAt(origin, directions, maximise(gains).values);
      corners.push(corner);
      return corner;
    };
    const ranges = shareRanges(minimax.size, (move, sign) => highest([move], sign), onProgress);
    for (let unseen = indices(origin.tops.length); ; ) {
      unseen = unseen.filter((variable) => corners.every(({ tops }) => tops[variable] === 0n));
      const { tops } = highest(unseen, 1n);
      if (unseen.every((variable) => tops[variable] === 0n)) break;
    }
    return { ranges, directions, centre: average(corners, minimax.units) };
  });
}

function isZero(value: bigint): boolean {
  return value === 0n;
}

/** Each direction is scaled to change the shares by about 1, so that HiGHS can search the face accurately in floats. */
function freeDirections({ optimum, size }: Minimax): bigint[][] {
  const { basis, losses, values } = optimum;
  const basic = basis.basic;
  const free = indices(losses.tops.length).filter((variable) => losses.tops[variable] === 0n && !basic.has(variable));
  const directions = free.map((variable) => basis.direction(variable).tops);
  const lengths = directions.map((tops) => bitLength(largestMagnitude(tops.slice(0, size))));
  const longest = Math.max(bitLength(values.bottom), ...lengths);
  return directions.map((tops, index) => tops.map((top) => top << BigInt(longest - at(lengths, index))));
}

function stayingPositive(origin: Vector, directions: readonly (readonly bigint[])[]): Program {
  const falling = indices(origin.tops.length).filter((variable) => directions.some((tops) => at(tops, variable) < 0n));
  return {
    width: directions.length,
    rows: falling.map((variable) => directions.map((tops) => -at(tops, variable))),
    bounds: falling.map((variable) => at(origin.tops, variable)),
  };
}

function pointAt(origin: Vector, directions: readonly (readonly bigint[])[], steps: Vector): Vector {
  const tops = origin.tops.map((top) => top * steps.bottom);
  for (const [index, direction] of directions.entries()) addMultiple(tops, direction, at(steps.tops, index));
  return { tops, bottom: origin.bottom * steps.bottom };
}

function average(corners: readonly Vector[], units: readonly bigint[]): number[] {
  return units.map((unit, variable) => {
    const values = corners.map(({ tops, bottom }) => ratio(at(tops, variable), bottom * unit));
    return sum(values) / corners.length;
  });
}
