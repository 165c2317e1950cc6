import { limitError } from "../../core/errors.ts";
import { DeepWalk } from "./deep-walk.ts";
import { LEAF_LEVEL, MAX_LEVEL, NodeStore } from "./store.ts";

/** An immutable field of cells: a quadtree whose root is the square of side 2^level at (left, top). */
export interface Cells {
  readonly store: NodeStore;
  readonly root: number;
  readonly level: number;
  readonly left: bigint;
  readonly top: bigint;
}

export function noCells(planes = 1): Cells {
  return { store: new NodeStore(planes), root: 0, level: LEAF_LEVEL, left: 0n, top: 0n };
}

export function moved(cells: Cells, dx: bigint, dy: bigint): Cells {
  return { ...cells, left: cells.left + dx, top: cells.top + dy };
}

export function checkLevel(level: number): void {
  if (level > MAX_LEVEL) throw limitError("The pattern's width", MAX_LEVEL, "binary digits");
}

/** The node of the given level, at most the root's, that is so many such nodes right of and below the root's corner. */
export function nodeAt({ store, root, level: rootLevel }: Cells, level: number, column: bigint, row: bigint): number {
  const depth = BigInt(rootLevel - level);
  if (column >> depth !== 0n || row >> depth !== 0n) return 0;
  let node = root;
  for (let bit = depth - 1n; bit >= 0n && node !== 0; bit--) {
    node = store.child(node, Number(((column >> bit) & 1n) + 2n * ((row >> bit) & 1n)));
  }
  return node;
}

export function stateAt(cells: Cells, x: bigint, y: bigint): number {
  const [dx, dy] = [x - cells.left, y - cells.top];
  return cells.store.state(nodeAt(cells, LEAF_LEVEL, dx >> 4n, dy >> 4n), Number(dx & 15n), Number(dy & 15n));
}

/**
 * Folds a tree from the leaves up, once for each distinct node, into whole numbers below 2^32. Empty space gives 0.
 * Each child's result goes to `node` in the order NW, NE, SW, SE.
 */
export function foldTree(
  { store, root, level: rootLevel }: Cells,
  leaf: (leaf: number) => number,
  node: (nw: number, ne: number, sw: number, se: number) => number,
): number {
  const [leafResults, nodeResults] = [new Uint32Array(store.leafCount), new Uint32Array(store.nodeCount)];
  const { children } = store;
  const walk = new DeepWalk();
  const fold = (id: number, level: number): number => {
    if (id === 0) return 0;
    const results = level === LEAF_LEVEL ? leafResults : nodeResults;
    // Results are kept plus one, so that 0 can mean "not yet".
    const known = results[id] ?? 0;
    if (known !== 0) return known - 1;
    if (level === walk.floor) walk.putOff(fold, id, level);
    const result =
      level === LEAF_LEVEL
        ? leaf(id)
        : node(
            fold(children[4 * id] ?? 0, level - 1),
            fold(children[4 * id + 1] ?? 0, level - 1),
            fold(children[4 * id + 2] ?? 0, level - 1),
            fold(children[4 * id + 3] ?? 0, level - 1),
          );
    results[id] = result + 1;
    return result;
  };
  return walk.run(rootLevel, () => fold(root, rootLevel));
}
