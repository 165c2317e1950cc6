// Judges a trial. Cells of the envelope that are within two of each other form a group. Two groups share no neighbour,
// so each has run just as it would alone, and one that is its first shape again would go on repeating for ever.
import { offsetOf, rowOf, usedEnd } from "./field";
import { ENVELOPE, EVEN, MEMBERS, MEMORY_BYTES, SHAPES, START, STRIP_BYTES, TRACKS, USED_LIST } from "./layout";
import { TRACK_BYTES, writeTrack } from "./tracks";

export let shapesEnd = SHAPES;
export let tracksEnd = TRACKS;
let membersEnd = MEMBERS;

// The box that `measure` found.
let left = 0;
let top = 0;
let right = 0;
let bottom = 0;

/** Whether every group repeats. If so, their shapes and tracks have been written. It uses up the envelope. */
export function allGroupsRepeat(): bool {
  shapesEnd = SHAPES;
  tracksEnd = TRACKS;
  for (let entry: i32 = USED_LIST, end = usedEnd(); entry < end; entry += 4) {
    for (let half = 0; half < 16; half += 8) {
      const offset = offsetOf(entry) + half;
      for (let cells = unclaimed(offset); cells !== 0; cells = unclaimed(offset)) {
        const bit = i32(ctz(cells));
        const x = 16 * (offset / STRIP_BYTES) + (bit & 15);
        const y = ((offset % STRIP_BYTES) >> 1) + (bit >> 4);
        if (!gather(x, y) || !groupRepeats()) return false;
      }
    }
  }
  return true;
}

function unclaimed(offset: i32): u64 {
  return load<u64>(offset, START) & load<u64>(offset, ENVELOPE);
}

/** Moves a cell's group from the envelope to `MEMBERS`, unless it is too large. */
function gather(x: i32, y: i32): bool {
  membersEnd = MEMBERS;
  takeAround(x, y);
  for (let member = MEMBERS; member < membersEnd; member += 4) {
    if (membersEnd + 25 * 4 > TRACKS) return false;
    takeAround(load<u16>(member), load<u16>(member, 2));
  }
  return true;
}

function takeAround(x: i32, y: i32): void {
  const first = (x - 2) & ~15;
  const near: u32 = 31 << ((x - 2) & 15);
  let end = membersEnd;
  for (let row = y - 2; row <= y + 2; row++) {
    const at = ENVELOPE + rowOf(first, row);
    const cells = u32(load<u16>(at)) | (u32(load<u16>(at, STRIP_BYTES)) << 16);
    let taken = cells & near;
    if (taken === 0) continue;
    store<u16>(at, cells ^ taken);
    store<u16>(at, (cells ^ taken) >> 16, STRIP_BYTES);
    for (; taken !== 0; taken &= taken - 1, end += 4) store<i32>(end, first + ctz(taken) + (row << 16));
  }
  membersEnd = end;
}

function groupRepeats(): bool {
  const bytes = draw(START, shapesEnd);
  const fromX = left;
  const fromY = top;
  if (bytes === 0 || tracksEnd + TRACK_BYTES > SHAPES || draw(EVEN, shapesEnd + bytes) !== bytes) return false;
  if (memory.compare(shapesEnd, shapesEnd + bytes, bytes) !== 0) return false;
  const dx = left - fromX;
  const dy = top - fromY;
  measure(0);
  writeTrack(tracksEnd, left, right, dx);
  writeTrack(tracksEnd + TRACK_BYTES / 2, top, bottom, dy);
  shapesEnd += bytes;
  tracksEnd += TRACK_BYTES;
  return true;
}

function isAlive(plane: i32, x: i32, y: i32): u32 {
  return (u32(load<u16>(plane + rowOf(x, y))) >> (x & 15)) & 1;
}

/** Finds the box round the members that are alive in a plane, or round all of them for plane 0. */
function measure(plane: i32): void {
  left = top = i32.MAX_VALUE;
  right = bottom = -1;
  for (let member = MEMBERS; member < membersEnd; member += 4) {
    const x = i32(load<u16>(member));
    const y = i32(load<u16>(member, 2));
    if (plane !== 0 && !isAlive(plane, x, y)) continue;
    left = min(left, x);
    right = max(right, x);
    top = min(top, y);
    bottom = max(bottom, y);
  }
}

/** Writes the shape of the members that are alive in a plane, and gives its size: 0 if it is empty or does not fit. */
function draw(plane: i32, shape: i32): i32 {
  measure(plane);
  if (right < 0) return 0;
  const words = ((right - left) >> 4) + 1;
  const rows = bottom - top + 1;
  const end = shape + 4 + 2 * words * rows;
  if (end > MEMORY_BYTES) return 0;
  store<u16>(shape, words);
  store<u16>(shape, rows, 2);
  for (let word = shape + 4; word < end; word += 2) store<u16>(word, 0);
  for (let member = MEMBERS; member < membersEnd; member += 4) {
    const x = i32(load<u16>(member));
    const y = i32(load<u16>(member, 2));
    if (!isAlive(plane, x, y)) continue;
    const word = shape + 4 + 2 * ((y - top) * words + ((x - left) >> 4));
    store<u16>(word, i32(load<u16>(word)) | (1 << ((x - left) & 15)));
  }
  return end - shape;
}
