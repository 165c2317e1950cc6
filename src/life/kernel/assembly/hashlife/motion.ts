// Which ways a square moves. A block moves in a direction if its centre, eight generations on, is what now lies one
// stride back from there. A larger square does if all of its nine squares do. Empty space moves every way.
//
// A node's `motion` is 0 until this is known. It is then twice the directions plus one, or the address of the node's
// lanes (lanes.ts), which start with that number.
import { reserve } from "../memory";
import { block, weaveBlock } from "./bit-leaves";
import { NODE_WORK } from "./futures";
import { nodeAt, UNKNOWN } from "./nodes";
import { nineSquares } from "./squares";
import { addWork, blockLevel, stepBlock } from "./step";

/** The low bits of a set of directions are SE, SW, south and east. The bits from here on are their opposites. */
export const SECOND_LAYER_SHIFT: u32 = 4;
export const EVERY_WAY: u32 = 255;
/** Lanes are counted in 32 bits, so no larger square is taken to move. */
export const LAST_MOVING_LEVEL: i32 = 29;

let squares: usize = 0;

export function prepareMotion(): void {
  squares = reserve((LAST_MOVING_LEVEL + 1) * 9 * 4);
}

/** The nine squares of a node, which last until this is next asked at that level. */
export function squaresOf(address: usize, level: i32): usize {
  const to = squares + level * 9 * 4;
  nineSquares(address, to);
  return to;
}

export function directionsOf(address: usize, level: i32): u32 {
  if (address === 0) return EVERY_WAY;
  const motion = nodeAt(address).motion;
  if (motion) return u32(motion & 1 ? motion : load<usize>(motion)) >> 1;
  if (level > LAST_MOVING_LEVEL) return 0;
  const directions = level === blockLevel ? directionsOfBlock(address) : directionsOfSquares(address, level);
  nodeAt(address).motion = 2 * directions + 1;
  return directions;
}

/** How far ships go east in eight generations: c/4 on a diagonal, and c/2 along a row or a column. */
export function strideEast(axis: i32): i32 {
  return axis === 0 ? 2 : axis === 1 ? -2 : axis === 2 ? 0 : 4;
}

export function strideSouth(axis: i32): i32 {
  return axis < 2 ? 2 : axis === 2 ? 4 : 0;
}

function directionsOfSquares(address: usize, level: i32): u32 {
  let directions = EVERY_WAY;
  // The corners come first, since they need no joining and mostly settle the matter.
  for (let at = address; at < address + 16 && directions; at += 4)
    directions &= directionsOf(load<usize>(at), level - 1);
  if (directions === 0) return 0;
  const five = squaresOf(address, level);
  for (let at = five; at < five + 20 && directions; at += 4) directions &= directionsOf(load<usize>(at), level - 1);
  addWork(NODE_WORK / 2);
  return directions;
}

function directionsOfBlock(address: usize): u32 {
  const node = nodeAt(address);
  if (node.future === UNKNOWN) node.future = stepBlock(address, 8);
  weaveBlock(node.nw, node.ne, node.sw, node.se);
  let directions: u32 = 0;
  for (let axis = 0; axis < 4; axis++) {
    const east = strideEast(axis);
    const south = strideSouth(axis);
    directions |= u32(isWindow(node.future, 8 - east, 8 - south)) << axis;
    directions |= u32(isWindow(node.future, 8 + east, 8 + south)) << (axis + SECOND_LAYER_SHIFT);
  }
  return directions;
}

/** Whether a leaf is the part of the woven block whose corner is at (x, y). */
function isWindow(leaf: usize, x: i32, y: i32): bool {
  for (let row = 0; row < 16; row++) {
    if (load<u16>(leaf + 2 * row) !== u16(load<u32>(block + 4 * (y + row)) >> x)) return false;
  }
  return true;
}
