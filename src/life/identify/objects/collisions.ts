import { gridBounds } from "../../cells/bounds.ts";
import type { Rule } from "../../rules/rule.ts";
import { reachOf } from "../../rules/traits.ts";
import { isUnhindered, keepPace, lcm } from "../motion.ts";
import type { Repeater } from "./frame.ts";
import type { Survey } from "./survey.ts";

/** At time t an object lies between low + speed * t and high + speed * t along one axis, whatever its phase. */
interface Extent {
  readonly low: number;
  readonly high: number;
  readonly speed: number;
}

type Track = readonly [across: Extent, down: Extent];

/** Room for rounding. */
const SLACK = 0.01;

/** Whether the objects will never touch each other, or the edge of their grid. */
export function stayApart({ objects, watched }: Survey, rule: Rule): boolean {
  const reach = reachOf(rule.transitions[0]);
  const kinds = new Map<string, { sample: Repeater; tracks: Track[] }>();
  for (const object of objects) {
    const track = trackOf(object);
    if (!isUnhindered(rule, object) || nearsSeam(track, rule, reach)) return false;
    const key = `${object.period} ${object.dx} ${object.dy}`;
    const kind = kinds.get(key) ?? { sample: object, tracks: [] };
    kind.tracks.push(track);
    kinds.set(key, kind);
  }
  return [...kinds.values()].every((a, index, all) =>
    all.slice(0, index).every((b) => {
      // Two that keep pace, and were seen through all their joint phases, have nothing new in store.
      if (keepPace(a.sample, b.sample) && lcm(a.sample.period, b.sample.period) <= watched) return true;
      return a.tracks.every((first) => b.tracks.every((second) => !mayMeet(first, second, 2 * reach + SLACK)));
    }),
  );
}

function trackOf({ period, dx, dy, frames }: Repeater): Track {
  const across = { low: Number.POSITIVE_INFINITY, high: Number.NEGATIVE_INFINITY, speed: dx / period };
  const down = { ...across, speed: dy / period };
  for (const [time, frame] of frames.entries()) {
    for (const { x, y, length } of frame) {
      across.low = Math.min(across.low, x - across.speed * time);
      across.high = Math.max(across.high, x + length - 1 - across.speed * time);
      down.low = Math.min(down.low, y - down.speed * time);
      down.high = Math.max(down.high, y - down.speed * time);
    }
  }
  return [across, down];
}

function mayMeet(first: Track, second: Track, margin: number): boolean {
  const [fromX, untilX] = timesNear(first[0], second[0], margin);
  const [fromY, untilY] = timesNear(first[1], second[1], margin);
  return Math.max(0, fromX, fromY) <= Math.min(untilX, untilY);
}

/** From when until when two extents are within a margin of each other. */
function timesNear(a: Extent, b: Extent, margin: number): [number, number] {
  const [least, most] = [b.low - a.high - margin, b.high - a.low + margin];
  const closing = a.speed - b.speed;
  if (closing === 0) return [0, least <= 0 && most >= 0 ? Number.POSITIVE_INFINITY : -1];
  return closing > 0 ? [least / closing, most / closing] : [most / closing, least / closing];
}

/** Whether an object could be felt across joined edges, where a film shows no neighbours. */
function nearsSeam([across, down]: Track, { grid }: Rule, reach: number): boolean {
  if (!grid || grid.shape === "plane") return false;
  const { left, top, right, bottom } = gridBounds(grid);
  return (
    across.low - reach < left || across.high + reach > right || down.low - reach < top || down.high + reach > bottom
  );
}
