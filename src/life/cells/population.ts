import { countBits } from "../../core/bits.ts";
import type { Cells } from "./cells.ts";
import { DeepWalk } from "./deep-walk.ts";
import { LEAF_LEVEL, type NodeStore } from "./store.ts";

/** A node up to this level has at most 2^52 cells, which a double counts exactly. */
const LAST_EXACT_LEVEL = 26;

/** How many cells are in any state but 0. */
export function populationOf({ store, root, level: rootLevel }: Cells): bigint {
  const { children } = store;
  const countLeaf = leafCounter(store);
  const smallCounts = new Float64Array(store.nodeCount);
  const largeCounts = new Map<number, bigint>();
  const walk = new DeepWalk();

  const countSmall = (node: number, level: number): number => {
    if (node === 0) return 0;
    if (level === LEAF_LEVEL) return countLeaf(node);
    let count = smallCounts[node] ?? 0;
    if (count !== 0) return count;
    for (let index = 4 * node; index < 4 * node + 4; index++) count += countSmall(children[index] ?? 0, level - 1);
    smallCounts[node] = count;
    return count;
  };
  const countLarge = (node: number, level: number): bigint => {
    if (node === 0 || level <= LAST_EXACT_LEVEL) return BigInt(countSmall(node, level));
    let count = largeCounts.get(node) ?? 0n;
    if (count !== 0n) return count;
    if (level === walk.floor) walk.putOff(countLarge, node, level);
    for (let index = 4 * node; index < 4 * node + 4; index++) count += countLarge(children[index] ?? 0, level - 1);
    largeCounts.set(node, count);
    return count;
  };
  return walk.run(rootLevel, () => countLarge(root, rootLevel));
}

/** Counts two rows at a time. */
function leafCounter({ rows, planes }: NodeStore): (leaf: number) => number {
  const pairs = new Int32Array(rows.buffer);
  return (leaf) => {
    const start = leaf * planes * 8;
    let count = 0;
    for (let pair = start; pair < start + 8; pair++) {
      let bits = 0;
      for (let plane = 0; plane < planes; plane++) bits |= pairs[pair + 8 * plane] ?? 0;
      count += countBits(bits);
    }
    return count;
  };
}
