import { type Cells, checkLevel, stateAt } from "./cells.ts";
import { LEAF_LEVEL, LEAF_SIDE } from "./store.ts";

/**
 * Sets single cells. It copies a node the first time that it changes it and writes in place after that, so the tree
 * that it started from stays as it was, and many changes cost little more than the nodes that they touch.
 */
export class CellsEditor {
  #cells: Cells;
  readonly #ownNodes = new Set<number>();
  readonly #ownLeaves = new Set<number>();

  constructor(cells: Cells) {
    this.#cells = cells;
  }

  get(x: bigint, y: bigint): number {
    return stateAt(this.#cells, x, y);
  }

  set(x: bigint, y: bigint, state: number): void {
    if (this.get(x, y) === state) return;
    this.#reach(x, y);
    const { root, level, left, top } = this.#cells;
    this.#cells = { ...this.#cells, root: this.#write(root, level, x - left, y - top, state) };
  }

  /** The cells as they are now. Later changes leave them alone. */
  finish(): Cells {
    this.#ownNodes.clear();
    this.#ownLeaves.clear();
    return this.#cells;
  }

  #reach(x: bigint, y: bigint): void {
    let { root, level, left, top } = this.#cells;
    if (root === 0) [level, left, top] = [LEAF_LEVEL, x & ~15n, y & ~15n];
    while ((x - left) >> BigInt(level) !== 0n || (y - top) >> BigInt(level) !== 0n) {
      checkLevel(level + 1);
      const quadrant = (x < left ? 1 : 0) + (y < top ? 2 : 0);
      const at = (index: number): number => (index === quadrant ? root : 0);
      root = this.#cells.store.addNode(at(0), at(1), at(2), at(3));
      if (x < left) left -= 1n << BigInt(level);
      if (y < top) top -= 1n << BigInt(level);
      level++;
    }
    this.#cells = { store: this.#cells.store, root, level, left, top };
  }

  /** Goes down to the cell, and then back up through the same nodes. */
  #write(root: number, level: number, x: bigint, y: bigint, state: number): number {
    const path: (readonly [node: number, quadrant: number])[] = [];
    let node = root;
    for (let bit = BigInt(level - 1); bit >= LEAF_LEVEL; bit--) {
      const quadrant = Number(((x >> bit) & 1n) + 2n * ((y >> bit) & 1n));
      path.push([node, quadrant]);
      node = this.#cells.store.child(node, quadrant);
    }
    const leaf = this.#writeLeaf(node, Number(x & 15n), Number(y & 15n), state);
    return path.reduceRight((child, [parent, quadrant]) => this.#withChild(parent, quadrant, child), leaf);
  }

  #withChild(original: number, quadrant: number, child: number): number {
    const { store } = this.#cells;
    const node = this.#ownNodes.has(original) ? original : store.blankNode();
    this.#ownNodes.add(node);
    store.children.copyWithin(4 * node, 4 * original, 4 * original + 4);
    store.children[4 * node + quadrant] = child;
    return (store.child(node, 0) | store.child(node, 1) | store.child(node, 2) | store.child(node, 3)) === 0 ? 0 : node;
  }

  #writeLeaf(original: number, x: number, y: number, state: number): number {
    const { store } = this.#cells;
    const leaf = this.#ownLeaves.has(original) ? original : store.blankLeaf();
    this.#ownLeaves.add(leaf);
    const { rows, leafLength } = store;
    rows.copyWithin(leaf * leafLength, original * leafLength, (original + 1) * leafLength);
    for (let plane = 0; plane < store.planes; plane++) {
      const others = store.row(leaf, plane, y) & ~(1 << x);
      rows[leaf * leafLength + plane * LEAF_SIDE + y] = others | (((state >> plane) & 1) << x);
    }
    return state !== 0 || rows.subarray(leaf * leafLength, (leaf + 1) * leafLength).some(Boolean) ? leaf : 0;
  }
}
