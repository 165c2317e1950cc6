import { least } from "../cells/bounds.ts";
import type { Cells } from "../cells/cells.ts";
import { sameCells } from "../cells/combine.ts";
import { type CellHolder, NEAR_EDGE } from "./holder.ts";

/** Looking at the cells may take about this share of the work. */
const LOOK_SHARE = 1 / 24;
/** A run shorter than this many looks is not worth looking at. */
const FEWEST_LOOKS = 16n;
/** Highly divisible, so that looks at multiples of it meet a multiple of most periods early. */
const STRIDE_UNIT = 120;

interface Copy {
  readonly cells: Cells;
  readonly generation: bigint;
  /** The generations between looks, while cells are near an edge or on tiles. */
  readonly stride: bigint;
  readonly mostLooks: number;
}

/**
 * Reaches any generation of a pattern that repeats, as all on a finite grid do. By Brent's method, it compares the cells
 * with a copy that it renews after twice as many looks each time. The time to the next look depends on nothing but the
 * cells, so when they repeat, the looks come to repeat too.
 */
export class Cycles {
  readonly #holder: CellHolder;
  #copy: Copy | undefined;
  #looks = 0;
  #nextLook = 0n;
  #period: bigint | undefined;

  constructor(holder: CellHolder) {
    this.#holder = holder;
  }

  /**
   * Skips the whole periods before `target`, if it can, and gives how many generations to make before asking again.
   * `rate` is the work of a generation on tiles, or 0 if they have not run. With `canJump`, looks wait for an edge.
   */
  skipToward(target: bigint, rate: number, canJump: boolean): bigint {
    const holder = this.#holder;
    if (this.#period === undefined && holder.generation >= this.#nextLook) this.#look(target, rate, canJump);
    if (this.#period !== undefined) holder.generation = target - ((target - holder.generation) % this.#period);
    const end = this.#copy && this.#period === undefined ? least(target, this.#nextLook) : target;
    return end - holder.generation;
  }

  #look(target: bigint, rate: number, canJump: boolean): void {
    const holder = this.#holder;
    const { generation } = holder;
    if (this.#copy && sameCells(this.#copy.cells, holder.cells)) {
      this.#period = generation - this.#copy.generation;
      return;
    }
    if (!this.#copy || ++this.#looks === this.#copy.mostLooks) {
      const units = rate === 0 ? 1 : Math.ceil(holder.moveWork / LOOK_SHARE / Math.max(1, rate) / STRIDE_UNIT);
      const stride = BigInt(STRIDE_UNIT * Math.max(1, units));
      const isWorthIt = (rate > 0 || canJump) && target - generation > FEWEST_LOOKS * stride;
      const mostLooks = 2 * (this.#copy?.mostLooks ?? 2);
      [this.#copy, this.#looks] = [isWorthIt ? { cells: holder.cells, generation, stride, mostLooks } : undefined, 0];
    }
    if (!this.#copy) return;
    // Some rules alternate, so only cells an even number of generations apart may be compared.
    const toEdge = canJump ? holder.clearRun(target - generation) & ~1n : 0n;
    this.#nextLook = generation + (toEdge < NEAR_EDGE ? this.#copy.stride : toEdge);
  }
}
