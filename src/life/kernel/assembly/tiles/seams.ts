// The joined edges of a bounded grid. A seam is a strip of cells along an edge, and a map to the place just off the
// grid where the other side sees them. The mirrors are kept up to date as cells change, so a step knows no topology.
import { ensureTile, setStateIn, stateIn } from "./cells";
import { findTile, missing, Tile } from "./directory";
import { clamped, heightBits, leftOf, tileHeight, tileWidth, topOf, widthBits } from "./grid";

/** As ../../../engines/seams.ts writes it. The ends are left out. */
@unmanaged
class Seam {
  left: i64;
  top: i64;
  right: i64;
  bottom: i64;
  xFromX: i64;
  xFromY: i64;
  xOffset: i64;
  yFromX: i64;
  yFromY: i64;
  yOffset: i64;
}

const MOST_SEAMS: i32 = 32;

export const seams: usize = memory.data(MOST_SEAMS * 80, 8);
let seamsEnd: usize = seams;

export let cellsMirrored: f64 = 0;

export function setSeamCount(count: usize): void {
  seamsEnd = seams + count * offsetof<Seam>();
}

/** Mirrors what lies on a seam, among a tile's rows from `firstRow` up to `endRow`. */
export function mirror(tile: Tile, parity: usize, firstRow: i32, endRow: i32): void {
  const x = leftOf(tile);
  const y = topOf(tile);
  for (let at = seams; at < seamsEnd; at += offsetof<Seam>()) {
    const seam = changetype<Seam>(at);
    const left = clamped(seam.left - x, tileWidth);
    const right = clamped(seam.right - x, tileWidth);
    const top = max(firstRow, clamped(seam.top - y, tileHeight));
    const bottom = min(endRow, clamped(seam.bottom - y, tileHeight));
    if (left < right && top < bottom) mirrorPart(seam, tile, parity, left, top, right, bottom);
  }
}

function mirrorPart(seam: Seam, tile: Tile, parity: usize, left: i32, top: i32, right: i32, bottom: i32): void {
  let target = missing;
  let targetColumn = i32.MIN_VALUE;
  let targetRow = 0;
  cellsMirrored += (right - left) * (bottom - top);
  for (let y = top; y < bottom; y++) {
    let imageX = seam.xFromX * (leftOf(tile) + left) + seam.xFromY * (topOf(tile) + y) + seam.xOffset;
    let imageY = seam.yFromX * (leftOf(tile) + left) + seam.yFromY * (topOf(tile) + y) + seam.yOffset;
    for (let x = left; x < right; x++, imageX += seam.xFromX, imageY += seam.yFromX) {
      if (i32(imageX >> widthBits) !== targetColumn || i32(imageY >> heightBits) !== targetRow) {
        targetColumn = i32(imageX >> widthBits);
        targetRow = i32(imageY >> heightBits);
        target = findTile(targetColumn, targetRow);
      }
      const innerX = i32(imageX) & (tileWidth - 1);
      const innerY = i32(imageY) & (tileHeight - 1);
      const state = stateIn(tile, parity, x, y);
      if (state === stateIn(target, parity, innerX, innerY)) continue;
      // The target may have been missing, or have been added since as the neighbour of another.
      if (target === missing) target = ensureTile(targetColumn, targetRow);
      setStateIn(target, parity, innerX, innerY, state);
    }
  }
}
