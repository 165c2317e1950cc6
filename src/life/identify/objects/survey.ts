// Finds the separate objects of a pattern by filming it. Cells more than twice the rule's reach apart share no
// neighbour, so a group that keeps that distance from all others runs just as it would alone. If it also comes back to
// its shape, then alone it would repeat for ever.

import type { Pattern } from "../../pattern.ts";
import { reachOf } from "../../rules/traits.ts";
import { type Lab, type Work, workFor } from "../lab.ts";
import { type Frame, frameAt, frameOf, populationOf, type Repeater, repeaterIn } from "./frame.ts";
import { linkedGroups } from "./link.ts";

const SHORTEST_FILM = 16;
const MAX_FILMED_CELLS = 6_000_000;

/** Further out than this, a double cannot place a moving object to within a fraction of a cell. */
const MAX_DISTANCE = 2n ** 40n;

export interface Survey {
  readonly objects: readonly Repeater[];
  /** The generation of each object's first frame. Under a flashing background it is even. */
  readonly generation: bigint;
  /** For how many generations from then the objects were seen to leave each other alone. */
  readonly watched: number;
}

/** Films the pattern for longer and longer, until all of it is repeating objects that pass a test. */
export function* survey(
  lab: Lab,
  pattern: Pattern,
  longest: number,
  isSound: (found: Survey) => boolean,
): Work<Survey | undefined> {
  const reach = reachOf(pattern.rule.transitions[0]);
  const frames: Frame[] = [];
  for (let length = SHORTEST_FILM; length <= Math.max(longest, SHORTEST_FILM); length *= 2) {
    const more = yield* film(lab, yield* lab.after(pattern, frames.length), length + 1 - frames.length, length);
    if (!more) return undefined;
    for (const frame of more) frames.push(frame);
    // A stray spark in the first frames has no past to tie it to its maker, so those frames only help to link.
    const lead = length / 4 + Number(pattern.generation % 2n);
    const groups = yield* linkedGroups(frames, { within: 2 * reach, between: reach });
    const objects = groups
      .filter((group) => group.length > lead)
      .map((group) => repeaterIn(group.slice(lead), pattern.rule));
    if (!objects.every((object) => object !== undefined)) continue;
    const found = { objects, generation: pattern.generation + BigInt(lead), watched: length - lead };
    if (isSound(found)) return found;
  }
  return undefined;
}

/** Consecutive frames, unless a film of `whole` frames like them would be too large. */
export function* film(lab: Lab, first: Pattern, count: number, whole = count): Work<Frame[] | undefined> {
  const frames: Frame[] = [];
  for (let pattern = first; isFilmable(pattern, whole); pattern = yield* lab.after(pattern, 1)) {
    if (frames.push(frameOf(pattern)) === count) return frames;
    yield workFor(pattern.population);
  }
  return undefined;
}

function isFilmable({ population, bounds }: Pattern, frames: number): boolean {
  const isNear = Object.values(bounds ?? {}).every((edge) => -MAX_DISTANCE < edge && edge < MAX_DISTANCE);
  return isNear && Number(population) * frames <= MAX_FILMED_CELLS;
}

/** All the objects at any generation, in no order. */
export function frameAtGeneration({ objects, generation }: Survey, at: bigint): Frame {
  return objects.flatMap((object) => frameAt(object, Number(at - generation)));
}

/** The objects' population as a function of the generations since `origin`. */
export function populationSince({ objects, generation }: Survey, origin: bigint): (time: number) => number {
  const byPeriod = new Map<number, number[]>();
  for (const { period, frames } of objects) {
    const sums = byPeriod.get(period);
    byPeriod.set(
      period,
      frames.slice(0, period).map((frame, phase) => populationOf(frame) + (sums?.[phase] ?? 0)),
    );
  }
  const cycles = [...byPeriod.values()];
  const offset = Number(origin - generation);
  return (time) => cycles.reduce((total, sums) => total + (sums.at((time + offset) % sums.length) ?? 0), 0);
}
