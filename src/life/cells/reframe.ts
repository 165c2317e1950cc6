import { type Bounds, bitLength, longerSide } from "./bounds.ts";
import { type Cells, checkLevel, nodeAt } from "./cells.ts";
import { DeepWalk } from "./deep-walk.ts";
import { LEAF_LEVEL, LEAF_SIDE, type NodeStore } from "./store.ts";

/** Four nodes of one level, in the order NW, NE, SW, SE. */
export type Quad = readonly [number, number, number, number];

/**
 * The same cells in a tree whose root is the given square; any outside it are dropped. Nodes are shared down from the
 * level at which the two lattices agree.
 */
export function reframed(cells: Cells, left: bigint, top: bigint, level: number): Cells {
  checkLevel(level);
  const { quad, dx, dy } = covering(cells, left, top, level);
  return { store: cells.store, root: windowOn(cells.store, dx, dy)(...quad, level), level, left, top };
}

/** The cells in a small root that holds `bounds`, on the tree's own lattice and so at little cost. */
export function framedAround(cells: Cells, bounds: Bounds, leastLevel = LEAF_LEVEL + 1): Cells {
  const level = Math.max(leastLevel, bitLength(longerSide(bounds) - 1n) + 1);
  const toLattice = (from: bigint, to: bigint): bigint => to - BigInt.asUintN(level - 1, to - from);
  return reframed(cells, toLattice(cells.left, bounds.left), toLattice(cells.top, bounds.top), level);
}

/** The cells under a root at whose corner x + y has a given parity, so that a place within any node tells which way a triangle points. */
export function withCornerParity(cells: Cells, parity: number): Cells {
  const { left, top, level } = cells;
  return Number((left + top) & 1n) === parity ? cells : reframed(cells, left - 1n, top, level + 1);
}

/** The four nodes of a level that cover a square of that level, and how far into the first of them it starts. */
export function covering(
  cells: Cells,
  left: bigint,
  top: bigint,
  level: number,
): { quad: Quad; dx: bigint; dy: bigint } {
  let { root } = cells;
  for (let padded = cells.level; padded < level; padded++) root = cells.store.addNode(root, 0, 0, 0);
  const tree = { ...cells, root, level: Math.max(level, cells.level) };
  const [x, y] = [left - cells.left, top - cells.top];
  const at = (across: bigint, down: bigint): number =>
    nodeAt(tree, level, (x >> BigInt(level)) + across, (y >> BigInt(level)) + down);
  return {
    quad: [at(0n, 0n), at(1n, 0n), at(0n, 1n), at(1n, 1n)],
    dx: BigInt.asUintN(level, x),
    dy: BigInt.asUintN(level, y),
  };
}

type Window = (nw: number, ne: number, sw: number, se: number, level: number) => number;

/** Cuts a node out of four, at an offset whose low bits are the same at every level, so that results can be reused. */
function windowOn(store: NodeStore, dx: bigint, dy: bigint): Window {
  const offsets = dx | dy;
  const lastAlignedLevel = offsets === 0n ? Number.POSITIVE_INFINITY : bitLength(offsets & -offsets) - 1;
  const [xBits, yBits] = [[...dx.toString(2)].reverse(), [...dy.toString(2)].reverse()];
  const [shiftX, shiftY] = [Number(dx & 15n), Number(dy & 15n)];
  const known = new Map<string, number>();
  const walk = new DeepWalk();

  const cutLeaf = (nw: number, ne: number, sw: number, se: number): number =>
    store.computeLeaf((plane, y) => {
      const inNorth = y + shiftY < LEAF_SIDE;
      const row = (y + shiftY) % LEAF_SIDE;
      return (store.row(inNorth ? nw : sw, plane, row) | (store.row(inNorth ? ne : se, plane, row) << 16)) >>> shiftX;
    });

  const cut: Window = (nw, ne, sw, se, level) => {
    if (level <= lastAlignedLevel || (nw | ne | sw | se) === 0) return nw;
    const key = `${level} ${nw} ${ne} ${sw} ${se}`;
    let node = known.get(key);
    if (node !== undefined) return node;
    if (level === walk.floor) walk.putOff(cut, nw, ne, sw, se, level);
    if (level === LEAF_LEVEL) node = cutLeaf(nw, ne, sw, se);
    else {
      const [a, b, c, d, e, f, g, h, i] = nineChildren(
        store,
        [nw, ne, sw, se],
        xBits[level - 1] === "1",
        yBits[level - 1] === "1",
      );
      const below = level - 1;
      node = store.addNode(
        cut(a, b, d, e, below),
        cut(b, c, e, f, below),
        cut(d, e, g, h, below),
        cut(e, f, h, i, below),
      );
    }
    known.set(key, node);
    return node;
  };
  return (nw, ne, sw, se, level) => walk.run(level, () => cut(nw, ne, sw, se, level));
}

type Nine = [number, number, number, number, number, number, number, number, number];

/** Three by three of the sixteen children of four nodes, in reading order. */
function nineChildren(store: NodeStore, quad: Quad, skipColumn: boolean, skipRow: boolean): Nine {
  const at = (column: number, row: number): number => {
    const [x, y] = [column + Number(skipColumn), row + Number(skipRow)];
    return store.child(quad[(x >> 1) + (y & 2)] ?? 0, (x & 1) + 2 * (y & 1));
  };
  return [at(0, 0), at(1, 0), at(2, 0), at(0, 1), at(1, 1), at(2, 1), at(0, 2), at(1, 2), at(2, 2)];
}
