import type { Cells } from "./cells.ts";
import type { NodeStore } from "./store.ts";

/** Grows a tree around blocks, which are nodes of one level, given in any order by their column and row. */
export class Assembler {
  readonly #store: NodeStore;
  readonly #blockLevel: number;
  #root = 0;
  #depth = 1;
  /** The root's corner and side, in blocks. */
  #column = 0;
  #row = 0;
  #side = 2;

  constructor(store: NodeStore, blockLevel: number) {
    this.#store = store;
    this.#blockLevel = blockLevel;
  }

  /** Where the store's `children` hold that block. The caller must put a block there, if there is none. */
  slot(column: number, row: number): number {
    this.#reach(column, row);
    const store = this.#store;
    let x = column - this.#column;
    let y = row - this.#row;
    let node = this.#root;
    for (let half = this.#side / 2; ; half /= 2) {
      const slot = 4 * node + (x >= half ? 1 : 0) + (y >= half ? 2 : 0);
      if (half === 1) return slot;
      if (x >= half) x -= half;
      if (y >= half) y -= half;
      node = store.children[slot] || store.blankNode();
      store.children[slot] = node;
    }
  }

  place(column: number, row: number, block: number): void {
    if (block === 0) return;
    const slot = this.slot(column, row);
    this.#store.children[slot] = block;
  }

  /** The tree, given the position of the top-left cell of block (0, 0). */
  finish(left: bigint, top: bigint): Cells {
    const scale = BigInt(this.#blockLevel);
    return {
      store: this.#store,
      root: this.#root,
      level: this.#blockLevel + this.#depth,
      left: left + (BigInt(this.#column) << scale),
      top: top + (BigInt(this.#row) << scale),
    };
  }

  /** Doubles the root toward the block until it covers it. */
  #reach(column: number, row: number): void {
    const store = this.#store;
    if (this.#root === 0) {
      this.#root = store.blankNode();
      this.#column = column;
      this.#row = row;
    }
    for (;;) {
      const x = column - this.#column;
      const y = row - this.#row;
      if (x >= 0 && y >= 0 && x < this.#side && y < this.#side) return;
      const parent = store.blankNode();
      store.children[4 * parent + (x < 0 ? 1 : 0) + (y < 0 ? 2 : 0)] = this.#root;
      if (x < 0) this.#column -= this.#side;
      if (y < 0) this.#row -= this.#side;
      this.#root = parent;
      this.#side *= 2;
      this.#depth++;
    }
  }
}
