import { E, MOORE, N, NE, NW, S, SE, SW, W } from "./neighbourhood.ts";

/** One arrangement of live neighbours for each of Alan Hensel's letters, by count. */
const ARRANGEMENTS: readonly Readonly<Record<string, number>>[] = [
  {},
  { c: NE, e: N },
  { a: N | NE, c: NE | SE, e: N | E, i: N | S, k: N | SE, n: NE | SW },
  {
    a: N | NE | E,
    c: NE | SE | SW,
    e: N | E | S,
    i: NE | E | SE,
    j: N | E | SE,
    k: N | E | SW,
    n: N | NE | SE,
    q: N | NE | SW,
    r: N | NE | S,
    y: N | SE | SW,
  },
  {
    a: N | NE | E | SE,
    c: NE | SE | SW | NW,
    e: N | E | S | W,
    i: N | NE | SE | S,
    j: N | E | S | SW,
    k: N | E | SE | SW,
    n: NE | E | SE | SW,
    q: N | NE | E | SW,
    r: N | NE | E | S,
    t: N | SE | S | SW,
    w: NE | E | S | SW,
    y: N | NE | SE | SW,
    z: N | NE | S | SW,
  },
];

const CLOCKWISE = [N, NE, E, SE, S, SW, W, NW];

/** The letters that a count can take, in alphabetical order. */
export function lettersOf(count: number): string[] {
  return Object.keys(ARRANGEMENTS[Math.min(count, 8 - count)] ?? {});
}

/** Every arrangement of live neighbours that a count and a letter name. Above four, a letter lists the dead ones. */
export function arrangementsOf(count: number, letter: string): number[] {
  const listed = ARRANGEMENTS[Math.min(count, 8 - count)]?.[letter] ?? 0;
  const live = count > 4 ? MOORE.touching ^ listed : listed;
  return [0, 2, 4, 6].flatMap((turn) => [moved(live, (at) => turn + at), moved(live, (at) => 8 + turn - at)]);
}

function moved(arrangement: number, destination: (at: number) => number): number {
  return CLOCKWISE.reduce(
    (result, bit, at) => result | (arrangement & bit ? (CLOCKWISE[destination(at) % 8] ?? 0) : 0),
    0,
  );
}
