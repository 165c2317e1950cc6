// Larger than Life and its kin, sixteen cells at a time.
//
// The live cells are widened into one flat array of counts, and summed in place along one or two directions. A
// neighbourhood's total is then a few "taps" on that array: four for a square and eight for a diamond, at any range.
// Sums wrap around, and run on across row ends, but the taps only ever take differences, in which both cancel.
//
// The program is a `Program`, then its directions (dx, dy), its taps (dx, dy, weight, scratch) and its birth and
// survival ranges (least, span), all in 32-bit words.
import { reserve } from "../memory";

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
/** Taps reach this many rows past the counts, at most. */
const MARGIN_ROWS: usize = 3;

let counts: usize = 0;

export function prepareRange(stride: usize, side: usize): void {
  counts = reserve(4 * stride * (side + 2 * MARGIN_ROWS)) + 4 * stride * MARGIN_ROWS;
}

export function stepRange(address: usize, from: usize, to: usize, stride: usize, width: i32, height: i32): void {
  const program = changetype<Program>(address);
  if (program.countBytes === 2) step<i16>(program, from, to, stride, width, height);
  else step<i32>(program, from, to, stride, width, height);
}

function step<T>(program: Program, from: usize, to: usize, stride: usize, width: i32, height: i32): void {
  const range = usize(program.range);
  const rowBytes = ((usize(width) + 2 * range + 15) & ~15) * sizeof<T>();
  const end = counts + rowBytes * (usize(height) + 2 * range);
  const history = v128.any_true(program.ifAlive);
  widenLiveCells<T>(from, stride, rowBytes, end, history ? 1 : -1);

  const directions = changetype<usize>(program) + offsetof<Program>();
  const taps = directions + 8 * program.directions;
  const births = taps + 16 * program.taps;
  const survivals = births + 8 * program.births;
  const survivalsEnd = survivals + 8 * program.survivals;
  for (let direction = directions; direction < taps; direction += 8) {
    if (load<i32>(direction, 4) === 0) sumRightwards<T>(end);
    else sumDownwards<T>(end, rowBytes + load<usize>(direction) * sizeof<T>());
  }
  for (let tap = taps; tap < births; tap += 16) {
    store<usize>(tap, (load<usize>(tap, 4) + range) * rowBytes + (load<usize>(tap) + range) * sizeof<T>(), 12);
  }

  for (let y: usize = 0; y < usize(height); y++) {
    for (let x: usize = 0; x < usize(width); x += 16) {
      const at = counts + y * rowBytes + x * sizeof<T>();
      const first = eightVerdicts<T>(at, taps, births, survivals, survivalsEnd);
      const second = eightVerdicts<T>(at + 8 * sizeof<T>(), taps, births, survivals, survivalsEnd);
      const cell = from + (y + range) * stride + x + range;
      const born = i8x16.shuffle(first, second, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
      const survives = i8x16.shuffle(first, second, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
      const next = history
        ? nextHistory(program, cell, stride, born, survives)
        : nextDecay(v128.load(cell), program.states, born, survives);
      v128.store(to + y * stride + x, next);
    }
  }
}

/** A cell is alive if its state, under `stateMask`, is 1. */
function widenLiveCells<T>(from: usize, stride: usize, rowBytes: usize, end: usize, stateMask: i8): void {
  const one = i8x16.splat(1);
  const mask = i8x16.splat(stateMask);
  for (let row = counts; row < end; row += rowBytes, from += stride) {
    for (let to = row, cell = from; to < row + rowBytes; to += 16 * sizeof<T>(), cell += 16) {
      const alive = v128.and(i8x16.eq(v128.and(v128.load(cell), mask), one), one);
      const low = i16x8.extend_low_i8x16_u(alive);
      const high = i16x8.extend_high_i8x16_u(alive);
      if (sizeof<T>() === 2) {
        v128.store(to, low);
        v128.store(to, high, 16);
      } else {
        v128.store(to, i32x4.extend_low_i16x8_u(low));
        v128.store(to, i32x4.extend_high_i16x8_u(low), 16);
        v128.store(to, i32x4.extend_low_i16x8_u(high), 32);
        v128.store(to, i32x4.extend_high_i16x8_u(high), 48);
      }
    }
  }
}

function sumRightwards<T>(end: usize): void {
  const zero = i32x4.splat(0);
  let carry = v128.load_splat<T>(counts - sizeof<T>());
  for (let at = counts; at < end; at += 16) {
    let sums = v128.load(at);
    if (sizeof<T>() === 2) {
      sums = i16x8.add(sums, i64x2.shl(sums, 16));
      sums = i16x8.add(sums, i64x2.shl(sums, 32));
      sums = i16x8.add(sums, i16x8.shuffle(zero, sums, 0, 0, 0, 0, 11, 11, 11, 11));
      v128.store(at, i16x8.add(sums, carry));
      carry = i16x8.add(carry, i16x8.shuffle(sums, sums, 7, 7, 7, 7, 7, 7, 7, 7));
    } else {
      sums = i32x4.add(sums, i64x2.shl(sums, 32));
      sums = i32x4.add(sums, i32x4.shuffle(zero, sums, 0, 0, 5, 5));
      v128.store(at, i32x4.add(sums, carry));
      carry = i32x4.add(carry, i32x4.shuffle(sums, sums, 3, 3, 3, 3));
    }
  }
}

function sumDownwards<T>(end: usize, back: usize): void {
  for (let at = counts; at < end; at += 16) v128.store(at, v128.add<T>(v128.load(at), v128.load(at - back)));
}

/** Eight cells' verdicts, in 16-bit lanes: the low byte is set for birth, and the high byte for survival. */
function eightVerdicts<T>(at: usize, taps: usize, births: usize, survivals: usize, end: usize): v128 {
  if (sizeof<T>() === 2) return verdicts<T>(at, taps, births, survivals, end);
  return i16x8.narrow_i32x4_u(
    verdicts<T>(at, taps, births, survivals, end),
    verdicts<T>(at + 16, taps, births, survivals, end),
  );
}

function verdicts<T>(at: usize, taps: usize, births: usize, survivals: usize, end: usize): v128 {
  let total = i32x4.splat(0);
  for (let tap = taps; tap < births; tap += 16) {
    total = v128.add<T>(total, v128.mul<T>(v128.load(at + load<usize>(tap, 12)), v128.load_splat<T>(tap, 8)));
  }
  const born = v128.and(inRanges<T>(total, births, survivals), v128.splat<T>(<T>0xff));
  return v128.or(born, v128.and(inRanges<T>(total, survivals, end), v128.splat<T>(<T>0xff00)));
}

function inRanges<T>(total: v128, first: usize, end: usize): v128 {
  let found = i32x4.splat(0);
  for (let range = first; range < end; range += 8) {
    const past = v128.sub<T>(total, v128.load_splat<T>(range));
    const span = v128.load_splat<T>(range, 4);
    found = v128.or(found, sizeof<T>() === 2 ? i16x8.le_u(past, span) : i32x4.le_u(past, span));
  }
  return found;
}

function nextDecay(states: v128, stateCount: i32, born: v128, survives: v128): v128 {
  const one = i8x16.splat(1);
  const dead = i8x16.eq(states, i8x16.splat(0));
  const aliveNext = v128.or(v128.and(dead, born), v128.and(i8x16.eq(states, one), survives));
  const older = i8x16.add(states, one);
  const gone = v128.or(dead, i8x16.eq(older, i8x16.splat(i8(stateCount))));
  return v128.bitselect(one, v128.andnot(older, gone), aliveNext);
}

function nextHistory(program: Program, cell: usize, stride: usize, born: v128, survives: v128): v128 {
  let besideWall = i8x16.splat(0);
  for (let row = cell - stride; row <= cell + stride; row += stride) {
    for (let at = row - 1; at <= row + 1; at++) {
      besideWall = v128.or(besideWall, i8x16.eq(v128.load(at), i8x16.splat(WALL)));
    }
  }
  const states = v128.load(cell);
  const alive = i8x16.eq(v128.and(states, i8x16.splat(1)), i8x16.splat(1));
  const aliveNext = v128.bitselect(v128.andnot(survives, besideWall), born, alive);
  return v128.bitselect(i8x16.swizzle(program.ifAlive, states), i8x16.swizzle(program.ifDead, states), aliveNext);
}
