import { badArgument, inRange } from "../arguments.ts";

export function whole(name: string, value: number): number {
  if (!Number.isSafeInteger(value)) throw badArgument(name, "a whole number below 2^53", value);
  // Adding zero turns -0 into 0.
  return value + 0;
}

export function side(name: string, value: number): number {
  return inRange(name, value, 1, Number.MAX_SAFE_INTEGER);
}

/** The value brought into 0 to size - 1. A size of 0 is endless. */
export function wrapped(value: number, size: number): number {
  return size === 0 ? value : ((value % size) + size) % size;
}
