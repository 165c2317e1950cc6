// The tiles of a sparse plane, and which of them are awake.
//
// Arena: `capacity` tiles | a hash bucket for each | for every 64 tiles, a word of awake bits for each parity of
// generation and what they last cost. A tile is a `Tile`, then its cells at even and at odd generations. Tile 0 stands for
// every missing tile, and is never written. The buckets and words move up when the arena grows; tiles never move.
import { outOfMemory } from "../host";
import { arenaStart, ensureMemory, noticeGrowth, reserve } from "../memory";
import { MOST_THREADS, seat } from "../team";

export const FIRST_TILE: u32 = 1;
const HEADER_BYTES: usize = 64;
const WORD_BYTES: usize = 32;
/** What `shareDirectory` tells the helpers. */
const SHARED: usize = memory.data(64, 64);

@unmanaged
export class Tile {
  /** The part to compute on leaving an even and an odd generation, in the layout's own terms. 0 is asleep. */
  dueEven: u64;
  dueOdd: u64;
  north: Tile;
  south: Tile;
  west: Tile;
  east: Tile;
  index: u32;
  /** Whether the edge of a bounded grid is near enough to matter. */
  nearEdge: bool;
  inUse: bool;
  column: i32;
  row: i32;
  /** The next tile in its bucket, or in the list of free tiles. */
  next: Tile;
  nextUnannounced: usize;
  /** For bit tiles, the blocks that have any cell on the grid. */
  onGrid: u64;

  @inline due(parity: usize): u64 {
    return load<u64>(changetype<usize>(this) + (parity << 3));
  }

  @inline setDue(parity: usize, part: u64): void {
    store<u64>(changetype<usize>(this) + (parity << 3), part);
  }

  @inline takeDue(parity: usize): u64 {
    const part = this.due(parity);
    this.setDue(parity, 0);
    return part;
  }

  @inline wake(parity: usize, part: u64): void {
    this.setDue(parity, part);
    const word = awakeWord(parity, this.index >> 6);
    store<u64>(word, load<u64>(word) | (u64(1) << this.index));
  }

  @inline wakeAlso(parity: usize, blocks: u64): void {
    this.wake(parity, this.due(parity) | blocks);
  }

  @inline cells(parity: usize): usize {
    return changetype<usize>(this) + HEADER_BYTES + parity * cellBytes;
  }
}

export let missing: Tile = changetype<Tile>(0);
/** Takes the writes that concern no tile, and is never read. Each thread has its own. */
export let sink: Tile = changetype<Tile>(0);
/** One more than the highest index that has been used. */
export let tileCount: u32 = 0;
export let tilesInUse: u32 = 0;
export let cellBytes: usize = 0;

let tileBytes: usize = 0;
let capacity: u32 = 0;
let mostTiles: u32 = 0;
let buckets: usize = 0;
let bitmaps: usize = 0;
let firstFree: Tile = changetype<Tile>(0);

export function prepareDirectory(bytesOfCells: usize, extraBytes: usize, hasSink: bool): void {
  cellBytes = bytesOfCells;
  tileBytes = HEADER_BYTES + 2 * cellBytes + extraBytes;
  sink = changetype<Tile>(reserve(hasSink ? tileBytes : HEADER_BYTES));
}

export function clearDirectory(mostBytes: usize): void {
  mostTiles = mostBytes / (tileBytes + 5);
  missing = changetype<Tile>(arenaStart());
  firstFree = missing;
  tileCount = FIRST_TILE;
  tilesInUse = 0;
  capacity = 0;
  ensureMemory(u64(arenaStart()) + FIRST_TILE * tileBytes);
  memory.fill(arenaStart(), 0, FIRST_TILE * tileBytes);
  resize(min<u32>(8, max(mostTiles, FIRST_TILE)));
}

export function tileAt(index: u32): Tile {
  return changetype<Tile>(changetype<usize>(missing) + index * tileBytes);
}

export function awakeWord(parity: usize, word: u32): usize {
  return bitmaps + word * WORD_BYTES + (parity << 3);
}

export function workOfWord(word: u32): usize {
  return awakeWord(2, word);
}

