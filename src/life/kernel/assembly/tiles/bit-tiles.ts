// Tiles of 32 x 64 cells in bit planes, for rules that a circuit computes.
//
// A plane is 68 words of 32 bits: a copy of the north tile's last row | 64 rows, leftmost cell in bit 0 | a copy of the
// south tile's first row | two words of slack. With the copies, a step needs only this tile and those west and east.
//
// A tile holds two generations, and a step overwrites the older. A row whose surroundings are as they were two
// generations ago already holds its answer, so still lifes and blinkers cost nothing. `due` has a bit for each row.
import { exchange, PLANE_BYTES, planes } from "../exchange";
import { evenTileRows, oddTileRows } from "../host";
import { addTile, missing, Tile } from "./directory";
import { endColumnOnGrid, endRowOnGrid, firstColumnOnGrid, firstRowOnGrid, isNearEdge } from "./grid";

export const BIT_TILE_PLANE_BYTES: usize = 272;
const FIRST_ROW: usize = 4;
const LAST_ROW: usize = 256;
const BELOW: usize = 260;

/** Where the row kernel leaves the union of all the bits that it changed. */
const flips = memory.data(16, 16);
const before = memory.data(8 * 272, 16);

/** How many vectors of four rows have been computed. */
export let vectorsStepped: f64 = 0;

export function addBitTile(column: i32, row: i32): Tile {
  const tile = addTile(column, row);
  tile.nearEdge = isNearEdge(tile);
  for (let parity: usize = 0; parity < 2; parity++) {
    copyRow(tile.north.cells(parity) + LAST_ROW, tile.cells(parity));
    copyRow(tile.south.cells(parity) + FIRST_ROW, tile.cells(parity) + BELOW);
  }
  return tile;
}

/** Computes the rows that are due, and returns those that changed. */
export function stepBitTile(tile: Tile, parity: usize, due: u64): u64 {
  if (tile.nearEdge && (columnsOnGrid(tile) === 0 || firstRowOnGrid(tile) === endRowOnGrid(tile))) return 0;
  const next = parity ^ 1;
  const vectors = (67 - i32(clz(due)) - i32(ctz(due))) >> 2;
  const firstRow = min(i32(ctz(due)), 64 - 4 * vectors);
  const from = tile.cells(parity) + 4 * firstRow;
  const west = from - changetype<usize>(tile) + changetype<usize>(tile.west);
  const east = from - changetype<usize>(tile) + changetype<usize>(tile.east);
  const to = tile.cells(next) + FIRST_ROW + 4 * firstRow;
  vectorsStepped += vectors;

  if (tile.nearEdge) memory.copy(before, tile.cells(next), planes * BIT_TILE_PLANE_BYTES);
  const unchanged = parity
    ? oddTileRows(from, west, east, to, vectors, flips)
    : evenTileRows(from, west, east, to, vectors, flips);
  let changed = (~unchanged >> (64 - 4 * vectors)) << firstRow;
  if (tile.nearEdge) changed = restoreOffGrid(tile, next, changed);
  if (changed) {
    const columns = v128.load(flips);
    announce(tile, next, changed, i32x4.bitmask(i32x4.shl(columns, 31)) !== 0, i32x4.bitmask(columns) !== 0);
  }
  return changed;
}

/** Cells off the grid are dead, or mirror cells on it; either way a step must leave them alone. */
function restoreOffGrid(tile: Tile, parity: usize, changed: u64): u64 {
  const onGrid = columnsOnGrid(tile);
  const firstRow = firstRowOnGrid(tile);
  const endRow = endRowOnGrid(tile);
  if (onGrid === u32.MAX_VALUE && endRow - firstRow === 64) return changed;
  let stillChanged: u64 = 0;
  let columns: u32 = 0;
  for (; changed; changed &= changed - 1) {
    const y = i32(ctz(changed));
    const kept = y >= firstRow && y < endRow ? onGrid : 0;
    let flipped: u32 = 0;
    for (let at = FIRST_ROW + 4 * y; at < planes * BIT_TILE_PLANE_BYTES; at += BIT_TILE_PLANE_BYTES) {
      const old = load<u32>(before + at);
      const difference = (load<u32>(tile.cells(parity) + at) ^ old) & kept;
      store<u32>(tile.cells(parity) + at, old ^ difference);
      flipped |= difference;
    }
    stillChanged |= u64(flipped !== 0) << y;
    columns |= flipped;
  }
  v128.store(flips, i32x4.splat(columns));
  return stillChanged;
}

