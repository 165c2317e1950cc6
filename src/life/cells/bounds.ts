import type { Grid } from "../rules/rule.ts";
import type { Cells } from "./cells.ts";
import { LEAF_LEVEL, LEAF_SIDE, MAX_LEVEL, type NodeStore } from "./store.ts";

/** A rectangle of cells, with all four edges inside it. */
export interface Bounds {
  readonly left: bigint;
  readonly top: bigint;
  readonly right: bigint;
  readonly bottom: bigint;
}

/** The smallest rectangle around the cells. */
export function boundsOf(cells: Cells): Bounds | null {
  if (cells.root === 0) return null;
  const last = (1n << BigInt(cells.level)) - 1n;
  return {
    left: cells.left + margin(cells, [0, 2], (columns) => 31 - Math.clz32(columns & -columns)),
    top: cells.top + margin(cells, [0, 1], (_, rows) => 31 - Math.clz32(rows & -rows)),
    right: cells.left + last - margin(cells, [1, 3], (columns) => Math.clz32(columns) - 16),
    bottom: cells.top + last - margin(cells, [2, 3], (_, rows) => Math.clz32(rows) - 16),
  };
}

/** How far the cells are from one side of the root. It follows only the distinct nodes that are nearest that side. */
function margin(cells: Cells, near: readonly number[], inLeaf: (columns: number, rows: number) => number): bigint {
  const { store } = cells;
  const far = near.map((quadrant) => 3 - quadrant);
  let front = new Set([cells.root]);
  let distance = 0n;
  for (let level = cells.level; level > LEAF_LEVEL; level--) {
    const nearer = childrenOf(store, front, near);
    if (nearer.size === 0) distance += 1n << BigInt(level - 1);
    front = nearer.size > 0 ? nearer : childrenOf(store, front, far);
  }
  let [columns, rows] = [0, 0];
  for (const leaf of front) {
    for (let y = 0; y < LEAF_SIDE; y++) {
      const bits = store.occupied(leaf, y);
      columns |= bits;
      if (bits !== 0) rows |= 1 << y;
    }
  }
  return distance + BigInt(inLeaf(columns, rows));
}

function childrenOf(store: NodeStore, nodes: ReadonlySet<number>, quadrants: readonly number[]): Set<number> {
  const children = new Set<number>();
  for (const node of nodes) {
    for (const quadrant of quadrants) children.add(store.child(node, quadrant));
  }
  children.delete(0);
  return children;
}

/** A grid's cells. An endless side reaches past any pattern. */
export function gridBounds({ width, height }: Grid): Bounds {
  const span = (size: number): [bigint, bigint] => {
    if (size === 0) return [-1n << BigInt(2 * MAX_LEVEL), 1n << BigInt(2 * MAX_LEVEL)];
    return [BigInt(-Math.floor(size / 2)), BigInt(Math.ceil(size / 2) - 1)];
  };
  const [[left, right], [top, bottom]] = [span(width), span(height)];
  return { left, top, right, bottom };
}

export function contains(outer: Bounds, inner: Bounds): boolean {
  return (
    outer.left <= inner.left && outer.top <= inner.top && inner.right <= outer.right && inner.bottom <= outer.bottom
  );
}

export function enclosing(a: Bounds, b: Bounds): Bounds {
  return {
    left: least(a.left, b.left),
    top: least(a.top, b.top),
    right: greatest(a.right, b.right),
    bottom: greatest(a.bottom, b.bottom),
  };
}

export function expanded({ left, top, right, bottom }: Bounds, by: bigint): Bounds {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function longerSide({ left, top, right, bottom }: Bounds): bigint {
  return greatest(right - left, bottom - top) + 1n;
}

export function least(a: bigint, b: bigint): bigint {
  return a < b ? a : b;
}

export function greatest(a: bigint, b: bigint): bigint {
  return a > b ? a : b;
}

/** How many binary digits a number that is not negative has. */
export function bitLength(value: bigint): number {
  return value === 0n ? 0 : value.toString(2).length;
}
