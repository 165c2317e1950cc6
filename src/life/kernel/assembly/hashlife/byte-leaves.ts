// HashLife's smallest step for range rules and rule trees. A leaf is 4 x 4 cells, a byte each, row after row: these
// rules cost by the cell, so small leaves, which repeat more, pay. A block is spread over a scratch field to be stepped.
import { firstField, range, secondField, stepBytes, stride } from "../bytes/step";
import { reserve } from "../memory";
import { join, leafOf, nodeAt } from "./nodes";

export const BYTE_LEAF_LEVEL: i32 = 2;

let content: usize = 0;

export function prepareByteLeaves(): void {
  content = reserve(16);
}

/** The centre of a block after one or two generations. */
export function advanceByteBlock(address: usize, level: i32, generations: i32, parity: i32, alternates: i32): usize {
  spread(address, level, firstField);
  const half = 1 << (level - 1);
  const margin = usize((half >> 1) - generations * range);
  const start = firstField + margin * stride + margin;
  if (generations === 1) {
    stepBytes(start, secondField, half, half, bool(parity));
    return treeOf(secondField, level - 1);
  }
  stepBytes(start, secondField, half + 2 * range, half + 2 * range, bool(parity));
  stepBytes(secondField, firstField, half, half, bool(parity ^ alternates));
  return treeOf(firstField, level - 1);
}

/** The middle of four leaves. */
export function centreByteLeaf(nw: usize, ne: usize, sw: usize, se: usize): usize {
  spreadPair(nw, ne, firstField);
  spreadPair(sw, se, firstField + 4 * stride);
  return treeOf(firstField + 2 * stride + 2, BYTE_LEAF_LEVEL);
}

export function spread(address: usize, level: i32, to: usize): void {
  const node = nodeAt(address);
  const half = usize(1) << (level - 1);
  if (level === BYTE_LEAF_LEVEL + 1) {
    spreadPair(node.nw, node.ne, to);
    spreadPair(node.sw, node.se, to + half * stride);
    return;
  }
  spread(node.nw, level - 1, to);
  spread(node.ne, level - 1, to + half);
  spread(node.sw, level - 1, to + half * stride);
  spread(node.se, level - 1, to + half * stride + half);
}

function spreadPair(west: usize, east: usize, to: usize): void {
  for (let row: usize = 0; row < 16; row += 4, to += stride) {
    store<u64>(to, u64(load<u32>(west + row)) | (u64(load<u32>(east + row)) << 32));
  }
}

export function treeOf(from: usize, level: i32): usize {
  if (level === BYTE_LEAF_LEVEL) {
    const second = from + stride;
    const third = second + stride;
    v128.store(content, i32x4(load<i32>(from), load<i32>(second), load<i32>(third), load<i32>(third + stride)));
    return leafOf(content);
  }
  const half = usize(1) << (level - 1);
  return join(
    treeOf(from, level - 1),
    treeOf(from + half, level - 1),
    treeOf(from + half * stride, level - 1),
    treeOf(from + half * stride + half, level - 1),
  );
}
