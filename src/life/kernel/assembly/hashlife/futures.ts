// Gosper's recursion: a node's future is its centre, built from the futures of nine overlapping squares one level down,
// and then of the four that those make. For a shorter jump, the nine give only their centres.
import { reserve } from "../memory";
import { Frame, Next } from "./frames";
import { join, nodeAt, UNKNOWN } from "./nodes";
import { fourSquares, nineCentres, nineSquares } from "./squares";
import { addWork, futureOf, lastFullLevel, setFuture } from "./step";

export const NODE_WORK: f64 = 500;
/** The four follow the nine among a frame's parts. */
export const FIRST_OF_FOUR: usize = 9;

/** Room for nine addresses. */
export let nine: usize = 0;

export function prepareFutures(): void {
  nine = reserve(9 * 4);
}

export function openNode(frame: Frame): void {
  if (frame.level < lastFullLevel) {
    nineSquares(frame.node, frame.parts);
    inline.always(waitFor(frame, 0, 9, Next.JoinNine));
    return;
  }
  addWork(NODE_WORK / 2);
  nineCentres(frame.node, frame.level, frame.parts);
  fourSquares(frame.parts, frame.parts + 4 * FIRST_OF_FOUR);
  waitFor(frame, FIRST_OF_FOUR, 4, Next.JoinFour);
}

export function joinNine(frame: Frame): void {
  const futures = nine;
  for (let index: usize = 0; index < 9; index++) store<usize>(futures + 4 * index, nodeAt(frame.part(index)).future);
  fourSquares(futures, frame.parts + 4 * FIRST_OF_FOUR);
  inline.always(waitFor(frame, FIRST_OF_FOUR, 4, Next.JoinFour));
}

export function joinFour(frame: Frame): void {
  const level = frame.level;
  const future = join(
    futureOf(frame.part(FIRST_OF_FOUR), level),
    futureOf(frame.part(FIRST_OF_FOUR + 1), level),
    futureOf(frame.part(FIRST_OF_FOUR + 2), level),
    futureOf(frame.part(FIRST_OF_FOUR + 3), level),
  );
  setFuture(frame.node, level + 1, future);
  addWork(NODE_WORK);
}

/** Has a frame wait for the futures of some of its parts. */
export function waitFor(frame: Frame, first: usize, count: usize, next: Next): void {
  const level = frame.level;
  let waiting: u32 = 0;
  for (let index = first; index < first + count; index++) {
    waiting |= u32(futureOf(frame.part(index), level) & UNKNOWN) << u32(index);
  }
  frame.waiting = waiting;
  frame.next = next;
  frame.partsEnd = frame.parts + 4 * (first + count);
}
