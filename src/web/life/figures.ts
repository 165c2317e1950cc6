import type { Bounds } from "../../life/index.ts";
import { sidesOf } from "./shapes.ts";

/** The longest figure that fits in a line of the readout. */
const MOST_DIGITS = 15;

/** For numbers of any size, where `Math.log2` would see infinity. */
export function log2(value: bigint): number {
  const spare = Math.max(0, value.toString(16).length * 4 - 64);
  return Math.log2(Number(value >> BigInt(spare))) + spare;
}

export function exactly(value: bigint | number): string {
  return value.toLocaleString("en-GB");
}

/** Exact while it is short, and otherwise its first digits, as in 1.66e29. */
export function briefly(value: bigint, mostDigits = MOST_DIGITS): string {
  const digits = String(value < 0n ? -value : value);
  if (digits.length <= mostDigits) return exactly(value);
  return `${value < 0n ? "-" : ""}${digits[0]}.${digits.slice(1, 3)}e${digits.length - 1}`;
}

export function describeSides(bounds: Bounds): string {
  const { width, height } = sidesOf(bounds);
  return `${briefly(width, 9)} × ${briefly(height, 9)}`;
}
