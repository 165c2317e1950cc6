// HashLife's smallest step for rules that a circuit computes. A leaf is 16 x 16 cells, laid out as the exchanged one.
//
// Four leaves are woven into a block with a 32-bit word for each row, four rows to a vector, and stepped in place up to
// eight times. Each step loses a row at the top and the bottom and moves the rest up by one.
import { PLANE_BYTES, planes } from "../exchange";
import { evenBlockRows, oddBlockRows } from "../host";
import { reserve } from "../memory";
import { leafOf } from "./nodes";

const BLOCK_PLANE_BYTES: usize = 160;

export let block: usize = 0;
let result: usize = 0;

export function prepareBitLeaves(): void {
  block = reserve(planes * BLOCK_PLANE_BYTES);
  result = reserve(planes * PLANE_BYTES);
}

export function weaveBlock(nw: usize, ne: usize, sw: usize, se: usize): void {
  for (let plane: usize = 0; plane < planes; plane++) {
    const offset = plane * PLANE_BYTES;
    inline.always(weave(nw + offset, ne + offset, block + plane * BLOCK_PLANE_BYTES));
    inline.always(weave(sw + offset, se + offset, block + plane * BLOCK_PLANE_BYTES + 64));
  }
}

/** The leaf at the centre of the woven block, after up to eight generations. */
export function advanceWovenBlock(generations: i32, parity: i32, alternates: i32): usize {
  const rows = block + 4 * (8 - generations);
  for (let left = generations - 1; left >= 0; left--, parity ^= alternates) {
    const vectors = (16 + 2 * left + 3) >> 2;
    if (parity) oddBlockRows(rows, vectors);
    else evenBlockRows(rows, vectors);
  }
  for (let plane: usize = 0; plane < planes; plane++) {
    const from = rows + plane * BLOCK_PLANE_BYTES;
    v128.store(result + plane * PLANE_BYTES, middles(from));
    v128.store(result + plane * PLANE_BYTES, middles(from + 32), 16);
  }
  return leafOf(result);
}

/** The cells of either of two leaves of one plane. */
export function mergeLeaves(first: usize, second: usize): usize {
  uniteLeaves(first, second, result);
  return leafOf(result);
}

export function uniteLeaves(first: usize, second: usize, to: usize): void {
  v128.store(to, v128.or(v128.load(first), v128.load(second)));
  v128.store(to, v128.or(v128.load(first, 16), v128.load(second, 16)), 16);
}

function weave(west: usize, east: usize, to: usize): void {
  const westTop = v128.load(west);
  const eastTop = v128.load(east);
  const westBottom = v128.load(west, 16);
  const eastBottom = v128.load(east, 16);
  v128.store(to, i16x8.shuffle(westTop, eastTop, 0, 8, 1, 9, 2, 10, 3, 11));
  v128.store(to, i16x8.shuffle(westTop, eastTop, 4, 12, 5, 13, 6, 14, 7, 15), 16);
  v128.store(to, i16x8.shuffle(westBottom, eastBottom, 0, 8, 1, 9, 2, 10, 3, 11), 32);
  v128.store(to, i16x8.shuffle(westBottom, eastBottom, 4, 12, 5, 13, 6, 14, 7, 15), 48);
}

/** The middle sixteen bits of eight rows. */
function middles(rows: usize): v128 {
  const first = i32x4.shr_u(i32x4.shl(v128.load(rows), 8), 16);
  return i16x8.narrow_i32x4_u(first, i32x4.shr_u(i32x4.shl(v128.load(rows, 16), 8), 16));
}
