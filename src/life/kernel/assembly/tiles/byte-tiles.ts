// Square tiles with a byte for each cell, row after row, for range rules and rule trees.
//
// As with bit tiles, a step overwrites the older of two generations, and only where something near has changed.
// `due` is a rectangle in four 16-bit fields: from the low end, left, top, and the right and bottom ends.
import { firstField, range, secondField, stepBytes, stride } from "../bytes/step";
import { packExchange, unpackExchange } from "../exchange";
import { addTile, findTile, missing, Tile } from "./directory";
import {
  endColumnOnGrid,
  endRowOnGrid,
  firstColumnOnGrid,
  firstRowOnGrid,
  isNearEdge,
  tileWidth as side,
} from "./grid";

export let cellsStepped: f64 = 0;

export function addByteTile(column: i32, row: i32): Tile {
  const tile = addTile(column, row);
  tile.nearEdge = isNearEdge(tile);
  return tile;
}

/** Computes the rectangle that is due, and returns the one that changed, for the caller to announce. */
export function stepByteTile(tile: Tile, parity: usize, due: u64): u64 {
  const left = max<i32>(u16(due), firstColumnOnGrid(tile));
  const top = max<i32>(u16(due >> 16), firstRowOnGrid(tile));
  const right = min<i32>(u16(due >> 32), endColumnOnGrid(tile));
  const bottom = min<i32>(u16(due >> 48), endRowOnGrid(tile));
  if (left >= right || top >= bottom) return 0;
  gather(tile, parity, left - range, top - range, right + range, bottom + range);
  stepBytes(firstField, secondField, right - left, bottom - top, bool(parity), bool((left + top) & 1));
  cellsStepped += (right - left + 2 * range) * (bottom - top + 2 * range);
  return writeBack(tile, parity ^ 1, left, top, right, bottom);
}

/** Copies a rectangle, which may reach into the eight tiles around, to the first field. */
function gather(tile: Tile, parity: usize, left: i32, top: i32, right: i32, bottom: i32): void {
  for (let down = top < 0 ? -1 : 0; down * side < bottom; down++) {
    const firstRow = max(top, down * side);
    const endRow = min(bottom, (down + 1) * side);
    // Left to right, since each copy may write past its end.
    for (let across = left < 0 ? -1 : 0; across * side < right; across++) {
      const source = findTile(tile.column + across, tile.row + down);
      const x = max(left, across * side);
      const width = usize(min(right, (across + 1) * side) - x);
      let from = source.cells(parity) + (firstRow - down * side) * side + x - across * side;
      let to = firstField + (firstRow - top) * stride + x - left;
      for (let y = firstRow; y < endRow; y++, from += side, to += stride) {
        for (let offset: usize = 0; offset < width; offset += 16) v128.store(to + offset, v128.load(from + offset));
      }
    }
  }
}

function writeBack(tile: Tile, parity: usize, left: i32, top: i32, right: i32, bottom: i32): u64 {
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  let changedLeft = side;
  let changedTop = side;
  let changedRight = 0;
  let changedBottom = 0;
  for (let x = left; x < right; x += 16) {
    const wanted = i8x16.lt_s(lanes, i8x16.splat(i8(min(16, right - x))));
    let from = secondField + x - left;
    let to = tile.cells(parity) + top * side + x;
    let columns = 0;
    for (let y = top; y < bottom; y++, from += stride, to += side) {
      const old = v128.load(to);
      const difference = v128.and(v128.xor(old, v128.load(from)), wanted);
      v128.store(to, v128.xor(old, difference));
      const changed = i8x16.bitmask(i8x16.eq(difference, i8x16.splat(0))) ^ 0xffff;
      columns |= changed;
      changedTop = min(changedTop, select(y, side, changed));
      changedBottom = max(changedBottom, select(y + 1, 0, changed));
    }
    if (columns === 0) continue;
    changedLeft = min(changedLeft, x + ctz(columns));
    changedRight = x + 32 - clz(columns);
  }
  return changedRight === 0 ? 0 : packRectangle(changedLeft, changedTop, changedRight, changedBottom);
}

/** Wakes every cell that can see into a changed rectangle. */
export function announceRectangle(tile: Tile, parity: usize, left: i32, top: i32, right: i32, bottom: i32): void {
  for (let down = top < range ? -1 : 0; down * side < bottom + range; down++) {
    for (let across = left < range ? -1 : 0; across * side < right + range; across++) {
      let other = findTile(tile.column + across, tile.row + down);
      if (other === missing) other = addByteTile(tile.column + across, tile.row + down);
      const x = across * side;
      const y = down * side;
      wakeRectangle(other, parity, left - range - x, top - range - y, right + range - x, bottom + range - y);
    }
  }
}

export function wakeRectangle(tile: Tile, parity: usize, left: i32, top: i32, right: i32, bottom: i32): void {
  const due = tile.due(parity);
  if (due) {
    left = min<i32>(left, u16(due));
    top = min<i32>(top, u16(due >> 16));
    right = max<i32>(right, u16(due >> 32));
    bottom = max<i32>(bottom, u16(due >> 48));
  }
  tile.wake(parity, packRectangle(max(left, 0), max(top, 0), min(right, side), min(bottom, side)));
}

function packRectangle(left: i32, top: i32, right: i32, bottom: i32): u64 {
  return u64(left | (top << 16)) | (u64(right | (bottom << 16)) << 32);
}

export function byteTilePopulation(tile: Tile, parity: usize): i32 {
  const right = endColumnOnGrid(tile);
  let count = 0;
  for (let y = firstRowOnGrid(tile), bottom = endRowOnGrid(tile); y < bottom; y++) {
    for (let x = firstColumnOnGrid(tile); x < right; x += 16) {
      const occupied = i8x16.bitmask(i8x16.ne(v128.load(tile.cells(parity) + y * side + x), i8x16.splat(0)));
      count += popcnt(occupied & ((1 << min(16, right - x)) - 1));
    }
  }
  return count;
}

export function byteTileState(tile: Tile, parity: usize, x: i32, y: i32): u32 {
  return load<u8>(tile.cells(parity) + y * side + x);
}

export function setByteTileState(tile: Tile, parity: usize, x: i32, y: i32, state: u32): void {
  store<u8>(tile.cells(parity) + y * side + x, state);
  announceRectangle(tile, parity, x, y, x + 1, y + 1);
}

export function putByteLeaf(tile: Tile, parity: usize, x: i32, y: i32): void {
  unpackExchange(tile.cells(parity) + y * side + x, side);
  announceRectangle(tile, parity, x, y, x + 16, y + 16);
  // These cells do not follow from the other generation, which is empty, so they cannot stand as an answer.
  wakeRectangle(tile, parity ^ 1, x, y, x + 16, y + 16);
}

export function takeByteLeaf(tile: Tile, parity: usize, x: i32, y: i32): void {
  packExchange(tile.cells(parity) + y * side + x, side);
}
