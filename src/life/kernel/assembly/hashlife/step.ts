// How far the jump under way looks ahead, and the smallest step, which is made by brute force.
import { advanceWovenBlock, weaveBlock } from "./bit-leaves";
import { advanceByteBlock } from "./byte-leaves";
import { nodeAt, UNKNOWN } from "./nodes";

/** Work that this thread has done, in rough nanoseconds. */
export let work: f64 = 0;
export let inBytes: bool = false;
/** The level that is stepped by brute force. */
export let blockLevel: i32 = 0;
/** Above this level, the jump is shorter than a node allows, and so wants the node's near future. */
export let lastFullLevel: i32 = 0;
/** Tells near futures of this jump's length and parity from others. It is never 0. */
export let stamp: u32 = 0;

/** How much a level exceeds the log of its longest step. */
let lag: i32 = 0;
let blockWork: f64 = 0;
let alternates: i32 = 0;
let parity: i32 = 0;

export function setBlocks(bytes: bool, level: i32, generationsLog: i32, cost: f64, alternating: bool): void {
  inBytes = bytes;
  blockLevel = level;
  lag = level - generationsLog;
  blockWork = cost;
  alternates = i32(alternating);
}

/** A jump makes 2^log generations. If the rule alternates, an odd generation allows only log 0. */
export function setJump(log: i32, startParity: i32): void {
  lastFullLevel = log + lag;
  parity = startParity & alternates;
  stamp = 1 + 2 * log + parity;
}

export function addWork(nanoseconds: f64): void {
  work += nanoseconds;
}

/** The centre of a node at the end of its part of this jump, or UNKNOWN. */
export function futureOf(address: usize, level: i32): usize {
  if (level <= lastFullLevel) return nodeAt(address).future;
  const near = atomic.load<u64>(address, 24);
  return u16(near >> 32) === stamp || address === 0 ? usize(near) : UNKNOWN;
}

export function setFuture(address: usize, level: i32, future: usize): void {
  if (level <= lastFullLevel) nodeAt(address).future = future;
  else atomic.store<u64>(address, u64(future) | (u64(stamp) << 32), 24);
}

/** Finds and keeps what `futureOf` gives for a block. */
export function advanceBlock(address: usize): usize {
  const future = stepBlock(address, 1 << (min(blockLevel, lastFullLevel) - lag));
  setFuture(address, blockLevel, future);
  return future;
}

export function stepBlock(address: usize, generations: i32): usize {
  work += blockWork;
  if (inBytes) return advanceByteBlock(address, blockLevel, generations, parity, alternates);
  const node = nodeAt(address);
  weaveBlock(node.nw, node.ne, node.sw, node.se);
  return advanceWovenBlock(generations, parity, alternates);
}
