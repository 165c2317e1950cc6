import { type Bounds, greatest, least } from "./bounds.ts";
import type { Cells } from "./cells.ts";
import { DeepWalk } from "./deep-walk.ts";
import { LEAF_LEVEL } from "./store.ts";

export function cropped(cells: Cells, bounds: Bounds): Cells {
  return keeping("inside", cells, bounds);
}

export function cleared(cells: Cells, bounds: Bounds): Cells {
  return keeping("outside", cells, bounds);
}

function keeping(part: "inside" | "outside", cells: Cells, bounds: Bounds): Cells {
  const { store } = cells;
  // A regular pattern meets an edge with the same few nodes, however long the edge is.
  const known = new Map<string, number>();
  const walk = new DeepWalk();

  const trim = (node: number, level: number, x: bigint, y: bigint): number => {
    if (node === 0) return 0;
    const side = 1n << BigInt(level);
    const box = overlap(bounds, x, y, side);
    if (box.left > box.right || box.top > box.bottom) return part === "inside" ? 0 : node;
    if (box.right - box.left + box.bottom - box.top === 2n * (side - 1n)) return part === "inside" ? node : 0;
    if (level === LEAF_LEVEL) return trimLeaf(node, box);

    const key = `${node} ${box.left.toString(32)} ${box.top.toString(32)} ${box.right.toString(32)} ${box.bottom.toString(32)}`;
    if (level === walk.floor && !known.has(key)) walk.putOff(trim, node, level, x, y);
    const half = side / 2n;
    const trimmed =
      known.get(key) ??
      store.addNode(
        trim(store.child(node, 0), level - 1, x, y),
        trim(store.child(node, 1), level - 1, x + half, y),
        trim(store.child(node, 2), level - 1, x, y + half),
        trim(store.child(node, 3), level - 1, x + half, y + half),
      );
    known.set(key, trimmed);
    return trimmed;
  };

  const trimLeaf = (leaf: number, box: Bounds): number => {
    const columns = (2 << Number(box.right)) - (1 << Number(box.left));
    const [top, bottom] = [Number(box.top), Number(box.bottom)];
    return store.computeLeaf((plane, y) => {
      const inside = y >= top && y <= bottom ? columns : 0;
      return store.row(leaf, plane, y) & (part === "inside" ? inside : ~inside);
    });
  };

  return { ...cells, root: walk.run(cells.level, () => trim(cells.root, cells.level, cells.left, cells.top)) };
}

/** The part of `bounds` that lies in a square, relative to the square's corner. */
function overlap(bounds: Bounds, x: bigint, y: bigint, side: bigint): Bounds {
  return {
    left: greatest(bounds.left - x, 0n),
    top: greatest(bounds.top - y, 0n),
    right: least(bounds.right - x, side - 1n),
    bottom: least(bounds.bottom - y, side - 1n),
  };
}
