// Runs the recursion of futures.ts and pairs.ts, on every thread at once.
//
// A jump gives up when its work or its memory runs out. Nothing is lost, since every future found so far stays in its
// node: the same jump, begun again, runs straight back to where it was. That is what lets a caller cancel, and what
// lets the collector move nodes.
//
// All threads start from the same root, and no queue divides the work. Among a node's parts, a thread first takes those
// that no other has started on. Then it goes into the ones still unknown, and so helps whoever is in them.
import { closeJob, inJob, isJobOver, joinJob, openJob, seat } from "../team";
import { clearStacks, Frame, Next, stack } from "./frames";
import { joinFour, joinNine, openNode } from "./futures";
import { nodeAt, UNKNOWN } from "./nodes";
import { adoptLayout } from "./pages";
import { isPair, joinFourPairs, joinNinePairs, openPair, pairLayers } from "./pairs";
import { advanceBlock, blockLevel, futureOf, setJump, work } from "./step";

/** A thread looks up this often, in rough nanoseconds, to see whether it should stop. */
const SPELL_WORK: f64 = 10_000;

@unmanaged
class Job {
  root: usize;
  level: i32;
  log: i32;
  parity: i32;
  /** Counts the calls of `jumpWithin`. */
  call: u16;
}

const job = changetype<Job>(memory.data(64, 64));

/** Works on the future of a node or a pair, and says whether it is known. */
export function jumpWithin(root: usize, level: i32, log: i32, parity: i32, budget: f64): bool {
  const workLimit = work + budget;
  const isResumed = job.root === root;
  job.root = root;
  job.level = level;
  job.log = log;
  job.parity = parity;
  job.call = max<u16>(1, job.call + 1);
  clearStacks();
  start();
  // Most short jumps end here, before any helper has been woken.
  let isDone = workUntil(min(workLimit, work + (isResumed ? 0 : 5 * SPELL_WORK)));
  if (!isDone && work < workLimit) openJob();
  while (!isDone && work < workLimit) isDone = workUntil(min(workLimit, work + SPELL_WORK));
  closeJob();
  return isDone;
}

/** A helper's part in one job. Its caller leaves the job, however this ends. */
export function help(): void {
  joinJob();
  adoptLayout();
  start();
  while (!workUntil(work + SPELL_WORK) && !isJobOver());
}

function start(): void {
  setJump(job.log, job.parity);
  const frame = stack.bottom;
  store<usize>(frame.parts, job.root);
  frame.partsEnd = frame.parts + 4;
  frame.level = job.level;
  frame.waiting = 1;
  frame.next = Next.Stop;
  stack.top = changetype<usize>(frame);
}

/** Finds at least one future, and says whether the root's is known. V8 optimises only between calls, so they are short. */
export function workUntil(workLimit: f64): bool {
  let frame = changetype<Frame>(stack.top);
  while (true) {
    while (frame.waiting) {
      const part = inline.always(takePart(frame));
      const level = frame.level;
      const isOfPair = isPair(part);
      if ((isOfPair ? nodeAt(part).future : futureOf(part, level)) !== UNKNOWN) continue;
      if (level === blockLevel && !isOfPair) {
        advanceBlock(part);
        if (work >= workLimit) return false;
        continue;
      }
      frame = frame.above;
      frame.node = part;
      frame.level = level - 1;
      frame.partsEnd = 0;
      stack.top = changetype<usize>(frame);
      if (isOfPair) openPair(frame);
      else openNode(frame);
    }
    const next = frame.next;
    if (next === Next.JoinNine) joinNine(frame);
    else if (next === Next.JoinNinePairs) joinNinePairs(frame);
    else if (next === Next.Stop) return true;
    else {
      if (next === Next.JoinFour) joinFour(frame);
      else if (next === Next.JoinFourPairs) joinFourPairs(frame);
      else pairLayers(frame);
      frame = frame.below;
      stack.top = changetype<usize>(frame);
      if (work >= workLimit) return false;
    }
  }
}

function takePart(frame: Frame): usize {
  const waiting = frame.waiting;
  const index = inJob ? indexForThread(frame) : ctz(waiting);
  frame.waiting = waiting ^ (1 << index);
  return frame.part(index);
}

/** Marks a part that no thread has taken, if there is one. Threads look in different orders, to keep apart. */
function indexForThread(frame: Frame): u32 {
  const call = job.call;
  const skip = u32(seat >> 1) % 13;
  let first: u32 = 32;
  for (let left = rotr(frame.waiting, skip); left; ) {
    const bit = seat & 1 ? 31 - clz(left) : ctz(left);
    const index = (bit + skip) & 31;
    const part = nodeAt(frame.part(index));
    if (part.takenIn !== call && changetype<usize>(part) !== 0) {
      part.takenIn = call;
      return index;
    }
    if (first === 32) first = index;
    left ^= 1 << bit;
  }
  return first;
}
