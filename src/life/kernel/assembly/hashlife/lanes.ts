// The lanes of a square that moves: the lines along its motion on which it ever has a live cell that can reach its future.
//
// What such a square holds eight generations on is what it holds now, moved along those lines. So the lanes of its first
// eight generations are those of all, under any rule. Two squares whose lanes are far enough apart that no cell sees
// both can therefore be run apart, exactly.
//
// A lane is numbered x - y, x + y, x or y, by the axis. Lanes are kept as ranges, in slots that a collection frees.
import { evenBlockRows } from "../host";
import { reserve } from "../memory";
import { block, weaveBlock } from "./bit-leaves";
import { NODE_WORK } from "./futures";
import { directionsOf, SECOND_LAYER_SHIFT, squaresOf } from "./motion";
import { nodeAt } from "./nodes";
import { freeSlots, SLOT_BYTES, takeSlots } from "./pages";
import { addWork, blockLevel } from "./step";

/** Past this many, the last range takes in the rest, which is safe. */
const MOST_RANGES: usize = 63;
const RANGE_BYTES: usize = 8;
/** Where each of the nine squares lies, in quarters of the side: two bits each. */
const COLUMNS: u32 = 0b10_00_10_00_01_10_01_00_01;
const ROWS: u32 = 0b10_10_00_00_10_01_01_01_00;

/** The ranges follow, in order: the first lane and the last. */
@unmanaged
class Lanes {
  motion: usize;
  axis: u16;
  count: u16;

  @inline get start(): usize {
    return changetype<usize>(this) + offsetof<Lanes>();
  }

  @inline get end(): usize {
    return this.start + usize(this.count) * RANGE_BYTES;
  }
}

/** The ranges of the square in hand, in order of their first lanes. They may overlap. */
let ranges: usize = 0;
let rangesEnd: usize = 0;

export function prepareLanes(): void {
  ranges = reserve(9 * MOST_RANGES * RANGE_BYTES);
}

/** Whether each layer moves as that layer should, and the two cannot touch. */
export function areApart(first: usize, second: usize, level: i32): bool {
  const forward = directionsOf(first, level) & 15;
  const axes = forward ? forward & (directionsOf(second, level) >> SECOND_LAYER_SHIFT) : 0;
  if (axes === 0 || first === 0 || second === 0) return axes !== 0;
  const axis = ctz(axes);
  const a = lanesOf(first, level, axis);
  const b = lanesOf(second, level, axis);
  for (let at = a.start, other = b.start; at < a.end && other < b.end; ) {
    if (load<i32>(at, 4) + reachAcross(axis) < load<i32>(other)) at += RANGE_BYTES;
    else if (load<i32>(other, 4) + reachAcross(axis) < load<i32>(at)) other += RANGE_BYTES;
    else return false;
  }
  return true;
}

/** How many lanes apart two cells with a common neighbour can be. */
function reachAcross(axis: i32): i32 {
  return axis < 2 ? 4 : 2;
}

function laneAt(x: i32, y: i32, axis: i32): i32 {
  return axis === 0 ? x - y : axis === 1 ? x + y : axis === 2 ? x : y;
}

function lanesOf(address: usize, level: i32, axis: i32): Lanes {
  const motion = nodeAt(address).motion;
  if (motion && !(motion & 1) && changetype<Lanes>(motion).axis === axis) return changetype<Lanes>(motion);
  const directions = directionsOf(address, level);
  if (level === blockLevel) gatherFromBlock(address, axis);
  else gatherFromSquares(address, level, axis);
  const count = joinRanges(axis);
  const bytes = (offsetof<Lanes>() + count * RANGE_BYTES + SLOT_BYTES - 1) & ~(SLOT_BYTES - 1);
  const lanes = changetype<Lanes>(freeSlots(bytes));
  takeSlots(bytes, false);
  lanes.motion = 2 * directions + 1;
  lanes.axis = u16(axis);
  lanes.count = u16(count);
  for (let at: usize = 0; at < count * RANGE_BYTES; at += RANGE_BYTES)
    store<u64>(lanes.start + at, load<u64>(ranges + at));
  atomic.store<usize>(address, changetype<usize>(lanes), 20);
  addWork(NODE_WORK);
  return lanes;
}

function gatherFromSquares(address: usize, level: i32, axis: i32): void {
  const squares = squaresOf(address, level);
  // All the recursion comes first, since it uses `ranges` too. Each square gives way to its lanes.
  for (let at = squares; at < squares + 36; at += 4) {
    if (load<usize>(at)) store<Lanes>(at, lanesOf(load<usize>(at), level - 1, axis));
  }
  rangesEnd = ranges;
  for (let index: u32 = 0; index < 9; index++) {
    const lanes = load<Lanes>(squares + 4 * index);
    const shift = laneAt((COLUMNS >> (2 * index)) & 3, (ROWS >> (2 * index)) & 3, axis) << (level - 2);
    for (let at = lanes.start; at < lanes.end; at += RANGE_BYTES)
      insert(load<i32>(at) + shift, load<i32>(at, 4) + shift);
  }
}

function gatherFromBlock(address: usize, axis: i32): void {
  const node = nodeAt(address);
  const leastLane = axis === 0 ? -31 : 0;
  let used: u64 = 0;
  weaveBlock(node.nw, node.ne, node.sw, node.se);
  for (let generation = 0; generation < 8; generation++) {
    // Each step spoils one more cell on every side, and moves the rows up by one.
    const unspoilt = (u32.MAX_VALUE << generation) & (u32.MAX_VALUE >> generation);
    for (let y = generation; y < 32 - generation; y++) {
      const row = load<u32>(block + 4 * (y - generation)) & unspoilt;
      used |= (axis === 3 ? u64(row !== 0) : u64(row)) << (laneAt(0, y, axis) - leastLane);
    }
    evenBlockRows(block, (30 - 2 * generation + 3) >> 2);
  }
  rangesEnd = ranges;
  while (used) {
    const rest = used & (used + (used & -used));
    insert(i32(ctz(used)) + leastLane, 63 - i32(clz(used ^ rest)) + leastLane);
    used = rest;
  }
}

function insert(first: i32, last: i32): void {
  let at = rangesEnd;
  for (; at > ranges && load<i32>(at - RANGE_BYTES) > first; at -= RANGE_BYTES)
    store<u64>(at, load<u64>(at - RANGE_BYTES));
  store<i32>(at, first);
  store<i32>(at, last, 4);
  rangesEnd += RANGE_BYTES;
}

/** Joins the ranges between which nothing could pass, and returns how many are left. */
function joinRanges(axis: i32): usize {
  let count: usize = 0;
  for (let at = ranges; at < rangesEnd; at += RANGE_BYTES) {
    const last = ranges + count * RANGE_BYTES - 4;
    const joins = count === MOST_RANGES || (count > 0 && load<i32>(at) <= load<i32>(last) + 2 * reachAcross(axis));
    if (joins) store<i32>(last, max(load<i32>(last), load<i32>(at, 4)));
    else store<u64>(ranges + count++ * RANGE_BYTES, load<u64>(at));
  }
  return count;
}
