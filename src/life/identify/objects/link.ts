import { type Work, workFor } from "../lab.ts";
import type { Frame, Run } from "./frame.ts";

export interface Linking {
  /** Cells of one frame this near each other belong together. */
  readonly within: number;
  /** So do cells this near in one frame and the next. */
  readonly between: number;
  /** Whether the last frame is the first one again, so that their runs belong together in pairs. */
  readonly isLoop?: boolean;
}

/** Sorts the runs of consecutive frames into groups that hang together. Each group is a list of frames. */
export function* linkedGroups(frames: readonly Frame[], { within, between, isLoop }: Linking): Work<Frame[][]> {
  const sets = new DisjointSets(frames.reduce((count, frame) => count + frame.length, 0));
  let start = 0;
  for (const [time, frame] of frames.entries()) {
    const next = frames[time + 1];
    eachNearPair(frame, frame, within, (a, b) => sets.join(start + a, start + b));
    if (next) eachNearPair(frame, next, between, (a, b) => sets.join(start + a, start + frame.length + b));
    else if (isLoop) for (const index of frame.keys()) sets.join(index, start + index);
    start += frame.length;
    yield workFor(frame.length * within);
  }
  const groups = new Map<number, Run[][]>();
  let index = 0;
  for (const [time, frame] of frames.entries()) {
    for (const run of frame) {
      const root = sets.find(index++);
      const group = groups.get(root) ?? [];
      if (group.length === 0) groups.set(root, group);
      while (group.length <= time) group.push([]);
      group[time]?.push(run);
    }
    yield workFor(frame.length);
  }
  return [...groups.values()];
}

/** Visits the indices of each pair of runs that come within a distance, by sweeping both frames once for each row gap. */
function eachNearPair(first: Frame, second: Frame, distance: number, visit: (a: number, b: number) => void): void {
  for (let gap = first === second ? 0 : -distance; gap <= distance; gap++) {
    let from = 0;
    for (let a = 0; a < first.length; a++) {
      const { x, y, length } = first[a] as Run;
      const row = y + gap;
      for (let b = from; b < second.length; b++) {
        const other = second[b] as Run;
        if (other.y < row || (other.y === row && other.x + other.length + distance <= x)) from = b + 1;
        else if (other.y === row && other.x < x + length + distance) visit(a, b);
        else break;
      }
    }
  }
}

class DisjointSets {
  readonly #parents: Int32Array;

  constructor(size: number) {
    this.#parents = new Int32Array(size).map((_, index) => index);
  }

  find(member: number): number {
    const parents = this.#parents;
    let at = member;
    while (parents[at] !== at) {
      parents[at] = parents[parents[at] as number] as number;
      at = parents[at] as number;
    }
    return at;
  }

  join(a: number, b: number): void {
    const [first, second] = [this.find(a), this.find(b)];
    this.#parents[Math.max(first, second)] = Math.min(first, second);
  }
}