function columnsOnGrid(tile: Tile): u32 {
  return u32((u64(1) << endColumnOnGrid(tile)) - (u64(1) << firstColumnOnGrid(tile)));
}

/** Wakes every row that can see a changed one, and brings the copies of the outer rows up to date. */
function announce(tile: Tile, parity: usize, changed: u64, westEdge: bool, eastEdge: bool): void {
  wakeAcross(tile, parity, changed | (changed << 1) | (changed >> 1), westEdge, eastEdge);
  if (changed & 1) {
    const north = tile.north === missing ? addBitTile(tile.column, tile.row - 1) : tile.north;
    copyRow(tile.cells(parity) + FIRST_ROW, north.cells(parity) + BELOW);
    wakeAcross(north, parity, u64(1) << 63, westEdge, eastEdge);
  }
  if (changed >> 63) {
    const south = tile.south === missing ? addBitTile(tile.column, tile.row + 1) : tile.south;
    copyRow(tile.cells(parity) + LAST_ROW, south.cells(parity));
    wakeAcross(south, parity, 1, westEdge, eastEdge);
  }
}

function wakeAcross(tile: Tile, parity: usize, rows: u64, westToo: bool, eastToo: bool): void {
  tile.wake(parity, tile.due(parity) | rows);
  if (westToo) {
    const west = tile.west === missing ? addBitTile(tile.column - 1, tile.row) : tile.west;
    west.wake(parity, west.due(parity) | rows);
  }
  if (eastToo) {
    const east = tile.east === missing ? addBitTile(tile.column + 1, tile.row) : tile.east;
    east.wake(parity, east.due(parity) | rows);
  }
}

function copyRow(from: usize, to: usize): void {
  store<u32>(to, load<u32>(from));
  for (let at = BIT_TILE_PLANE_BYTES; at < planes * BIT_TILE_PLANE_BYTES; at += BIT_TILE_PLANE_BYTES) {
    store<u32>(to + at, load<u32>(from + at));
  }
}

export function bitTileState(tile: Tile, parity: usize, x: i32, y: i32): u32 {
  const row = tile.cells(parity) + FIRST_ROW + 4 * y;
  let state: u32 = 0;
  for (let plane: usize = 0; plane < planes; plane++) {
    state |= ((load<u32>(row + plane * BIT_TILE_PLANE_BYTES) >> x) & 1) << u32(plane);
  }
  return state;
}

export function setBitTileState(tile: Tile, parity: usize, x: i32, y: i32, state: u32): void {
  for (let plane: usize = 0; plane < planes; plane++) {
    const row = tile.cells(parity) + FIRST_ROW + 4 * y + plane * BIT_TILE_PLANE_BYTES;
    store<u32>(row, (load<u32>(row) & ~(1 << x)) | (((state >> u32(plane)) & 1) << x));
  }
  announce(tile, parity, u64(1) << y, x === 0, x === 31);
}

/** Puts the exchanged leaf at (x, y) of a tile that is empty there. */
export function putBitLeaf(tile: Tile, parity: usize, x: i32, y: i32): void {
  let columns: u32 = 0;
  let rows: u64 = 0;
  for (let plane: usize = 0; plane < planes; plane++) {
    const to = tile.cells(parity) + plane * BIT_TILE_PLANE_BYTES + FIRST_ROW + 4 * y + (x >> 3);
    for (let row: usize = 0; row < 16; row++) {
      const bits = load<u16>(exchange + plane * PLANE_BYTES + 2 * row);
      store<u16>(to + 4 * row, bits);
      columns |= u32(bits) << x;
      rows |= u64(bits !== 0) << (y + row);
    }
  }
  announce(tile, parity, rows, bool(columns & 1), bool(columns >> 31));
  // These rows do not follow from the other generation, which is empty, so they cannot stand as an answer.
  tile.wake(parity ^ 1, tile.due(parity ^ 1) | rows);
}

export function takeBitLeaf(tile: Tile, parity: usize, x: i32, y: i32): void {
  for (let plane: usize = 0; plane < planes; plane++) {
    const from = tile.cells(parity) + plane * BIT_TILE_PLANE_BYTES + FIRST_ROW + 4 * y + (x >> 3);
    for (let row: usize = 0; row < 16; row++) {
      store<u16>(exchange + plane * PLANE_BYTES + 2 * row, load<u16>(from + 4 * row));
    }
  }
}
