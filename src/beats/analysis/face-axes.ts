import { gcd, ratio } from "../exact/fraction.ts";
import { largestMagnitude } from "../exact/vector.ts";
import { at, indexOfLargest, indices } from "../lists.ts";
import type { Face } from "./face.ts";
import type { Minimax } from "./minimax.ts";

type Direction = readonly bigint[];

/** An axis is kept as it is if it alone moves some variable, by at least this part of its largest change. */
const GOOD_PIVOT = 1e-3;

/**
 * Axes for moving about a face in floats. Each gives every variable's change as a part of its value at the centre.
 * They are chosen in exact arithmetic, so Newton's method works even on a face a billion times longer than it is wide.
 */
export function faceAxes({ directions, centre }: Face, { size, units }: Minimax): Float64Array[] {
  let remaining = directions;
  for (const variable of indices(centre.length).filter((index) => centre[index] === 0)) {
    const pivot = remaining.find((direction) => direction[variable] !== 0n);
    if (pivot) remaining = eliminate(remaining, pivot, variable);
  }

  const axes: Float64Array[] = [];
  for (let pivot = remaining[0]; pivot; pivot = remaining[0]) {
    const length = largestMagnitude(pivot.slice(0, size));
    const changes = pivot.map((top, index) => ratio(top, length * at(units, index)) / (at(centre, index) || 1));
    const largest = indexOfLargest(changes.map(Math.abs));
    const axis = Float64Array.from(changes, (change) => change / at(changes, largest));
    const others = remaining.slice(1);
    const hasOwnVariable = axis.some(
      (change, index) => Math.abs(change) >= GOOD_PIVOT && others.every((other) => other[index] === 0n),
    );
    remaining = hasOwnVariable ? others : eliminate(remaining, pivot, largest);
    axes.push(axis);
  }
  return axes;
}

/** The other directions, each mixed with the pivot so that it leaves the variable alone. */
function eliminate(directions: readonly Direction[], pivot: Direction, variable: number): Direction[] {
  return directions
    .filter((direction) => direction !== pivot)
    .map((direction) => {
      if (direction[variable] === 0n) return direction;
      const mixed = direction.map(
        (top, index) => top * at(pivot, variable) - at(pivot, index) * at(direction, variable),
      );
      const divisor = mixed.reduce((common, top) => gcd(top, common), 0n);
      return mixed.map((top) => top / divisor);
    });
}