export function shareDirectory(): void {
  const layout = i32x4(changetype<i32>(missing), capacity, i32(buckets), i32(bitmaps));
  if (v128.any_true(v128.xor(layout, v128.load(SHARED)))) v128.store(SHARED, layout);
}

/** Catches a helper up with whatever the leader has moved. */
export function adoptDirectory(): void {
  if (capacity === load<u32>(SHARED, 4)) return;
  noticeGrowth();
  missing = load<Tile>(SHARED);
  capacity = load<u32>(SHARED, 4);
  buckets = load<usize>(SHARED, 8);
  bitmaps = load<usize>(SHARED, 12);
  placeSink();
}

/** A sink wakes in a spare word, on a cache line of its own past the real ones. */
function placeSink(): void {
  sink.index = ((capacity >> 6) + 3 + 2 * seat) << 6;
}

export function findTile(column: i32, row: i32): Tile {
  let tile = load<Tile>(bucketOf(column, row));
  while (tile !== missing && (tile.column !== column || tile.row !== row)) tile = tile.next;
  return tile;
}

/** Adds an empty, sleeping tile where there is none. */
export function addTile(column: i32, row: i32): Tile {
  if (firstFree === missing && tileCount === capacity) grow();
  const index = firstFree === missing ? tileCount++ : firstFree.index;
  if (firstFree !== missing) firstFree = firstFree.next;
  const tile = tileAt(index);
  memory.fill(changetype<usize>(tile), 0, tileBytes);
  tile.index = index;
  tile.inUse = true;
  tile.column = column;
  tile.row = row;
  tile.north = findTile(column, row - 1);
  tile.south = findTile(column, row + 1);
  tile.west = findTile(column - 1, row);
  tile.east = findTile(column + 1, row);
  pointNeighboursAt(tile, tile);
  file(tile);
  tilesInUse++;
  return tile;
}

export function removeTile(tile: Tile): void {
  let link = bucketOf(tile.column, tile.row);
  while (load<Tile>(link) !== tile) link = changetype<usize>(load<Tile>(link)) + offsetof<Tile>("next");
  store<Tile>(link, tile.next);
  pointNeighboursAt(tile, missing);
  tile.inUse = false;
  tile.next = firstFree;
  firstFree = tile;
  tilesInUse--;
}

function pointNeighboursAt(tile: Tile, target: Tile): void {
  if (tile.north !== missing) tile.north.south = target;
  if (tile.south !== missing) tile.south.north = target;
  if (tile.west !== missing) tile.west.east = target;
  if (tile.east !== missing) tile.east.west = target;
}

function bucketOf(column: i32, row: i32): usize {
  const hash = (u64(column) * 0x9e3779b97f4a7c15 + u64(row) * 0xc2b2ae3d27d4eb4f) >> 32;
  return buckets + (usize((hash * u64(capacity)) >> 32) << 2);
}

function file(tile: Tile): void {
  const bucket = bucketOf(tile.column, tile.row);
  tile.next = load<Tile>(bucket);
  store<Tile>(bucket, tile);
}

function grow(): void {
  if (capacity >= mostTiles) outOfMemory();
  resize(min(mostTiles, 2 * capacity));
}

function resize(tiles: u32): void {
  const oldBitmapBytes = capacity === 0 ? 0 : bitmapBytes(capacity);
  const bucketsAt = u64(arenaStart()) + u64(tiles) * u64(tileBytes);
  ensureMemory(bucketsAt + 4 * u64(tiles) + u64(bitmapBytes(tiles) + (2 * MOST_THREADS + 4) * WORD_BYTES));
  const bitmapsAt = (usize(bucketsAt) + 4 * tiles + 63) & ~63;
  memory.copy(bitmapsAt, bitmaps, oldBitmapBytes);
  memory.fill(bitmapsAt + oldBitmapBytes, 0, bitmapBytes(tiles) - oldBitmapBytes);
  buckets = usize(bucketsAt);
  bitmaps = bitmapsAt;
  capacity = tiles;
  placeSink();
  for (let bucket = buckets; bucket < bitmaps; bucket += 4) store<Tile>(bucket, missing);
  for (let index = FIRST_TILE; index < tileCount; index++) if (tileAt(index).inUse) file(tileAt(index));
}

function bitmapBytes(tiles: u32): usize {
  return ((tiles >> 6) + 1) * WORD_BYTES;
}
