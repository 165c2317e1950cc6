// HashLife, for patterns that repeat in space or time. Positions and generations are the caller's to keep.
import { firstField, prepareByteRule, stride } from "../bytes/step";
import { exchange, PLANE_BYTES, packExchange, planes, setPlanes, unpackExchange } from "../exchange";
import { spread, treeOf } from "./byte-leaves";
import { mark, markFutures, newAddress, planMoves, slide } from "./collect";
import { inBytes, jumpWithin, setBlocks, unfinished, unfinishedEnd } from "./jump";
import { clearNodes, firstSlot, leafOf, SLOT_BYTES, slotLimit, slotsInUse } from "./nodes";

export { exchange } from "../exchange";
export { reserve } from "../memory";
export { centreOf, work } from "./jump";
export { join, limitNodes, nextSlot } from "./nodes";

const EXCHANGED_LEVEL: i32 = 4;
/** A jump gives up at this share of the slots, which leaves room for the calls under way to finish. */
const FULL: f64 = 0.9;

export function useCircuit(planeCount: usize, blockWork: f64, alternates: bool): void {
  setPlanes(planeCount);
  setBlocks(false, 5, 3, blockWork, alternates);
}

export function usePrograms(planeCount: usize, blockWork: f64, even: usize, odd: usize, range: i32, level: i32): void {
  setPlanes(planeCount);
  prepareByteRule(even, odd, range, 1 << max(level, EXCHANGED_LEVEL));
  setBlocks(true, level, 1, blockWork, even !== odd);
}

export function clear(mostBytes: usize): void {
  clearNodes(inBytes ? 16 : planes * PLANE_BYTES, mostBytes);
}

/** The node of the exchanged leaf. */
export function putLeaf(): usize {
  if (!inBytes) return leafOf(exchange);
  unpackExchange(firstField, stride);
  return treeOf(firstField, EXCHANGED_LEVEL);
}

export function takeLeaf(address: usize): void {
  if (inBytes) {
    spread(address, EXCHANGED_LEVEL, firstField);
    packExchange(firstField, stride);
  } else {
    for (let at: usize = 0; at < planes * PLANE_BYTES; at += 16) v128.store(exchange + at, v128.load(address + at));
  }
}

export function jump(root: usize, level: i32, log: i32, parity: i32, budget: f64): usize {
  return jumpWithin(root, level, log, parity, budget, firstSlot + usize(FULL * f64(slotLimit())) * SLOT_BYTES);
}

/** The share of the slots that a jump may use which is taken. */
export function fullness(): f64 {
  return f64(slotsInUse()) / Math.floor(FULL * f64(slotLimit()));
}

/** Frees all but the root, the unfinished part of the last jump and, if asked, their futures. Returns the root. */
export function collect(root: usize, keepFutures: bool, keepUnfinished: bool): usize {
  mark(root, keepFutures);
  const end = keepUnfinished ? unfinishedEnd : unfinished;
  for (let at = unfinished; at < end; at += 4) {
    mark(load<usize>(at), keepFutures);
    markFutures(load<usize>(at), keepFutures);
  }
  planMoves();
  for (let at = unfinished; at < end; at += 4) store<usize>(at, newAddress(load<usize>(at)));
  const moved = newAddress(root);
  slide();
  return moved;
}
