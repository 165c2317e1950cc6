// Gosper's recursion: a node's future is its centre, built from the futures of nine overlapping nodes one level down.
//
// A jump gives up when its work or its slots run out, and returns UNKNOWN. Nothing is lost, since every future found
// so far stays in its node: the same jump, begun again, runs straight back to where it was. That is what lets a caller
// cancel, and what lets the collector move nodes without knowing of any call stack.
import { advanceBitBlock } from "./bit-leaves";
import { advanceByteBlock, BYTE_LEAF_LEVEL, centreByteLeaf } from "./byte-leaves";
import { join, nextSlot, nodeAt, UNKNOWN } from "./nodes";

const NODE_WORK: f64 = 380;
const MOST_LEVELS: i32 = 3500;

/** The nodes that the last jump was in the middle of when it gave up, for the collector to keep. */
export const unfinished: usize = memory.data(MOST_LEVELS * 16 * 4);
export let unfinishedEnd: usize = unfinished;

/** Work done, in rough nanoseconds. */
export let work: f64 = 0;
export let inBytes: bool = false;

/** The level that is stepped by brute force, and how much a level exceeds the log of its longest step. */
let blockLevel: i32 = 0;
let lag: i32 = 0;
let blockWork: f64 = 0;
let alternates: i32 = 0;

let stepLog: i32 = 0;
let parity: i32 = 0;
let stamp: u32 = 0;
let workLimit: f64 = 0;
let slotsEnd: usize = 0;

export function setBlocks(bytes: bool, level: i32, generationsLog: i32, cost: f64, alternating: bool): void {
  inBytes = bytes;
  blockLevel = level;
  lag = level - generationsLog;
  blockWork = cost;
  alternates = i32(alternating);
}

/** The centre of a node after 2^log generations. If the rule alternates, an odd generation allows only log 0. */
export function jumpWithin(root: usize, level: i32, log: i32, startParity: i32, budget: f64, lastSlot: usize): usize {
  stepLog = log;
  parity = startParity & alternates;
  stamp = 1 + 2 * log + parity;
  workLimit = work + budget;
  slotsEnd = lastSlot;
  unfinishedEnd = unfinished;
  return nearFutureOf(root, level);
}

function futureOf(address: usize, level: i32): usize {
  const known = nodeAt(address).future;
  return known === UNKNOWN ? findFuture(address, level) : known;
}

function findFuture(address: usize, level: i32): usize {
  if (work > workLimit || nextSlot > slotsEnd) return UNKNOWN;
  const future = level === blockLevel ? advanceBlock(address, 1 << (level - lag)) : advanceTwice(address, level - 1);
  nodeAt(address).future = future;
  return future;
}

function advanceTwice(address: usize, level: i32): usize {
  const node = nodeAt(address);
  const nw = nodeAt(node.nw);
  const ne = nodeAt(node.ne);
  const sw = nodeAt(node.sw);
  const se = nodeAt(node.se);
  // All five before any recursion, so that their cache misses overlap.
  const north = join(nw.ne, ne.nw, nw.se, ne.sw);
  const west = join(nw.sw, nw.se, sw.nw, sw.ne);
  const middle = join(nw.se, ne.sw, sw.ne, se.nw);
  const east = join(ne.sw, ne.se, se.nw, se.ne);
  const south = join(sw.ne, se.nw, sw.se, se.sw);
  const a = futureOf(node.nw, level);
  const b = futureOf(north, level);
  const c = futureOf(node.ne, level);
  const d = futureOf(west, level);
  const e = futureOf(middle, level);
  const f = futureOf(east, level);
  const g = futureOf(node.sw, level);
  const h = futureOf(south, level);
  const i = futureOf(node.se, level);
  if (((a | b | c | d | e | f | g | h | i) & UNKNOWN) === 0) {
    const future = joinFutures(join(a, b, d, e), join(b, c, e, f), join(d, e, g, h), join(e, f, h, i), level);
    if (future !== UNKNOWN) return future;
  }
  leaveUnfinished(node.nw, node.ne, node.sw, node.se);
  leaveUnfinished(north, west, east, south);
  leaveUnfinished(middle, 0, 0, 0);
  return UNKNOWN;
}

function joinFutures(nw: usize, ne: usize, sw: usize, se: usize, level: i32): usize {
  const a = futureOf(nw, level);
  const b = futureOf(ne, level);
  const c = futureOf(sw, level);
  const d = futureOf(se, level);
  if ((a | b | c | d) & UNKNOWN) return leaveUnfinished(nw, ne, sw, se);
  work += NODE_WORK;
  return join(a, b, c, d);
}

/** The centre after the jump's own number of generations, which may be fewer than the node allows. */
function nearFutureOf(address: usize, level: i32): usize {
  if (level - lag === stepLog || address === 0) return futureOf(address, level);
  const node = nodeAt(address);
  if (node.stamp === stamp) return node.nearFuture;
  if (work > workLimit || nextSlot > slotsEnd) return UNKNOWN;
  const future = level === blockLevel ? advanceBlock(address, 1 << stepLog) : advanceOnce(address, level - 1);
  if (future === UNKNOWN) return UNKNOWN;
  node.nearFuture = future;
  node.stamp = stamp;
  return future;
}

function advanceOnce(address: usize, level: i32): usize {
  const node = nodeAt(address);
  const nw = nodeAt(node.nw);
  const ne = nodeAt(node.ne);
  const sw = nodeAt(node.sw);
  const se = nodeAt(node.se);
  const a = centreOf(node.nw, level);
  const b = centreOf(join(nw.ne, ne.nw, nw.se, ne.sw), level);
  const c = centreOf(node.ne, level);
  const d = centreOf(join(nw.sw, nw.se, sw.nw, sw.ne), level);
  const e = centreOf(join(nw.se, ne.sw, sw.ne, se.nw), level);
  const f = centreOf(join(ne.sw, ne.se, se.nw, se.ne), level);
  const g = centreOf(node.sw, level);
  const h = centreOf(join(sw.ne, se.nw, sw.se, se.sw), level);
  const i = centreOf(node.se, level);
  return joinNearFutures(join(a, b, d, e), join(b, c, e, f), join(d, e, g, h), join(e, f, h, i), level);
}

function joinNearFutures(nw: usize, ne: usize, sw: usize, se: usize, level: i32): usize {
  const a = nearFutureOf(nw, level);
  const b = nearFutureOf(ne, level);
  const c = nearFutureOf(sw, level);
  const d = nearFutureOf(se, level);
  if ((a | b | c | d) & UNKNOWN) return leaveUnfinished(nw, ne, sw, se);
  work += 1.5 * NODE_WORK;
  return join(a, b, c, d);
}

function advanceBlock(address: usize, generations: i32): usize {
  work += blockWork;
  if (inBytes) return advanceByteBlock(address, blockLevel, generations, parity, alternates);
  return advanceBitBlock(nodeAt(address), generations, parity, alternates);
}

export function centreOf(address: usize, level: i32): usize {
  if (address === 0) return 0;
  const node = nodeAt(address);
  if (inBytes && level === BYTE_LEAF_LEVEL + 1) return centreByteLeaf(address);
  if (!inBytes && level === blockLevel) return advanceBitBlock(node, 0, 0, 0);
  return join(nodeAt(node.nw).se, nodeAt(node.ne).sw, nodeAt(node.sw).ne, nodeAt(node.se).nw);
}

function leaveUnfinished(a: usize, b: usize, c: usize, d: usize): usize {
  v128.store(unfinishedEnd, i32x4(i32(a), i32(b), i32(c), i32(d)));
  unfinishedEnd += 16;
  return UNKNOWN;
}
