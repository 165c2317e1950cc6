// Tiles of 64 x 64 cells in bit planes, for rules that a circuit computes.
//
// A block is 16 x 8 cells in one vector: a 16-bit lane for each row, leftmost cell in bit 0. A plane is four strips of
// ten vectors: eight blocks, between copies of the nearest rows of the tiles north and south. With the copies, a step
// needs only this tile and those west and east. On a bounded grid a last plane marks the cells that are on the grid.
//
// A tile holds two generations, and a step overwrites the older. A block whose surroundings are as they were two
// generations ago already holds its answer, so still lifes and blinkers cost nothing. A set of blocks is one word, which
// also covers the ring of blocks around the tile: six columns of ten bits, from the north-west corner down.
import { exchange, PLANE_BYTES, planes } from "../exchange";
import { evenTileBlocks, oddTileBlocks } from "../host";
import { addTile, missing, sink, Tile } from "./directory";
import { endColumnOnGrid, endRowOnGrid, firstColumnOnGrid, firstRowOnGrid, isBounded, isNearEdge } from "./grid";

export const BIT_TILE_PLANE_BYTES: usize = 640;
const STRIP_BYTES: usize = 160;
const ROW_ABOVE: usize = 14;
const FIRST_ROW: usize = 16;
const LAST_ROW: usize = 142;
const ROW_BELOW: usize = 144;

const EVERY_COLUMN: u64 = 0x4010040100401;
const OWN_ROWS: u64 = 0x1fe;
const OWN_BLOCKS: u64 = OWN_ROWS * 0x10040100400;
const WEST_BLOCKS: u64 = OWN_ROWS;
const EAST_BLOCKS: u64 = OWN_ROWS << 50;
const NORTH_BLOCKS: u64 = EVERY_COLUMN;
const SOUTH_BLOCKS: u64 = EVERY_COLUMN << 9;
const CORNER_BLOCKS: u64 = 0x201 | (u64(0x201) << 50);

export let blocksStepped: i64 = 0;

export function addBitTile(column: i32, row: i32): Tile {
  const tile = addTile(column, row);
  tile.nearEdge = isNearEdge(tile);
  tile.onGrid = isBounded ? markGrid(tile) : OWN_BLOCKS;
  for (let parity: usize = 0; parity < 2; parity++) {
    copyRow(tile.north.cells(parity) + LAST_ROW, tile.cells(parity) + ROW_ABOVE);
    copyRow(tile.south.cells(parity) + FIRST_ROW, tile.cells(parity) + ROW_BELOW);
  }
  return tile;
}

/** Fills the plane that follows the two generations, and returns the blocks that have any cell on the grid. */
function markGrid(tile: Tile): u64 {
  const first = firstColumnOnGrid(tile);
  const end = endColumnOnGrid(tile);
  const columns = first < end ? (u64.MAX_VALUE >> (64 - (end - first))) << first : 0;
  let blocks: u64 = 0;
  for (let y = firstRowOnGrid(tile), endRow = endRowOnGrid(tile); y < endRow; y++) {
    for (let x = 0; x < 64; x += 16) {
      store<u16>(rowAt(tile, 2, x, y), columns >> x);
      if (u16(columns >> x)) blocks |= blockAt(x, y);
    }
  }
  return blocks;
}

/** Computes the blocks that are due, and returns those that can see a change, for the caller to announce. */
export function stepBitTile(tile: Tile, parity: usize, due: u64): u64 {
  due &= tile.onGrid;
  if (due === 0) return 0;
  blocksStepped += popcnt(due);
  const from = tile.cells(parity);
  const west = tile.west.cells(parity);
  const east = tile.east.cells(parity);
  const to = tile.cells(parity ^ 1);
  return parity ? oddTileBlocks(from, west, east, to, due) : evenTileBlocks(from, west, east, to, due);
}

/**
 * Wakes blocks in and around a tile, and renews the copies of its outer rows. Whether a side is touched is a coin toss
 * to the processor, so instead of branching, an untouched side sends its news to the sink.
 */
export function announce(tile: Tile, parity: usize, woken: u64): void {
  const northward = (woken & NORTH_BLOCKS) << 8;
  const southward = (woken & SOUTH_BLOCKS) >> 8;
  let north = select<Tile>(tile.north, sink, northward !== 0);
  let south = select<Tile>(tile.south, sink, southward !== 0);
  if (north === missing) north = addBitTile(tile.column, tile.row - 1);
  if (south === missing) south = addBitTile(tile.column, tile.row + 1);
  copyRow(tile.cells(parity) + FIRST_ROW, north.cells(parity) + ROW_BELOW);
  copyRow(tile.cells(parity) + LAST_ROW, south.cells(parity) + ROW_ABOVE);
  north.wakeAlso(parity, northward & OWN_BLOCKS);
  south.wakeAlso(parity, southward & OWN_BLOCKS);
  select<Tile>(tile, sink, woken !== 0).wakeAlso(parity, woken & OWN_BLOCKS);
  wakeSides(tile, parity, woken);
  if (woken & CORNER_BLOCKS) {
    wakeSides(north, parity, northward);
    wakeSides(south, parity, southward);
  }
}

/** Whether `announce` would touch only tiles whose addresses are in a span. It has no branch, for the same reason. */
export function staysWithin(tile: Tile, woken: u64, first: usize, span: usize): bool {
  let beyond = unlessWithin(tile.north, NORTH_BLOCKS, first, span);
  beyond |= unlessWithin(tile.south, SOUTH_BLOCKS, first, span);
  beyond |= unlessWithin(tile.west, WEST_BLOCKS, first, span);
  beyond |= unlessWithin(tile.east, EAST_BLOCKS, first, span);
  if (woken & CORNER_BLOCKS) {
    beyond |= unlessWithin(tile.north.west, 1, first, span) | unlessWithin(tile.north.east, 1 << 50, first, span);
    beyond |= unlessWithin(tile.south.west, 1 << 9, first, span) | unlessWithin(tile.south.east, 1 << 59, first, span);
  }
  return (woken & beyond) === 0;
}

