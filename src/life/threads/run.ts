import type { Problem } from "../../core/errors.ts";
import { type Integer, toCount } from "../arguments.ts";
import type { Pattern } from "../pattern.ts";
import { Universe, type UniverseOptions } from "../universe.ts";
import { type Platform, threadsOn } from "./platform.ts";

/** How `runPattern` runs. */
export interface RunOptions extends Omit<UniverseOptions, "threads"> {
  /** How many threads to use, from 1 to 64. The default is one for each core. The result never depends on it. */
  readonly threads?: number | undefined;
  /** Stops the run, whose promise then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** Called after each slice of work. */
  readonly onProgress?: ((progress: RunProgress) => void) | undefined;
}

/** How a run stands. */
export interface RunProgress {
  readonly generation: bigint;
  /** As `Universe.warnings`. */
  readonly warnings: readonly Problem[];
}

/** The work between pauses, in rough milliseconds. */
const SLICE = 12;

/** `runPattern` on a platform. */
export async function runOn(
  platform: Platform,
  pattern: Pattern,
  generations: Integer,
  { threads, signal, onProgress, ...options }: RunOptions = {},
): Promise<Pattern> {
  const universe = new Universe(pattern, { ...options, threads: threadsOn(platform, threads) });
  try {
    for (let left = toCount("The number of generations", generations); ; await platform.pause()) {
      signal?.throwIfAborted();
      left -= universe.advance(left, { budget: SLICE });
      onProgress?.({ generation: universe.generation, warnings: universe.warnings });
      if (left === 0n) return universe.snapshot();
    }
  } finally {
    universe.dispose();
  }
}
