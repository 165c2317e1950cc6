// The recursion's stack, kept in memory. It holds the deepest tree on any platform, and the collector can read it.
import { reserve } from "../memory";

/** A level's frame, and a few for the root and for a pair that hands over to its layers. */
const MOST_FRAMES: usize = 3500;
export const FRAME_BYTES: usize = 80;

/** What a frame does once the futures of the parts that it is waiting for are known. */
export enum Next {
  JoinNine,
  JoinFour,
  JoinNinePairs,
  JoinFourPairs,
  PairLayers,
  Stop,
}

/** A node whose future is being found. Its parts follow it: up to nine, and then four more. */
@unmanaged
export class Frame {
  node: usize;
  /** The level of the parts. */
  level: i32;
  next: Next;
  /** A bit for each part whose future was not known when the frame last looked. */
  waiting: u32;
  /** The end of the parts that have been written. */
  partsEnd: usize;

  @inline get parts(): usize {
    return changetype<usize>(this) + offsetof<Frame>();
  }

  @inline get above(): Frame {
    return changetype<Frame>(changetype<usize>(this) + FRAME_BYTES);
  }

  @inline get below(): Frame {
    return changetype<Frame>(changetype<usize>(this) - FRAME_BYTES);
  }

  @inline part(index: usize): usize {
    return load<usize>(this.parts + 4 * index);
  }
}

/** One thread's frames follow this. */
@unmanaged
export class Stack {
  /** The last frame in use, or 0 for none. */
  top: usize;
  /** All threads' stacks are in one list. */
  next: usize;

  @inline get bottom(): Frame {
    return changetype<Frame>(changetype<usize>(this) + 16);
  }
}

const FIRST_STACK: usize = memory.data(4, 4);

export let stack: Stack = changetype<Stack>(0);

export function prepareStack(): void {
  stack = changetype<Stack>(reserve(16 + MOST_FRAMES * FRAME_BYTES));
  do stack.next = atomic.load<usize>(FIRST_STACK);
  while (atomic.cmpxchg<usize>(FIRST_STACK, stack.next, changetype<usize>(stack)) !== stack.next);
}

export function clearStacks(): void {
  for (let at = atomic.load<usize>(FIRST_STACK); at; at = changetype<Stack>(at).next) changetype<Stack>(at).top = 0;
}

/** Gives the place of every part in every thread's stack. */
export function eachUnfinished(visit: (place: usize) => void): void {
  for (let at = atomic.load<usize>(FIRST_STACK); at; at = changetype<Stack>(at).next) {
    const threadStack = changetype<Stack>(at);
    for (let frame = threadStack.bottom; changetype<usize>(frame) <= threadStack.top; frame = frame.above) {
      for (let place = frame.parts; place < frame.partsEnd; place += 4) visit(place);
    }
  }
}
