import { least } from "../cells/bounds.ts";
import type { Cells } from "../cells/cells.ts";
import { sameCells } from "../cells/combine.ts";
import type { Engines } from "./engines.ts";

/** Looking at the cells may take about this share of the work. */
const LOOK_SHARE = 1 / 24;
/** A run shorter than this many looks is not worth looking at. */
const FEWEST_LOOKS = 16n;

interface Watch {
  readonly cells: Cells;
  readonly generation: bigint;
  readonly stride: bigint;
  readonly looks: bigint;
}

/**
 * Lets tiles reach any generation of a pattern that repeats, as all on a finite grid do. By Brent's method, it compares
 * the cells at even intervals with a copy that it renews after twice as many looks each time.
 */
export class Cycles {
  readonly #engines: Engines;
  #watch: Watch | undefined;
  #period: bigint | undefined;

  constructor(engines: Engines) {
    this.#engines = engines;
  }

  /** Skips the whole periods before `target`, if it can, and gives how many generations to make before asking again. */
  skipToward(target: bigint, workPerGeneration: number): bigint {
    const engines = this.#engines;
    if (this.#period === undefined) this.#look(target, workPerGeneration);
    if (this.#period !== undefined) engines.generation = target - ((target - engines.generation) % this.#period);
    const remaining = target - engines.generation;
    if (!this.#watch || this.#period !== undefined) return remaining;
    const { generation, stride } = this.#watch;
    return least(remaining, stride - ((engines.generation - generation) % stride));
  }

  #look(target: bigint, workPerGeneration: number): void {
    const engines = this.#engines;
    const watch = this.#watch;
    if (watch) {
      const passed = engines.generation - watch.generation;
      if (passed > 0n && passed % watch.stride === 0n && sameCells(watch.cells, engines.cells)) this.#period = passed;
      if (passed < watch.stride * watch.looks) return;
    }
    // A highly divisible stride meets a multiple of most periods early.
    const stride = 120n * BigInt(Math.ceil(engines.moveWork / LOOK_SHARE / Math.max(1, workPerGeneration) / 120));
    const isWorthIt = target - engines.generation > FEWEST_LOOKS * stride;
    const looks = 2n * (watch?.looks ?? 2n);
    this.#watch = isWorthIt ? { cells: engines.cells, generation: engines.generation, stride, looks } : undefined;
  }
}
