import { type Cells, foldTree } from "./cells.ts";
import { LEAF_SIDE, NodeStore, planesFor } from "./store.ts";

/** A quarter turn about the origin, or a reflection that negates one coordinate. */
export type Turn = "clockwise" | "anticlockwise" | "flip-x" | "flip-y";

export function turned(cells: Cells, turn: Turn): Cells {
  if (turn === "clockwise") return flippedX(transposed(cells));
  if (turn === "anticlockwise") return flippedY(transposed(cells));
  return turn === "flip-x" ? flippedX(cells) : flippedY(cells);
}

export function flippedX(cells: Cells): Cells {
  const store = new NodeStore(cells.store.planes);
  const root = foldTree(
    cells,
    (leaf) => store.computeLeaf((plane, y) => gatherBits((x) => cells.store.row(leaf, plane, y) >> (15 - x))),
    (nw, ne, sw, se) => store.addNode(ne, nw, se, sw),
  );
  return { ...cells, store, root, left: 1n - cells.left - (1n << BigInt(cells.level)) };
}

export function flippedY(cells: Cells): Cells {
  const store = new NodeStore(cells.store.planes);
  const root = foldTree(
    cells,
    (leaf) => store.computeLeaf((plane, y) => cells.store.row(leaf, plane, 15 - y)),
    (nw, ne, sw, se) => store.addNode(sw, se, nw, ne),
  );
  return { ...cells, store, root, top: 1n - cells.top - (1n << BigInt(cells.level)) };
}

export function transposed(cells: Cells): Cells {
  const store = new NodeStore(cells.store.planes);
  const root = foldTree(
    cells,
    (leaf) => store.computeLeaf((plane, y) => gatherBits((x) => cells.store.row(leaf, plane, x) >> y)),
    (nw, ne, sw, se) => store.addNode(nw, sw, ne, se),
  );
  return { store, root, level: cells.level, left: cells.top, top: cells.left };
}

/** The cells with every state but 0 passed through `convert`, whose results are below `states`. */
export function mapStates(cells: Cells, states: number, convert: (state: number) => number): Cells {
  const stateAt = (leaf: number, x: number, y: number): number => {
    const state = cells.store.state(leaf, x, y);
    return state === 0 ? 0 : convert(state);
  };
  return copied(cells, new NodeStore(planesFor(states)), (leaf, plane, y) =>
    cells.store.occupied(leaf, y) === 0 ? 0 : gatherBits((x) => stateAt(leaf, x, y) >> plane),
  );
}

/** The cells in another store, which may have more planes, or fewer if no state needs them. */
export function inStore(cells: Cells, store: NodeStore): Cells {
  if (cells.store === store) return cells;
  return copied(cells, store, (leaf, plane, y) => (plane < cells.store.planes ? cells.store.row(leaf, plane, y) : 0));
}

/** Whether any cell's state is `least` or more. */
export function hasStateFrom(cells: Cells, least: number): boolean {
  const { store } = cells;
  if (least >= 2 ** store.planes) return false;
  const inLeaf = (leaf: number): number => {
    let found = 0;
    for (let y = 0; y < LEAF_SIDE; y++) {
      // Compares sixteen states at once, from the lowest bit up.
      let atLeast = 0xffff;
      for (let plane = 0; plane < store.planes; plane++) {
        const row = store.row(leaf, plane, y);
        atLeast = (least >> plane) & 1 ? row & atLeast : row | atLeast;
      }
      found |= atLeast;
    }
    return found;
  };
  return foldTree(cells, inLeaf, (nw, ne, sw, se) => nw | ne | sw | se) !== 0;
}

function copied(cells: Cells, store: NodeStore, rowOf: (leaf: number, plane: number, y: number) => number): Cells {
  const root = foldTree(
    cells,
    (leaf) => store.computeLeaf((plane, y) => rowOf(leaf, plane, y)),
    (nw, ne, sw, se) => store.addNode(nw, ne, sw, se),
  );
  return { ...cells, store, root };
}

function gatherBits(bitAt: (x: number) => number): number {
  let row = 0;
  for (let x = 0; x < LEAF_SIDE; x++) row |= (bitAt(x) & 1) << x;
  return row;
}
