// Larger than Life and its kin, sixteen cells at a time, in passes over flat scratch arrays: see ./counts.ts.
//
// The program is a `Program`, then its directions (dx, dy), its taps (dx, dy) to add and subtract in turn, in fours,
// and its birth and survival ranges (least, span), all in 32-bit words.
import { reserve } from "../memory";
import { addTaps, markRange, sumDownwards, sumRightwards, widenLiveCells } from "./counts";

@unmanaged
class Program {
  kind: i32;
  countBytes: i32;
  range: i32;
  states: i32;
  /** For History rules, the next state by the present one, after each verdict. All zeros under decay. */
  ifAlive: v128;
  ifDead: v128;
  directions: usize;
  taps: usize;
  births: usize;
  survivals: usize;
}

const WALL: i8 = 6;
/** Taps reach this many rows past the sums, at most. */
const MARGIN_ROWS: usize = 3;

let sums: usize = 0;
let totals: usize = 0;
let born: usize = 0;
let surviving: usize = 0;

export function prepareRange(address: usize, stride: usize, side: usize): void {
  const rowBytes = stride * changetype<Program>(address).countBytes;
  sums = reserve(rowBytes * (side + 2 * MARGIN_ROWS)) + rowBytes * MARGIN_ROWS;
  totals = reserve(rowBytes * side);
  born = reserve(stride * side);
  surviving = reserve(stride * side);
}

export function stepRange(address: usize, from: usize, to: usize, stride: usize, width: i32, height: i32): void {
  const program = changetype<Program>(address);
  const range = usize(program.range);
  // Summing down and to the left reads the row before, less a cell, which must still be a whole vector back.
  const rowCells = max<usize>(32, (usize(width) + 2 * range + 15) & ~15);
  const history = v128.any_true(program.ifAlive);
  if (program.countBytes === 1) judge<u8>(program, from, stride, rowCells, height, history);
  else if (program.countBytes === 2) judge<u16>(program, from, stride, rowCells, height, history);
  else judge<u32>(program, from, stride, rowCells, height, history);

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
function judge<T>(program: Program, from: usize, stride: usize, rowCells: usize, height: usize, history: bool): void {
  const rowBytes = rowCells * sizeof<T>();
  const end = sums + rowBytes * (height + 2 * program.range);
  widenLiveCells<T>(from, stride, sums, end, rowBytes, history ? 1 : -1);

  let at = changetype<usize>(program) + offsetof<Program>();
  for (let index: usize = 0; index < program.directions; index++, at += 8) {
    if (load<i32>(at, 4) === 0) sumRightwards<T>(sums, end);
    else sumDownwards<T>(sums, end, offsetOf<T>(at, rowBytes));
  }
  const centre = sums + program.range * (rowBytes + sizeof<T>());
  for (let index: usize = 0; index < program.taps; index += 4, at += 32) {
    const a = centre + offsetOf<T>(at, rowBytes);
    const b = centre + offsetOf<T>(at + 8, rowBytes);
    const c = centre + offsetOf<T>(at + 16, rowBytes);
    const d = centre + offsetOf<T>(at + 24, rowBytes);
    addTaps<T>(totals, rowBytes * height, a, b, c, d, index === 0);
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
