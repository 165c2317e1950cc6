// The tile engine, for patterns with little repetition: it steps each awake tile, a generation at a time.
import { prepareByteRule } from "../bytes/step";
import { exchange, PLANE_BYTES, planes, setPlanes } from "../exchange";
import { isZero } from "../memory";
import { BIT_TILE_PLANE_BYTES, bitTilePopulation, putBitLeaf, takeBitLeaf } from "./bit-tiles";
import { byteTilePopulation, putByteLeaf, takeByteLeaf, wakeRectangle } from "./byte-tiles";
import { ensureTile, inBytes, setLayout } from "./cells";
import {
  cellBytes,
  clearDirectory,
  FIRST_TILE,
  prepareDirectory,
  removeTile,
  tileAt,
  tileCount,
  tilesInUse,
} from "./directory";
import { forgetParts, prepareGenerations, stepAwakeTiles, steppingWork } from "./generation";
import { heightBits, setBounded, setTileSize, tileHeight, tileWidth, widthBits } from "./grid";
import { cellsMirrored, mirror } from "./seams";

export { exchange } from "../exchange";
export { reserve, reserveFrom } from "../memory";
export { leaveJob, setSeat, setTeam } from "../team";
export { tileCount } from "./directory";
export { help, usefulThreads } from "./generation";
export { setGrid, tileHeight, tileWidth } from "./grid";
export { seams, setSeamCount } from "./seams";

/** In rough nanoseconds, for a cell. */
const MIRROR_WORK: f64 = 6;

/** Generations made by the last `run`, which holds even if it threw. */
export let generationsRun: i32 = 0;
/** Whether no tile will wake again, so that the two generations held simply alternate. */
export let asleep: bool = false;

let parity: usize = 0;
let sweepAt: u32 = 0;

export function useCircuit(planeCount: usize, blockWork: f64, bounded: bool): void {
  setPlanes(planeCount);
  setTileSize(64, 64);
  setBounded(bounded);
  prepareDirectory(planes * BIT_TILE_PLANE_BYTES, bounded ? BIT_TILE_PLANE_BYTES : 0, true);
  prepareGenerations(blockWork);
}

export function usePrograms(planeCount: usize, cellWork: f64, even: usize, odd: usize, range: i32, side: i32): void {
  setLayout(true);
  setPlanes(planeCount);
  setTileSize(side, side);
  prepareByteRule(even, odd, range, side + 2 * range);
  // A byte tile has a vector of slack, since rows are written in whole vectors.
  prepareDirectory(side * side + 16, 0, false);
  prepareGenerations(cellWork);
}

export function clear(startParity: usize, mostBytes: usize): void {
  clearDirectory(mostBytes);
  forgetParts();
  parity = startParity;
  asleep = false;
  sweepAt = 0;
}

/** Puts the exchanged leaf at a column and row of leaves. */
export function putLeaf(column: i32, row: i32): void {
  const tile = ensureTile(column >> (widthBits - 4), row >> (heightBits - 4));
  const x = (column << 4) & (tileWidth - 1);
  const y = (row << 4) & (tileHeight - 1);
  if (inBytes) putByteLeaf(tile, parity, x, y);
  else putBitLeaf(tile, parity, x, y);
}

/** Follows the last `putLeaf`. */
export function mirrorEdges(): void {
  for (let index = FIRST_TILE; index < tileCount; index++) {
    if (tileAt(index).nearEdge) mirror(tileAt(index), parity, 0, tileHeight);
  }
}

/** For a byte rule that fills empty space: computes a tile even if nothing is near, and keeps all tiles for good. */
export function pinTile(column: i32, row: i32): void {
  const tile = ensureTile(column, row);
  wakeRectangle(tile, 0, 0, 0, tileWidth, tileHeight);
  wakeRectangle(tile, 1, 0, 0, tileWidth, tileHeight);
  sweepAt = u32.MAX_VALUE;
}

/** Exchanges the leaf at (x, y) in a tile, unless it is empty. Cells off the grid are included. */
export function takeLeaf(index: u32, x: i32, y: i32): bool {
  if (inBytes) takeByteLeaf(tileAt(index), parity, x, y);
  else takeBitLeaf(tileAt(index), parity, x, y);
  return !isZero(exchange, planes * PLANE_BYTES);
}

export function population(): f64 {
  let count: i64 = 0;
  for (let index = FIRST_TILE; index < tileCount; index++) {
    const tile = tileAt(index);
    if (tile.inUse) count += inBytes ? byteTilePopulation(tile, parity) : bitTilePopulation(tile, parity);
  }
  return f64(count);
}

export function hasCells(index: u32): bool {
  return tileAt(index).inUse && !isZero(tileAt(index).cells(parity), cellBytes);
}

export function columnOf(index: u32): i32 {
  return tileAt(index).column;
}

export function rowOf(index: u32): i32 {
  return tileAt(index).row;
}

export function work(): f64 {
  return steppingWork + MIRROR_WORK * cellsMirrored;
}

/** Makes at least one generation, and stops early when the budget is spent or all is asleep. */
export function run(generations: i32, budget: f64): void {
  const workLimit = work() + budget;
  let idle = 0;
  generationsRun = 0;
  do {
    if (tilesInUse > sweepAt) sweep();
    idle = stepAwakeTiles(parity) ? 0 : idle + 1;
    parity ^= 1;
    generationsRun++;
    asleep = idle === 2;
  } while (generationsRun < generations && !asleep && work() < workLimit);
}

/** Skips an odd number of generations while all is asleep. */
export function flipParity(): void {
  parity ^= 1;
}

/** Frees the empty tiles that ships leave behind. */
function sweep(): void {
  for (let index = FIRST_TILE; index < tileCount; index++) {
    const tile = tileAt(index);
    if (tile.inUse && (tile.dueEven | tile.dueOdd) === 0 && isZero(tile.cells(0), 2 * cellBytes)) removeTile(tile);
  }
  sweepAt = tilesInUse + (tilesInUse >> 1) + 16;
}
