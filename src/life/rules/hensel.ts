import { E, HEXAGONAL, MOORE, N, NE, type Neighbourhood, NW, S, SE, SW, W } from "./neighbourhood.ts";

/** One arrangement of live neighbours for each letter, by count, up to half of them. */
type Arrangements = readonly Readonly<Record<string, number>>[];

/** Alan Hensel's letters. */
const ON_SQUARES: Arrangements = [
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

/** Paul Callahan's letters: ortho, meta and para, as in a benzene ring. */
const ON_HEXAGONS: Arrangements = [
  {},
  {},
  { o: N | E, m: N | SE, p: N | S },
  { o: N | E | SE, m: N | E | S, p: N | SE | W },
];

/** The neighbours clockwise, and how many places the smallest turn moves them. */
const SQUARE = { letters: ON_SQUARES, ring: [N, NE, E, SE, S, SW, W, NW], turn: 2 };
const HEXAGON = { letters: ON_HEXAGONS, ring: [N, E, SE, S, W, NW], turn: 1 };

/** The letters that a count can take, in their canonical order. Von Neumann's neighbourhood has none. */
export function lettersOf(count: number, neighbourhood: Neighbourhood = MOORE): string[] {
  if (neighbourhood.suffix === "V") return [];
  const { letters, ring } = neighbourhood === HEXAGONAL ? HEXAGON : SQUARE;
  return Object.keys(letters[Math.min(count, ring.length - count)] ?? {});
}

/** Every arrangement of live neighbours that a count and a letter name. Above half, a letter lists the dead ones. */
export function arrangementsOf(count: number, letter: string, neighbourhood: Neighbourhood = MOORE): number[] {
  const { letters, ring, turn } = neighbourhood === HEXAGONAL ? HEXAGON : SQUARE;
  const listed = letters[Math.min(count, ring.length - count)]?.[letter] ?? 0;
  const live = 2 * count > ring.length ? neighbourhood.touching ^ listed : listed;
  const moved = (destination: (at: number) => number): number =>
    ring.reduce((result, bit, at) => result | (live & bit ? (ring[destination(at) % ring.length] ?? 0) : 0), 0);
  const turns = Array.from({ length: ring.length / turn }, (_, index) => index * turn);
  return turns.flatMap((by) => [moved((at) => by + at), moved((at) => ring.length + by - at)]);
}
