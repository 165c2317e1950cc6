// Larger than Life and its kin, sixteen cells at a time, in passes over flat scratch arrays: see ./counts.ts.
//
// The program is a `Program`, then a byte of weight for each state in whole vectors, and then in 32-bit words: its
// directions (dx, dy), an even number of pairs of taps (dx, dy to add; dx, dy to subtract; times), the same for
// triangles that point up, and its birth and survival ranges (least, span).
import { reserve } from "../memory";
import { addScaledTaps, addTaps, markRange, sumDownwards, sumRightwards, takeOddTotals, widenCells } from "./counts";

@unmanaged
class Program {
  kind: i32;
  countBytes: i32;
  range: i32;
  states: i32;
  /** For History rules, the next state by the present one, after each verdict. All zeros under decay. */
  ifAlive: v128;
  ifDead: v128;
  weightTables: usize;
  directions: usize;
  pairs: usize;
  mirroredPairs: usize;
  births: usize;
  survivals: usize;
}

const PAIR_BYTES: usize = 20;
const WALL: i8 = 6;
/** Taps reach this many rows past the sums, at most. */
const MARGIN_ROWS: usize = 3;

let sums: usize = 0;
let totals: usize = 0;
let mirroredTotals: usize = 0;
let born: usize = 0;
let surviving: usize = 0;

export function prepareRange(even: usize, odd: usize, stride: usize, side: usize): void {
  const rowBytes = stride * max(changetype<Program>(even).countBytes, changetype<Program>(odd).countBytes);
  sums = reserve(rowBytes * (side + 2 * MARGIN_ROWS)) + rowBytes * MARGIN_ROWS;
  totals = reserve(rowBytes * side);
  if (changetype<Program>(even).mirroredPairs) mirroredTotals = reserve(rowBytes * side);
  born = reserve(stride * side);
  surviving = reserve(stride * side);
}

export function stepRange(
  address: usize,
  from: usize,
  to: usize,
  stride: usize,
  width: i32,
  height: i32,
  isCornerOdd: bool,
): void {
  const program = changetype<Program>(address);
  const range = usize(program.range);
  // Summing down and to the left reads the row before, less a cell, which must still be a whole vector back.
  const rowCells = max<usize>(32, (usize(width) + 2 * range + 15) & ~15);
  const history = v128.any_true(program.ifAlive);
  if (program.countBytes === 1) judge<u8>(program, from, stride, rowCells, height, isCornerOdd);
  else if (program.countBytes === 2) judge<u16>(program, from, stride, rowCells, height, isCornerOdd);
  else judge<u32>(program, from, stride, rowCells, height, isCornerOdd);

  const states = i8x16.splat(i8(program.states));
  for (let x: usize = 0; x < usize(width); x += 16) {
    let cell = from + range * stride + range + x;
    let next = to + x;
    for (let at = x; at < usize(height) * rowCells; at += rowCells, cell += stride, next += stride) {
      const isBorn = v128.load(born + at);
      const survives = v128.load(surviving + at);
      if (history) v128.store(next, nextHistory(program, cell, stride, isBorn, survives));
      else v128.store(next, nextDecay(v128.load(cell), states, isBorn, survives));
    }
  }
}

/** Marks the cells whose total would give a birth, and those whose total would let them survive. */
function judge<T>(
  program: Program,
  from: usize,
  stride: usize,
  rowCells: usize,
  height: usize,
  isCornerOdd: bool,
): void {
  const rowBytes = rowCells * sizeof<T>();
  const end = sums + rowBytes * (height + 2 * program.range);
  let at = changetype<usize>(program) + offsetof<Program>();
  widenCells<T>(from, stride, sums, end, rowBytes, at, program.weightTables);
  at += 16 * program.weightTables;
  for (let index: usize = 0; index < program.directions; index++, at += 8) {
    if (load<i32>(at, 4) === 0) sumRightwards<T>(sums, end);
    else sumDownwards<T>(sums, end, offsetOf<T>(at, rowBytes));
  }
  const centre = sums + program.range * (rowBytes + sizeof<T>());
  at = addPairs<T>(totals, at, program.pairs, centre, rowBytes, height);
  if (program.mirroredPairs) {
    at = addPairs<T>(mirroredTotals, at, program.mirroredPairs, centre, rowBytes, height);
    takeOddTotals<T>(totals, mirroredTotals, rowBytes, height, isCornerOdd);
  }
  if (program.births === 0) memory.fill(born, 0, rowCells * height);
  if (program.survivals === 0) memory.fill(surviving, 0, rowCells * height);
  for (let index: usize = 0; index < program.births; index++, at += 8) {
    markRange<T>(totals, born, rowCells * height, load<T>(at), load<T>(at, 4), index === 0);
  }
  for (let index: usize = 0; index < program.survivals; index++, at += 8) {
    markRange<T>(totals, surviving, rowCells * height, load<T>(at), load<T>(at, 4), index === 0);
  }
}

/** Adds up the pairs of taps from `at`, and returns where they end. */
function addPairs<T>(to: usize, at: usize, pairs: usize, centre: usize, rowBytes: usize, height: usize): usize {
  for (let index: usize = 0; index < pairs; index += 2, at += 2 * PAIR_BYTES) {
    const a = centre + offsetOf<T>(at, rowBytes);
    const b = centre + offsetOf<T>(at + 8, rowBytes);
    const c = centre + offsetOf<T>(at + PAIR_BYTES, rowBytes);
    const d = centre + offsetOf<T>(at + PAIR_BYTES + 8, rowBytes);
    const firstTimes = load<i32>(at, 16);
    const secondTimes = load<i32>(at + PAIR_BYTES, 16);
    if (firstTimes === 1 && secondTimes === 1) addTaps<T>(to, rowBytes * height, a, b, c, d, index === 0);
    else {
      addScaledTaps<T>(to, rowBytes * height, a, b, firstTimes, index === 0);
      addScaledTaps<T>(to, rowBytes * height, c, d, secondTimes, false);
    }
  }
  return at;
}

function offsetOf<T>(pair: usize, rowBytes: usize): usize {
  return load<usize>(pair, 4) * rowBytes + load<usize>(pair) * sizeof<T>();
}

function nextDecay(states: v128, stateCount: v128, isBorn: v128, survives: v128): v128 {
  const one = i8x16.splat(1);
  const dead = i8x16.eq(states, i8x16.splat(0));
  const aliveNext = v128.or(v128.and(dead, isBorn), v128.and(i8x16.eq(states, one), survives));
  const older = i8x16.add(states, one);
  const gone = v128.or(dead, i8x16.eq(older, stateCount));
  return v128.bitselect(one, v128.andnot(older, gone), aliveNext);
}

function nextHistory(program: Program, cell: usize, stride: usize, isBorn: v128, survives: v128): v128 {
  let besideWall = i8x16.splat(0);
  for (let row = cell - stride; row <= cell + stride; row += stride) {
    for (let at = row - 1; at <= row + 1; at++) {
      besideWall = v128.or(besideWall, i8x16.eq(v128.load(at), i8x16.splat(WALL)));
    }
  }
  const states = v128.load(cell);
  const alive = i8x16.eq(v128.and(states, i8x16.splat(1)), i8x16.splat(1));
  const aliveNext = v128.bitselect(v128.andnot(survives, besideWall), isBorn, alive);
  return v128.bitselect(i8x16.swizzle(program.ifAlive, states), i8x16.swizzle(program.ifDead, states), aliveNext);
}
