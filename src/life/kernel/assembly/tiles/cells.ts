// Single cells and tiles, whichever layout the rule uses.
import { addBitTile, bitTileState, setBitTileState } from "./bit-tiles";
import { addByteTile, byteTileState, setByteTileState } from "./byte-tiles";
import { findTile, missing, Tile } from "./directory";

export let inBytes: bool = false;

export function setLayout(bytes: bool): void {
  inBytes = bytes;
}

export function ensureTile(column: i32, row: i32): Tile {
  const tile = findTile(column, row);
  if (tile !== missing) return tile;
  return inBytes ? addByteTile(column, row) : addBitTile(column, row);
}

export function stateIn(tile: Tile, parity: usize, x: i32, y: i32): u32 {
  return inBytes ? byteTileState(tile, parity, x, y) : bitTileState(tile, parity, x, y);
}

export function setStateIn(tile: Tile, parity: usize, x: i32, y: i32, state: u32): void {
  if (inBytes) setByteTileState(tile, parity, x, y, state);
  else setBitTileState(tile, parity, x, y, state);
}
