// Streams, after Adam P. Goucher's StreamLife, for rules of two states.
//
// Where two streams of ships pass each other, HashLife meets every offset between them as a new square. So the pattern
// is kept as two layers, of which the second holds what moves north or due west. Where the layers cannot touch, each
// takes its plain future alone. Elsewhere the recursion runs on both together, and a block merges them to be stepped.
// Which layer a cell is in changes only the cost.
//
// A pair is filed as a node: first layer | second layer | 0 | an odd label, which says what is asked of the two.
import { reserve } from "../memory";
import { mergeLeaves } from "./bit-leaves";
import { Frame, Next } from "./frames";
import { FIRST_OF_FOUR, NODE_WORK, nine, waitFor } from "./futures";
import { areApart } from "./lanes";
import { directionsOf, SECOND_LAYER_SHIFT } from "./motion";
import { join, joinAll, keys, nodeAt, UNKNOWN } from "./nodes";
import { fourSquares, nineCentres, nineSquares, quad } from "./squares";
import { addWork, blockLevel, futureOf, lastFullLevel, stamp } from "./step";

const MERGER: usize = 1;
const FULL_FUTURE: usize = 3;

/** Room for nine addresses of each layer. */
let firsts: usize = 0;
let seconds: usize = 0;

export function preparePairs(): void {
  firsts = reserve(2 * 9 * 4);
  seconds = firsts + 9 * 4;
}

export function isPair(address: usize): bool {
  return bool(nodeAt(address).se & 1);
}

/** The pair that holds the future of two layers in this jump. */
export function pairOf(first: usize, second: usize, level: i32): usize {
  return first | second ? join(first, second, 0, labelFor(level)) : 0;
}

/** The cells of both layers, as one node. */
export function merged(first: usize, second: usize, level: i32): usize {
  if (first === 0 || second === 0) return first | second;
  if (level < blockLevel) return mergeLeaves(first, second);
  const pair = nodeAt(join(first, second, 0, MERGER));
  if (pair.future !== UNKNOWN) return pair.future;
  const a = nodeAt(first);
  const b = nodeAt(second);
  const below = level - 1;
  const node = join(
    merged(a.nw, b.nw, below),
    merged(a.ne, b.ne, below),
    merged(a.sw, b.sw, below),
    merged(a.se, b.se, below),
  );
  addWork(NODE_WORK / 2);
  pair.future = node;
  return node;
}

export function openPair(frame: Frame): void {
  const first = nodeAt(frame.node).nw;
  const second = nodeAt(frame.node).ne;
  const level = frame.level + 1;
  if (areApart(first, second, level)) waitForLayers(frame, first, second);
  else if (level === blockLevel) {
    const block = merged(first, second, level);
    if (directionsOf(block, level) >> SECOND_LAYER_SHIFT) waitForLayers(frame, 0, block);
    else waitForLayers(frame, block, 0);
  } else if (level <= lastFullLevel) {
    nineSquares(first, firsts);
    nineSquares(second, seconds);
    waitForPairs(frame, 0, 9, Next.JoinNinePairs);
  } else {
    memory.fill(frame.parts, 0, 4 * FIRST_OF_FOUR);
    nineCentres(first, frame.level, nine);
    fourSquares(nine, firsts);
    nineCentres(second, frame.level, nine);
    fourSquares(nine, seconds);
    waitForPairs(frame, FIRST_OF_FOUR, 4, Next.JoinFourPairs);
  }
}

export function joinNinePairs(frame: Frame): void {
  readFutures(frame, 0, 9);
  fourSquares(firsts, firsts);
  fourSquares(seconds, seconds);
  waitForPairs(frame, FIRST_OF_FOUR, 4, Next.JoinFourPairs);
}

export function joinFourPairs(frame: Frame): void {
  readFutures(frame, FIRST_OF_FOUR, 4);
  v128.store(keys, v128.load(firsts));
  v128.store(keys, v128.load(seconds), 16);
  joinAll(2, firsts);
  setFutures(frame.node, load<usize>(firsts), load<usize>(firsts, 4));
  addWork(2 * NODE_WORK);
}

export function pairLayers(frame: Frame): void {
  setFutures(frame.node, futureOf(frame.part(0), frame.level), futureOf(frame.part(1), frame.level));
  addWork(NODE_WORK / 2);
}

function labelFor(level: i32): usize {
  return level <= lastFullLevel ? FULL_FUTURE : FULL_FUTURE + 2 * stamp;
}

function waitForLayers(frame: Frame, first: usize, second: usize): void {
  store<usize>(frame.parts, first);
  store<usize>(frame.parts, second, 4);
  frame.level++;
  waitFor(frame, 0, 2, Next.PairLayers);
}

/** Pairs the first `count` squares of the two layers, as the frame's parts from `first` on. */
function waitForPairs(frame: Frame, first: usize, count: usize, next: Next): void {
  const label = labelFor(frame.level);
  for (let index: usize = 0; index < count; index++) {
    const a = load<usize>(firsts + 4 * index);
    const b = load<usize>(seconds + 4 * index);
    v128.store(keys + 16 * index, quad(a, b, 0, select(label, 0, a | b)));
  }
  joinAll(count, frame.parts + 4 * first);
  let waiting: u32 = 0;
  for (let index = first; index < first + count; index++) {
    waiting |= u32(nodeAt(frame.part(index)).future & UNKNOWN) << u32(index);
  }
  frame.waiting = waiting;
  frame.next = next;
  frame.partsEnd = frame.parts + 4 * (first + count);
}

// Threads that race on a pair may divide its cells differently, so its two layers are read and written as one.

function readFutures(frame: Frame, first: usize, count: usize): void {
  for (let index: usize = 0; index < count; index++) {
    const both = atomic.load<u64>(frame.part(first + index), 16);
    store<usize>(firsts + 4 * index, usize(both));
    store<usize>(seconds + 4 * index, usize(both >> 32));
  }
}

function setFutures(pair: usize, first: usize, second: usize): void {
  atomic.store<u64>(pair, u64(first) | (u64(second) << 32), 16);
}
