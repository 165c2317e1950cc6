import { type Work, workFor } from "../lab.ts";
import type { Frame } from "../objects/frame.ts";

/** Room for the cells around the edge, and for their own neighbours. */
const MARGIN = 2;

/** Every phase of an object as a map from place to state. A place is a cell's index in reading order, in a box around them all. */
export interface Phases {
  readonly states: readonly ReadonlyMap<number, number>[];
  /** The box, without its margin. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** What to add to a place for the one below it. */
  readonly stride: number;
}

/** Gives nothing if the cells lie too far apart to number the places between them. */
export function* phasesOf(frames: readonly Frame[]): Work<Phases | undefined> {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, length } of frames.flat()) {
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x + length),
      Math.max(bottom, y + 1),
    ];
  }
  const [width, height] = [right - left, bottom - top];
  const stride = width + 2 * MARGIN;
  if (!Number.isSafeInteger(stride * (height + 2 * MARGIN))) return undefined;
  const states: Map<number, number>[] = [];
  for (const frame of frames) {
    const phase = new Map<number, number>();
    for (const { x, y, length, state } of frame) {
      for (let step = 0; step < length; step++)
        phase.set((y - top + MARGIN) * stride + x - left + MARGIN + step, state);
    }
    states.push(phase);
    yield workFor(phase.size);
  }
  return { states, left, top, width, height, stride };
}

/** A place as [x, y] from the corner of the box. */
export function cellAt({ stride }: Phases, place: number): readonly [number, number] {
  return [(place % stride) - MARGIN, Math.floor(place / stride) - MARGIN];
}
