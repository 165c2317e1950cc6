// The tile engine, for patterns with little repetition: it steps each awake tile, a generation at a time.
import { prepareByteRule } from "../bytes/step";
import { exchange, PLANE_BYTES, planes, setPlanes } from "../exchange";
import { isZero } from "../memory";
import {
  announce,
  BIT_TILE_PLANE_BYTES,
  bitTilePopulation,
  blocksStepped,
  endRowOf,
  firstRowOf,
  putBitLeaf,
  stepBitTile,
  takeBitLeaf,
} from "./bit-tiles";
import { byteTilePopulation, cellsStepped, putByteLeaf, stepByteTile, takeByteLeaf, wakeRectangle } from "./byte-tiles";
import { ensureTile, inBytes, setLayout } from "./cells";
import {
  awakeWord,
  cellBytes,
  clearDirectory,
  FIRST_TILE,
  removeTile,
  Tile,
  tileAt,
  tileCount,
  tilesInUse,
} from "./directory";
import { heightBits, isBounded, setBounded, setTileSize, tileHeight, tileWidth, widthBits } from "./grid";
import { cellsMirrored, mirror } from "./seams";

export { exchange } from "../exchange";
export { reserve } from "../memory";
export { tileCount } from "./directory";
export { setGrid, tileHeight, tileWidth } from "./grid";
export { seams, setSeamCount } from "./seams";

// Work is counted in rough nanoseconds.
const VISIT_WORK: f64 = 35;
const MIRROR_WORK: f64 = 6;
const SCAN_WORK: f64 = 0.5;

/** Generations made by the last `run`, which holds even if it threw. */
export let generationsRun: i32 = 0;
/** Whether no tile will wake again, so that the two generations held simply alternate. */
export let asleep: bool = false;

/** Up to 64 tiles that have been stepped, each with the blocks that it wakes. */
const news = memory.data(64 * 16, 16);

let parity: usize = 0;
let unitWork: f64 = 0;
let schedulingWork: f64 = 0;
let sweepAt: u32 = 0;

export function useCircuit(planeCount: usize, blockWork: f64, bounded: bool): void {
  setPlanes(planeCount);
  setTileSize(64, 64);
  setBounded(bounded);
  unitWork = blockWork;
}

export function usePrograms(planeCount: usize, cellWork: f64, even: usize, odd: usize, range: i32, side: i32): void {
  setLayout(true);
  setPlanes(planeCount);
  setTileSize(side, side);
  prepareByteRule(even, odd, range, side + 2 * range);
  unitWork = cellWork;
}

export function clear(startParity: usize, mostBytes: usize): void {
  // A byte tile has a vector of slack, since rows are written in whole vectors.
  if (inBytes) clearDirectory(tileWidth * tileHeight + 16, 0, mostBytes);
  else clearDirectory(planes * BIT_TILE_PLANE_BYTES, isBounded ? BIT_TILE_PLANE_BYTES : 0, mostBytes);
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
  return schedulingWork + unitWork * (f64(blocksStepped) + cellsStepped) + MIRROR_WORK * cellsMirrored;
}

/** Makes at least one generation, and stops early when the budget is spent or all is asleep. */
export function run(generations: i32, budget: f64): void {
  const workLimit = work() + budget;
  let idle = 0;
  generationsRun = 0;
  do {
    if (tilesInUse > sweepAt) sweep();
    idle = stepAwakeTiles() ? 0 : idle + 1;
    parity ^= 1;
    generationsRun++;
    asleep = idle === 2;
  } while (generationsRun < generations && !asleep && work() < workLimit);
}

/** Skips an odd number of generations while all is asleep. */
export function flipParity(): void {
  parity ^= 1;
}

function stepAwakeTiles(): bool {
  const now = parity;
  const words = (tileCount + 63) >> 6;
  let visits = 0;
  // The sink wakes as tile 0.
  store<u64>(awakeWord(now, 0), load<u64>(awakeWord(now, 0)) & ~1);
  for (let word: u32 = 0; word < words; word++) {
    const awake = load<u64>(awakeWord(now, word));
    if (awake === 0) continue;
    store<u64>(awakeWord(now, word), 0);
    visits += i32(popcnt(awake));
    if (inBytes) stepByteTiles(word << 6, awake, now);
    else stepBitTiles(word << 6, awake, now);
  }
  schedulingWork += VISIT_WORK * visits + SCAN_WORK * words;
  return visits > 0;
}

/** Steps all before announcing any, so that the processor never waits on one tile's result to start the next. */
function stepBitTiles(first: u32, awake: u64, now: usize): void {
  let end = news;
  for (; awake; awake &= awake - 1) {
    const tile = tileAt(first + u32(ctz(awake)));
    store<Tile>(end, tile);
    store<u64>(end, stepBitTile(tile, now, tile.takeDue(now)), 8);
    end += 16;
  }
  for (let item = news; item < end; item += 16) {
    const tile = load<Tile>(item);
    const woken = load<u64>(item, 8);
    announce(tile, now ^ 1, woken);
    if (tile.nearEdge && woken) mirror(tile, now ^ 1, firstRowOf(woken), endRowOf(woken));
  }
}

function stepByteTiles(first: u32, awake: u64, now: usize): void {
  for (; awake; awake &= awake - 1) {
    const tile = tileAt(first + u32(ctz(awake)));
    const due = tile.takeDue(now);
    if (stepByteTile(tile, now, due) && tile.nearEdge) mirror(tile, now ^ 1, u16(due >> 16), u16(due >> 48));
  }
}

/** Frees the empty tiles that ships leave behind. */
function sweep(): void {
  for (let index = FIRST_TILE; index < tileCount; index++) {
    const tile = tileAt(index);
    if (tile.inUse && (tile.dueEven | tile.dueOdd) === 0 && isZero(tile.cells(0), 2 * cellBytes)) removeTile(tile);
  }
  sweepAt = tilesInUse + (tilesInUse >> 1) + 16;
}
