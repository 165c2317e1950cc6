// The size of a tile, and where the edges of a bounded grid lie. An unbounded plane has its edges out of reach.
import { Tile } from "./directory";

export let tileWidth: i32 = 0;
export let tileHeight: i32 = 0;
export let widthBits: i32 = 0;
export let heightBits: i32 = 0;

export let isBounded: bool = false;

/** The first cells on the grid, and the first past it. They are in memory, for every thread to read. */
@unmanaged
class Edges {
  left: i64;
  top: i64;
  right: i64;
  bottom: i64;
}

const edges = changetype<Edges>(memory.data(64, 64));
let reach: i64 = 0;

export function setTileSize(width: i32, height: i32): void {
  tileWidth = width;
  tileHeight = height;
  widthBits = ctz(width);
  heightBits = ctz(height);
}

export function setBounded(bounded: bool): void {
  isBounded = bounded;
}

export function setGrid(firstColumn: f64, firstRow: f64, endColumn: f64, endRow: f64, range: i32): void {
  edges.left = i64(firstColumn);
  edges.top = i64(firstRow);
  edges.right = i64(endColumn);
  edges.bottom = i64(endRow);
  reach = range;
}

export function leftOf(tile: Tile): i64 {
  return i64(tile.column) << widthBits;
}

export function topOf(tile: Tile): i64 {
  return i64(tile.row) << heightBits;
}

export function isNearEdge(tile: Tile): bool {
  const x = leftOf(tile);
  const y = topOf(tile);
  return (
    x < edges.left + reach ||
    y < edges.top + reach ||
    x + tileWidth > edges.right - reach ||
    y + tileHeight > edges.bottom - reach
  );
}

// The part of a tile that is on the grid, in the tile's own coordinates, with the ends left out.

export function firstColumnOnGrid(tile: Tile): i32 {
  return clamped(edges.left - leftOf(tile), tileWidth);
}

export function endColumnOnGrid(tile: Tile): i32 {
  return clamped(edges.right - leftOf(tile), tileWidth);
}

export function firstRowOnGrid(tile: Tile): i32 {
  return clamped(edges.top - topOf(tile), tileHeight);
}

export function endRowOnGrid(tile: Tile): i32 {
  return clamped(edges.bottom - topOf(tile), tileHeight);
}

export function clamped(value: i64, most: i32): i32 {
  return i32(max<i64>(0, min<i64>(value, most)));
}
