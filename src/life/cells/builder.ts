import { limitError } from "../../core/errors.ts";
import { Assembler } from "./assembler.ts";
import type { Cells } from "./cells.ts";
import { LEAF_LEVEL, LEAF_SIDE, NodeStore, planesFor } from "./store.ts";

export const MAX_BUILT_BYTES = 2 ** 28;
/** Coordinates stay where doubles hold their sums exactly. */
export const MAX_BUILT_COORDINATE = 2 ** 50;

const CACHED_COLUMNS = 1024;

/** Collects cells, in any order, at coordinates relative to an origin that `build` is given. A later cell wins. */
export class CellsBuilder {
  readonly #store: NodeStore;
  readonly #assembler: Assembler;
  /** Column, row and id of the last leaf used in each column, since readers go along rows. */
  readonly #recent: number[] = [];

  constructor(states: number) {
    this.#store = new NodeStore(planesFor(states));
    this.#assembler = new Assembler(this.#store, LEAF_LEVEL);
  }

  /** Sets `length` cells from (x, y) rightwards. State 0 sets nothing. */
  run(x: number, y: number, length: number, state: number): void {
    if (state === 0) return;
    if ((length / LEAF_SIDE) * 2 * this.#store.leafLength > MAX_BUILT_BYTES) throw tooManyCells();
    const end = x + length;
    for (let column = Math.floor(x / LEAF_SIDE); column * LEAF_SIDE < end; column++) {
      const from = Math.max(0, x - column * LEAF_SIDE);
      const to = Math.min(LEAF_SIDE, end - column * LEAF_SIDE);
      this.word(column, y, (1 << to) - (1 << from), state);
    }
  }

  /** Sets those of the sixteen cells from (16 * column, y) rightwards whose bit is 1. Bit 0 is the leftmost. */
  word(column: number, y: number, bits: number, state: number): void {
    if (bits === 0 || state === 0) return;
    const row = Math.floor(y / LEAF_SIDE);
    const leaf = this.#leafAt(column, row);
    const { rows, planes, leafLength } = this.#store;
    let index = leaf * leafLength + (y - row * LEAF_SIDE);
    for (let plane = 0; plane < planes; plane++, index += LEAF_SIDE) {
      rows[index] = ((rows[index] ?? 0) & ~bits) | (bits & -((state >> plane) & 1));
    }
  }

  /** Ends the building. */
  build(left = 0n, top = 0n): Cells {
    return this.#assembler.finish(left, top);
  }

  #leafAt(column: number, row: number): number {
    const recent = this.#recent;
    const entry = 3 * (column & (CACHED_COLUMNS - 1));
    if (recent[entry] === column && recent[entry + 1] === row) return recent[entry + 2] ?? 0;

    if (Math.max(Math.abs(column), Math.abs(row)) * LEAF_SIDE > MAX_BUILT_COORDINATE) {
      throw limitError("A cell's distance from the pattern's corner", MAX_BUILT_COORDINATE, "cells");
    }
    const store = this.#store;
    if (store.bytes > MAX_BUILT_BYTES) throw tooManyCells();
    const slot = this.#assembler.slot(column, row);
    const leaf = store.children[slot] || store.blankLeaf();
    store.children[slot] = leaf;
    // No column that comes to an entry equals its complement, so the filler matches nothing.
    while (recent.length < entry + 3) recent.push(~(recent.length / 3), 0, 0);
    recent[entry] = column;
    recent[entry + 1] = row;
    recent[entry + 2] = leaf;
    return leaf;
  }
}

function tooManyCells(): Error {
  return limitError("The pattern", MAX_BUILT_BYTES / 2 ** 20, "MB of packed cells");
}
