// After n laps a growing pattern is a drawing n times the size of this one: a point at each step, and perhaps a stream
// on the line between any two. Every mark is blurred by a fixed distance. Once the drawing is so large that the
// junctions of its lines are clear of each other, more laps only lengthen the streams.

import { lcm, type Motion } from "../motion.ts";

type Point = readonly [x: number, y: number];
type Line = readonly [from: Point, to: Point];

const TOLERANCE = 1e-7;
const MAX_CYCLE = 1000;

export interface Horizon {
  readonly laps: number;
  /** For how many more laps a junction can go before it repeats. */
  readonly cycle: number;
  /** Past this distance from a junction its lines are clear of each other. Up to twice as far, there is nothing else. */
  readonly radius: number;
}

export function horizonOf(steps: readonly Motion[], blur: number): Horizon | undefined {
  const points = steps.map(({ dx, dy }): Point => [dx, dy]);
  const lines = pairsOf(points);
  const pairs = pairsOf(lines);
  const junctions = [...points, ...pairs.flatMap(([a, b]) => crossing(a, b))];
  const marks = [...lines, ...points.map((point): Line => [point, point])];
  const clearance = leastAboveZero(junctions.flatMap((junction) => marks.map((mark) => distance(junction, mark))));
  const sines = pairs.map(
    ([a, b]) => Math.abs(cross(span(a), span(b))) / Math.hypot(...span(a)) / Math.hypot(...span(b)),
  );
  const radius = Math.ceil(2 * blur * (1 + 2 / leastAboveZero([1, ...sines])));
  const cycle = junctions.reduce((longest, junction) => Math.max(longest, cycleAt(junction, lines)), 1);
  return lines.length > 0 && cycle <= MAX_CYCLE
    ? { laps: Math.ceil((4 * radius) / clearance), cycle, radius }
    : undefined;
}

/** A junction a third of the way along a stream meets the same part of it every third lap. */
function cycleAt(junction: Point, lines: readonly Line[]): number {
  const through = lines.filter((line) => distance(junction, line) < TOLERANCE);
  return through.reduce((cycle, line) => lcm(cycle, denominator(shareAlong(junction, line))), 1);
}

function denominator(fraction: number): number {
  let parts = 1;
  while (parts <= MAX_CYCLE && Math.abs(parts * fraction - Math.round(parts * fraction)) > TOLERANCE) parts++;
  return parts;
}

function pairsOf<Item>(items: readonly Item[]): (readonly [Item, Item])[] {
  return items.flatMap((item, index) => items.slice(0, index).map((other) => [other, item] as const));
}

function leastAboveZero(values: readonly number[]): number {
  return values.reduce(
    (least, value) => (value > TOLERANCE ? Math.min(least, value) : least),
    Number.POSITIVE_INFINITY,
  );
}

function span([[x1, y1], [x2, y2]]: Line): Point {
  return [x2 - x1, y2 - y1];
}

function cross([ax, ay]: Point, [bx, by]: Point): number {
  return ax * by - ay * bx;
}

function pointAlong(line: Line, share: number): Point {
  const [dx, dy] = span(line);
  return [line[0][0] + share * dx, line[0][1] + share * dy];
}

/** How far along a line its nearest point is, from 0 to 1. */
function shareAlong(point: Point, line: Line): number {
  const [dx, dy] = span(line);
  const [x, y] = span([line[0], point]);
  return Math.max(0, Math.min(1, (x * dx + y * dy) / (dx * dx + dy * dy) || 0));
}

function distance(point: Point, line: Line): number {
  return Math.hypot(...span([point, pointAlong(line, shareAlong(point, line))]));
}

function crossing(a: Line, b: Line): Point[] {
  const gap = span([a[0], b[0]]);
  const turn = cross(span(a), span(b));
  const [alongA, alongB] = [cross(gap, span(b)) / turn, cross(gap, span(a)) / turn];
  return alongA > 0 && alongA < 1 && alongB > 0 && alongB < 1 ? [pointAlong(a, alongA)] : [];
}
