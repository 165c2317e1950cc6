import { at } from "../lists.ts";
import { type Fraction, fraction, gcd, lcm, magnitude } from "./fraction.ts";

/** Fractions over one positive bottom, not reduced: sums and signs then need no division. */
export interface Vector {
  readonly tops: readonly bigint[];
  readonly bottom: bigint;
}

export function vectorOf(values: readonly Fraction[]): Vector {
  let bottom = 1n;
  for (const value of values) bottom = lcm(bottom, value.bottom);
  return { tops: values.map((value) => value.top * (bottom / value.bottom)), bottom };
}

export function entry({ tops, bottom }: Vector, index: number): Fraction {
  return fraction(at(tops, index), bottom);
}

/** The first entries, reduced. A factor that any of them shares with the bottom is in their product, found once. */
export function entries({ tops, bottom }: Vector, count: number): Fraction[] {
  const wanted = tops.slice(0, count);
  const shared = gcd(
    bottom,
    wanted.reduce((product, top) => (top === 0n ? product : (product * top) % bottom), 1n),
  );
  return wanted.map((top) => {
    const divisor = top === 0n ? bottom : gcd(top, shared);
    return { top: top / divisor, bottom: bottom / divisor };
  });
}

export function integerDot(left: readonly bigint[], right: readonly bigint[]): bigint {
  let total = 0n;
  for (let index = 0; index < right.length; index++) {
    const factor = right[index] as bigint;
    if (factor !== 0n) total += (left[index] as bigint) * factor;
  }
  return total;
}

/** Adds a multiple of `source` to the start of `target`, in place. */
export function addMultiple(target: bigint[], source: readonly bigint[], factor: bigint): void {
  if (factor === 0n) return;
  for (let index = 0; index < source.length; index++) {
    const value = source[index] as bigint;
    if (value !== 0n) target[index] = (target[index] as bigint) + value * factor;
  }
}

export function largestMagnitude(values: readonly bigint[]): bigint {
  let largest = 0n;
  let smallest = 0n;
  for (const value of values) {
    if (value > largest) largest = value;
    else if (value < smallest) smallest = value;
  }
  return largest > -smallest ? largest : magnitude(smallest);
}

export function zeros(length: number): bigint[] {
  return new Array<bigint>(length).fill(0n);
}
