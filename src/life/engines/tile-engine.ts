import type { Engine } from "./engine.ts";
import type { CellHolder } from "./holder.ts";

/** V8 swaps in optimised WebAssembly only between calls, so no call may be long. */
const LONGEST_CALL = 1e6;

/** Runs on tiles, a generation at a time. */
export class TileEngine implements Engine {
  readonly name = "tiles";
  /** The work of a generation, as last measured or estimated. */
  rate = 0;
  readonly #holder: CellHolder;

  constructor(holder: CellHolder) {
    this.#holder = holder;
  }

  advance(generations: bigint, budget: number): void {
    this.rate = this.#holder.runTiles(generations, Math.min(budget, LONGEST_CALL));
  }
}
