// Runs the field. A block is stepped only if it can see a cell that differs from two generations ago, so still lifes
// and blinkers cost nothing.
import {
  ENVELOPE,
  EVEN,
  EVEN_FLAGS,
  EVEN_LIST,
  MEMBERS,
  ODD,
  ODD_FLAGS,
  ODD_LIST,
  START,
  STRIP_BLOCKS,
  STRIP_BYTES,
  STRIPS,
  USED_END,
  USED_FLAGS,
  USED_LIST,
} from "./layout";
import { leaveEven, leaveOdd } from "./steps";

/** In blocks. Nothing can cross it between two counts of the population. */
const MARGIN = 5;

let evenEnd = EVEN_LIST;
let oddEnd = ODD_LIST;
/** The used blocks before this one are known to be clear of the margin. */
let checkedEnd = USED_LIST;

export function usedEnd(): i32 {
  return load<i32>(USED_END);
}

/** Where the block that a list names lies in a plane. */
export function offsetOf(entry: i32): i32 {
  return load<i32>(entry) << 4;
}

/** Where a cell's row lies in a plane. */
export function rowOf(x: i32, y: i32): i32 {
  return (x >> 4) * STRIP_BYTES + 2 * y;
}

/** Starts again, with the cells that are listed in `MEMBERS`. */
export function begin(cells: i32): void {
  clear();
  for (let cell = MEMBERS; cell < MEMBERS + 4 * cells; cell += 4) place(load<u16>(cell), load<u16>(cell, 2));
}

function clear(): void {
  const nothing = i32x4.splat(0);
  for (let entry: i32 = USED_LIST, end = usedEnd(); entry < end; entry += 4) {
    v128.store(EVEN + offsetOf(entry), nothing);
    v128.store(ODD + offsetOf(entry), nothing);
    store<u8>(USED_FLAGS + load<i32>(entry), 0);
  }
  for (let entry = EVEN_LIST; entry < evenEnd; entry += 4) store<u8>(EVEN_FLAGS + load<i32>(entry), 0);
  for (let entry = ODD_LIST; entry < oddEnd; entry += 4) store<u8>(ODD_FLAGS + load<i32>(entry), 0);
  store<i32>(USED_END, USED_LIST);
  checkedEnd = USED_LIST;
  evenEnd = EVEN_LIST;
  oddEnd = ODD_LIST;
}

function place(x: i32, y: i32): void {
  const row = EVEN + rowOf(x, y);
  store<u16>(row, i32(load<u16>(row)) | (1 << (x & 15)));
  const block = (x >> 4) * STRIP_BLOCKS + (y >> 3);
  if (load<u8>(USED_FLAGS + block)) return;
  store<i32>(USED_END, include(USED_FLAGS, usedEnd(), block));
  for (let corner = 0; corner < 4; corner++) {
    evenEnd = include(EVEN_FLAGS, evenEnd, block - (corner & 1) - (corner >> 1) * STRIP_BLOCKS);
  }
  // Cells that all die at once leave the odd plane unchanged, and must still be cleared from the even one.
  oddEnd = include(ODD_FLAGS, oddEnd, block);
}

function include(flags: i32, end: i32, block: i32): i32 {
  if (load<u8>(flags + block)) return end;
  store<u8>(flags + block, 1);
  store<i32>(end, block);
  return end + 4;
}

/** Whether every cell is as it was two generations ago. */
export function isAsleep(): bool {
  return evenEnd === EVEN_LIST;
}

export function advance(generations: i32): void {
  for (let left = generations; left > 0 && !isAsleep(); left -= 2) {
    oddEnd = leaveEven(EVEN_LIST, evenEnd, oddEnd);
    finishPair();
  }
}

function finishPair(): void {
  evenEnd = oddEnd === ODD_LIST ? EVEN_LIST : leaveOdd(ODD_LIST, oddEnd, EVEN_LIST);
  oddEnd = ODD_LIST;
}

/** Copies the cells to `START`, and begins their envelope. */
export function beginTrial(): void {
  for (let entry: i32 = USED_LIST, end = usedEnd(); entry < end; entry += 4) {
    const cells = v128.load(EVEN + offsetOf(entry));
    v128.store(START + offsetOf(entry), cells);
    v128.store(ENVELOPE + offsetOf(entry), cells);
  }
}

/** Advances, and adds every generation to the envelope. */
export function advanceInTrial(generations: i32): void {
  for (let time = 0; time < generations; time += 2) {
    if (!isAsleep()) oddEnd = leaveEven(EVEN_LIST, evenEnd, oddEnd);
    markOdd(EVEN_LIST, evenEnd);
    if (time === 0) markOdd(USED_LIST, usedEnd());
    const stepped = oddEnd;
    finishPair();
    for (let entry = ODD_LIST; entry < stepped; entry += 4) {
      mark(offsetOf(entry), v128.load(EVEN + offsetOf(entry)));
    }
  }
}

function markOdd(list: i32, end: i32): void {
  for (let entry = list; entry < end; entry += 4) {
    const offset = offsetOf(entry);
    const cells = v128.load(ODD + offset);
    mark(offset + 2, i16x8.shl(cells, 1));
    mark(offset + 2 + STRIP_BYTES, i16x8.shr_u(cells, 15));
  }
}

function mark(offset: i32, cells: v128): void {
  v128.store(ENVELOPE + offset, v128.or(v128.load(ENVELOPE + offset), cells));
}

export function endTrial(): void {
  const nothing = i32x4.splat(0);
  for (let entry: i32 = USED_LIST, end = usedEnd(); entry < end; entry += 4) {
    const offset = offsetOf(entry);
    v128.store(START + offset, nothing);
    v128.store(ENVELOPE + offset, nothing);
    v128.store(ENVELOPE + offset + 2, nothing);
    v128.store(ENVELOPE + offset + 2 + STRIP_BYTES, nothing);
  }
}

/** The population, or -1 near the field's edge. Outside a trial, it also drops empty blocks from the used set. */
export function population(isInTrial: bool): i32 {
  const end = usedEnd();
  for (let entry = checkedEnd; entry < end; entry += 4) {
    const strip = load<i32>(entry) / STRIP_BLOCKS;
    const row = load<i32>(entry) % STRIP_BLOCKS;
    if (min(min(strip, STRIPS - strip), min(row, STRIP_BLOCKS - row)) < MARGIN) return -1;
  }
  let count: u64 = 0;
  let kept = USED_LIST;
  for (let entry = USED_LIST; entry < end; entry += 4) {
    const block = load<i32>(entry);
    const offset = block << 4;
    const upper = load<u64>(offset, EVEN);
    const lower = load<u64>(offset, EVEN + 8);
    count += popcnt(upper) + popcnt(lower);
    const stays = i32((upper | lower | load<u64>(offset, ODD) | load<u64>(offset, ODD + 8) | u64(isInTrial)) !== 0);
    store<u8>(block, stays, USED_FLAGS);
    store<i32>(kept, block);
    kept += stays << 2;
  }
  store<i32>(USED_END, kept);
  checkedEnd = kept;
  return i32(count);
}