function unlessWithin(tile: Tile, blocks: u64, first: usize, span: usize): u64 {
  return select<u64>(0, blocks, changetype<usize>(tile) - first < span);
}

function wakeSides(tile: Tile, parity: usize, woken: u64): void {
  const westward = (woken & WEST_BLOCKS) << 40;
  const eastward = (woken & EAST_BLOCKS) >> 40;
  let west = select<Tile>(tile.west, sink, westward !== 0);
  let east = select<Tile>(tile.east, sink, eastward !== 0);
  if (west === missing) west = addBitTile(tile.column - 1, tile.row);
  if (east === missing) east = addBitTile(tile.column + 1, tile.row);
  west.wakeAlso(parity, westward);
  east.wakeAlso(parity, eastward);
}

function copyRow(from: usize, to: usize): void {
  const end = from + planes * BIT_TILE_PLANE_BYTES;
  do {
    store<u16>(to, load<u16>(from));
    store<u16>(to, load<u16>(from, STRIP_BYTES), STRIP_BYTES);
    store<u16>(to, load<u16>(from, 2 * STRIP_BYTES), 2 * STRIP_BYTES);
    store<u16>(to, load<u16>(from, 3 * STRIP_BYTES), 3 * STRIP_BYTES);
    from += BIT_TILE_PLANE_BYTES;
    to += BIT_TILE_PLANE_BYTES;
  } while (from < end);
}

function rowAt(tile: Tile, parity: usize, x: i32, y: i32): usize {
  return tile.cells(parity) + (x >> 4) * STRIP_BYTES + FIRST_ROW + 2 * y;
}

/** The block of a cell, which may be one cell outside the tile. */
function blockAt(x: i32, y: i32): u64 {
  return u64(1) << (10 * (x >> 4) + (y >> 3) + 11);
}

/** The first row, and the end, of the tile's rows that lie in any of the blocks. */
export function firstRowOf(blocks: u64): i32 {
  return 8 * (ctz(rowsOf(blocks)) - 1);
}

export function endRowOf(blocks: u64): i32 {
  return 8 * (31 - clz(rowsOf(blocks)));
}

function rowsOf(blocks: u64): i32 {
  return i32(((blocks >> 10) | (blocks >> 20) | (blocks >> 30) | (blocks >> 40)) & OWN_ROWS);
}

export function bitTilePopulation(tile: Tile, parity: usize): i32 {
  let counts = i16x8.splat(0);
  for (let strip: usize = 0; strip < BIT_TILE_PLANE_BYTES; strip += STRIP_BYTES) {
    for (let block = strip + FIRST_ROW; block < strip + ROW_BELOW; block += 16) {
      let cells = v128.load(tile.cells(parity) + block);
      for (let plane: usize = 1; plane < planes; plane++) {
        cells = v128.or(cells, v128.load(tile.cells(parity) + plane * BIT_TILE_PLANE_BYTES + block));
      }
      if (isBounded) cells = v128.and(cells, v128.load(tile.cells(2) + block));
      counts = i16x8.add(counts, i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(cells)));
    }
  }
  const fours = i64x2.extract_lane(counts, 0) + i64x2.extract_lane(counts, 1);
  return i32((fours * 0x1000100010001) >>> 48);
}

export function bitTileState(tile: Tile, parity: usize, x: i32, y: i32): u32 {
  const row = rowAt(tile, parity, x, y);
  let state: u32 = 0;
  for (let plane: usize = 0; plane < planes; plane++) {
    state |= ((u32(load<u16>(row + plane * BIT_TILE_PLANE_BYTES)) >> (x & 15)) & 1) << u32(plane);
  }
  return state;
}

export function setBitTileState(tile: Tile, parity: usize, x: i32, y: i32, state: u32): void {
  for (let plane: usize = 0; plane < planes; plane++) {
    const row = rowAt(tile, parity, x, y) + plane * BIT_TILE_PLANE_BYTES;
    store<u16>(row, (u32(load<u16>(row)) & ~(1 << (x & 15))) | (((state >> u32(plane)) & 1) << (x & 15)));
  }
  announce(tile, parity, blockAt(x - 1, y - 1) | blockAt(x + 1, y - 1) | blockAt(x - 1, y + 1) | blockAt(x + 1, y + 1));
}

/** Puts the exchanged leaf at (x, y). */
export function putBitLeaf(tile: Tile, parity: usize, x: i32, y: i32): void {
  for (let plane: usize = 0; plane < planes; plane++) {
    copyLeafPlane(exchange + plane * PLANE_BYTES, rowAt(tile, parity, x, y) + plane * BIT_TILE_PLANE_BYTES);
  }
  const threeByFour: u64 = 0xf03c0f;
  announce(tile, parity, blockAt(x - 1, y - 1) * threeByFour);
  // These blocks do not follow from the other generation, which is empty, so they cannot stand as an answer.
  tile.wakeAlso(parity ^ 1, blockAt(x, y) | blockAt(x, y + 8));
}

export function takeBitLeaf(tile: Tile, parity: usize, x: i32, y: i32): void {
  for (let plane: usize = 0; plane < planes; plane++) {
    copyLeafPlane(rowAt(tile, parity, x, y) + plane * BIT_TILE_PLANE_BYTES, exchange + plane * PLANE_BYTES);
  }
}

function copyLeafPlane(from: usize, to: usize): void {
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, 16), 16);
}
