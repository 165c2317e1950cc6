// HashLife, for patterns that repeat in space or time. Positions and generations are the caller's to keep.
import { firstField, prepareByteRule, stride } from "../bytes/step";
import { exchange, PLANE_BYTES, packExchange, planes, setPlanes, unpackExchange } from "../exchange";
import { prepareBitLeaves, uniteLeaves } from "./bit-leaves";
import { prepareByteLeaves, spread, treeOf } from "./byte-leaves";
import { collectFrom } from "./collect";
import { clearStacks, prepareStack } from "./frames";
import { prepareFutures } from "./futures";
import { jumpWithin } from "./jump";
import { prepareLanes } from "./lanes";
import { prepareMotion } from "./motion";
import { leafOf, prepareNodes } from "./nodes";
import { pairOf, preparePairs } from "./pairs";
import { futureOf, inBytes, setBlocks, setJump } from "./step";

export { exchange } from "../exchange";
export { reserve, reserveFrom } from "../memory";
export { leaveJob, setSeat, setTeam } from "../team";
// Exporting `workUntil` keeps the compiler from inlining it into a long loop.
export { help, workUntil } from "./jump";
export { join } from "./nodes";
export { clearPages, fullness, limitPages, pagesInUseEnd } from "./pages";
export { merged } from "./pairs";
export { stoppedAmongPassingShips } from "./passing";
export { centreOf } from "./squares";
export { work } from "./step";

const EXCHANGED_LEVEL: i32 = 4;

/** The roots of the two layers, which a collection keeps. Outside streams, the second is empty. */
export const roots: usize = memory.data(8, 8);

export function useCircuit(planeCount: usize, blockWork: f64, alternates: bool): void {
  setPlanes(planeCount);
  setBlocks(false, 5, 3, blockWork, alternates);
  prepareRecursion(planeCount * PLANE_BYTES);
  prepareBitLeaves();
  preparePairs();
  prepareMotion();
  prepareLanes();
}

export function usePrograms(planeCount: usize, blockWork: f64, even: usize, odd: usize, range: i32, level: i32): void {
  setPlanes(planeCount);
  setBlocks(true, level, 1, blockWork, even !== odd);
  prepareRecursion(16);
  prepareByteLeaves();
  prepareByteRule(even, odd, range, 1 << max(level, EXCHANGED_LEVEL));
}

function prepareRecursion(leafBytes: usize): void {
  prepareNodes(leafBytes);
  prepareFutures();
  prepareStack();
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

/** Exchanges the cells of both of two leaves of one plane. */
export function takeLayers(first: usize, second: usize): void {
  uniteLeaves(first, second, exchange);
}

/** Works on the centre of a node after 2^log generations. Once that is known it becomes the root, and this says so. */
export function jump(node: usize, level: i32, log: i32, parity: i32, budget: f64): bool {
  if (!jumpWithin(node, level, log, parity, budget)) return false;
  store<usize>(roots, futureOf(node, level));
  return true;
}

/** The same for two layers. */
export function jumpLayers(first: usize, second: usize, level: i32, log: i32, budget: f64): bool {
  setJump(log, 0);
  const pair = pairOf(first, second, level);
  if (!jumpWithin(pair, level, log, 0, budget)) return false;
  store<u64>(roots, load<u64>(pair, 16));
  return true;
}

/** Frees all but the roots and, if asked, their futures and the unfinished part of the last jump. */
export function collect(keepFutures: bool, keepUnfinished: bool): void {
  if (!keepUnfinished) clearStacks();
  collectFrom(roots, keepFutures);
}
