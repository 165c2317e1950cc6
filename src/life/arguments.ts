// Checks on what callers pass in, since a fraction or a stray NaN would otherwise give a wrong answer in silence.
import { badArgument } from "../core/arguments.ts";
import type { Bounds } from "./cells/bounds.ts";

/** A whole number of any size. Past 2^53 it must be a `bigint`. */
export type Integer = bigint | number;

/** A rectangle of cells, with all four edges inside it. */
export type Rectangle = { readonly [Edge in keyof Bounds]: Integer };

export { badArgument };

export function toBigInt(name: string, value: Integer): bigint {
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return BigInt(value);
  throw badArgument(name, "a whole number, given as a bigint if it is past 2^53", value);
}

export function toCount(name: string, value: Integer): bigint {
  const count = toBigInt(name, value);
  if (count < 0n) throw badArgument(name, "0 or more", value);
  return count;
}

export function inRange(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw badArgument(name, `a whole number from ${least} to ${most}`, value);
}

export function toBounds({ left, top, right, bottom }: Rectangle): Bounds {
  return {
    left: toBigInt("left", left),
    top: toBigInt("top", top),
    right: toBigInt("right", right),
    bottom: toBigInt("bottom", bottom),
  };
}
