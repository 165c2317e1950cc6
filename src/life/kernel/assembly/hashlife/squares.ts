// The overlapping squares of Gosper's recursion. Nine of them are always listed in the order north, west, middle, east,
// south, NW, NE, SW, SE, so that the five which need joining come first.
import { advanceWovenBlock, weaveBlock } from "./bit-leaves";
import { BYTE_LEAF_LEVEL, centreByteLeaf } from "./byte-leaves";
import { join, joinAll, keys, nodeAt } from "./nodes";
import { blockLevel, inBytes } from "./step";

/** Writes the nine squares of half a node's side. */
export function nineSquares(address: usize, to: usize): void {
  inline.always(writeFiveKeys(address, keys));
  v128.store(to, v128.load(address), 20);
  joinAll(5, to);
}

/** Writes the centres of the nine squares, which are of `level`. */
export function nineCentres(address: usize, level: i32, to: usize): void {
  const first = keys;
  writeFiveKeys(address, first);
  for (let corner: usize = 0; corner < 4; corner++) {
    v128.store(first + 16 * (5 + corner), v128.load(load<usize>(address + 4 * corner)));
  }
  const isOfLeaves = hasLeaves(level);
  for (let index: usize = 0; index < 9; index++) {
    const key = first + 16 * index;
    if (isOfLeaves) store<usize>(to + 4 * index, centreOf(key, level));
    else {
      const square = nodeAt(key);
      v128.store(key, quad(nodeAt(square.nw).se, nodeAt(square.ne).sw, nodeAt(square.sw).ne, nodeAt(square.se).nw));
    }
  }
  if (!isOfLeaves) joinAll(9, to);
}

/** Writes the four squares that nine make, which lie side by side. */
export function fourSquares(nine: usize, to: usize): void {
  const north = load<usize>(nine);
  const west = load<usize>(nine, 4);
  const middle = load<usize>(nine, 8);
  const east = load<usize>(nine, 12);
  const south = load<usize>(nine, 16);
  const first = keys;
  v128.store(first, quad(load<usize>(nine, 20), north, west, middle));
  v128.store(first, quad(north, load<usize>(nine, 24), middle, east), 16);
  v128.store(first, quad(west, middle, load<usize>(nine, 28), south), 32);
  v128.store(first, quad(middle, east, south, load<usize>(nine, 32)), 48);
  joinAll(4, to);
}

export function centreOf(address: usize, level: i32): usize {
  const node = nodeAt(address);
  if (!v128.any_true(v128.load(address))) return 0;
  if (!hasLeaves(level)) return join(nodeAt(node.nw).se, nodeAt(node.ne).sw, nodeAt(node.sw).ne, nodeAt(node.se).nw);
  if (inBytes) return centreByteLeaf(node.nw, node.ne, node.sw, node.se);
  weaveBlock(node.nw, node.ne, node.sw, node.se);
  return advanceWovenBlock(0, 0, 0);
}

function hasLeaves(level: i32): bool {
  return level === (inBytes ? BYTE_LEAF_LEVEL + 1 : blockLevel);
}

function writeFiveKeys(address: usize, to: usize): void {
  const node = nodeAt(address);
  const nw = v128.load(node.nw);
  const ne = v128.load(node.ne);
  const sw = v128.load(node.sw);
  const se = v128.load(node.se);
  const north = i32x4.shuffle(nw, ne, 1, 4, 3, 6);
  const south = i32x4.shuffle(sw, se, 1, 4, 3, 6);
  v128.store(to, north);
  v128.store(to, i64x2.shuffle(nw, sw, 1, 2), 16);
  v128.store(to, i64x2.shuffle(north, south, 1, 2), 32);
  v128.store(to, i64x2.shuffle(ne, se, 1, 2), 48);
  v128.store(to, south, 64);
}

export function quad(nw: usize, ne: usize, sw: usize, se: usize): v128 {
  return i32x4(i32(nw), i32(ne), i32(sw), i32(se));
}
