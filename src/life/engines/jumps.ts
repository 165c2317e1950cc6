import { bitLength } from "../cells/bounds.ts";
import { OutOfMemory } from "../kernel/machine.ts";
import { alternates } from "../rules/traits.ts";
import type { Engines } from "./engines.ts";

/** After memory has forced shorter jumps, this many must succeed before a longer one is tried. */
const PATIENCE = 16;

/**
 * Cuts a run into HashLife's jumps. They start short and double, so that a run shows progress. The low binary digits
 * of the count go first, while the pattern is small; every later jump then meets the moments that the shorter ones
 * have already worked out.
 */
export class Jumps {
  readonly #engines: Engines;
  /** What is left over from jumps of this length waits until the end. */
  #firstLog = 0;
  #longestLog = 0;
  #holdFor = 0;

  constructor(engines: Engines) {
    this.#engines = engines;
  }

  restart(log: number): void {
    [this.#firstLog, this.#longestLog] = [log, log];
  }

  /** The log of the next jump, which makes at most `generations`. */
  nextLog(generations: bigint): number {
    const inPairs = alternates(this.#engines.rule);
    // Longer jumps remember their results only for an even start.
    if (inPairs && this.#engines.generation % 2n === 1n) return 0;
    const deferred = BigInt.asUintN(Math.max(this.#firstLog, Number(inPairs)), generations);
    const whole = generations - deferred;
    return Math.min(this.#longestLog, bitLength(whole > 0n ? whole & -whole : deferred) - 1);
  }

  /** Works on a jump, and returns whether it is done. */
  attempt(log: number, budget: number): boolean {
    const result = this.#engines.jump(log, budget);
    if (result === "too-long") {
      if (log === 0) throw new OutOfMemory();
      [this.#longestLog, this.#holdFor] = [log - 1, PATIENCE];
    }
    return result === "done";
  }

  /** Allows the jumps to grow beyond one of 2^log generations, which has just been made. */
  lengthenBeyond(log: number): void {
    if (this.#holdFor > 0) this.#holdFor--;
    else if (log === this.#longestLog) this.#longestLog++;
  }
}
