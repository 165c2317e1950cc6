import { bitLength } from "../cells/bounds.ts";
import { OutOfMemory } from "../kernel/machine.ts";
import type { Engines } from "./engines.ts";

/** After memory has forced shorter jumps, this many must succeed before a longer one is tried. */
const PATIENCE = 16;

/**
 * Cuts a run into HashLife's jumps. They start short and double, so that a run shows progress, and each starts at a
 * multiple of its own length, so that it meets the same moments that the shorter ones have already worked out.
 */
export class Jumps {
  readonly #engines: Engines;
  #longestLog = 0;
  #elapsed = 0n;
  #holdFor = 0;

  constructor(engines: Engines) {
    this.#engines = engines;
  }

  restart(log: number): void {
    [this.#longestLog, this.#elapsed] = [log, 0n];
  }

  /** The log of the next jump, which makes at most `generations`. */
  nextLog(generations: bigint): number {
    const { rule, generation } = this.#engines;
    // Longer jumps remember their results only for an even start.
    if (rule.background === "alternating" && generation % 2n === 1n) return 0;
    const aligned = this.#elapsed === 0n ? this.#longestLog : bitLength(this.#elapsed & -this.#elapsed) - 1;
    return Math.min(this.#longestLog, aligned, bitLength(generations) - 1);
  }

  /** Works on the next jump, and returns whether it is done. */
  attempt(generations: bigint, budget: number): boolean {
    const log = this.nextLog(generations);
    const { rule, generation } = this.#engines;
    const result = this.#engines.jump(log, budget);
    if (result === "too-long") {
      if (log === 0) throw new OutOfMemory();
      [this.#longestLog, this.#holdFor] = [log - 1, PATIENCE];
    }
    if (result !== "done") return false;
    const made = 1n << BigInt(log);
    const startsAfresh = made === generations || (rule.background === "alternating" && generation % 2n === 1n);
    this.#elapsed = startsAfresh ? 0n : this.#elapsed + made;
    return true;
  }

  /** Allows the jumps to grow beyond one of 2^log generations, which has just been made. */
  lengthenBeyond(log: number): void {
    if (this.#holdFor > 0) this.#holdFor--;
    else if (log === this.#longestLog) this.#longestLog++;
  }
}
