import type { Random } from "../../core/random.ts";
import { Pattern } from "../pattern.ts";
import { parseRule } from "../rules/parse.ts";

type Point = readonly [x: number, y: number];

const cellsOf = (rows: string): Point[] =>
  rows.split("/").flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "o" ? [[x, y] as const] : [])));

/** Each ship's cells, and the way that it heads. */
export const SHIPS = {
  glider: { cells: cellsOf(".o./..o/ooo"), heading: [1, 1] },
  lwss: { cells: cellsOf("o..o./....o/o...o/.oooo"), heading: [1, 0] },
} as const;

export interface Traffic {
  readonly ship: keyof typeof SHIPS;
  /** How many ships go each way. */
  readonly count: number;
  /** How many rows the oncoming stream is from the other. */
  readonly gap: number;
  /** Turns and flips the whole, by the bits of a number below 8. */
  readonly turn?: number;
  readonly rule?: string;
}

/** Two streams of ships at uneven spacings, which head toward each other at a random place on the lattice of leaves. */
export function passingShips(random: Random, { ship, count, gap, turn = 0, rule = "B3/S23" }: Traffic): Pattern {
  const { cells, heading } = SHIPS[ship];
  const stream = (): Point[] => {
    let distance = 0;
    return Array.from({ length: count }, () => {
      distance += 12 + random.below(40);
      return cells.map(([x, y]): Point => [x - distance * heading[0], y - distance * heading[1]]);
    }).flat();
  };
  const both = [...stream(), ...stream().map(([x, y]): Point => [-x, gap - y])];
  const [dx, dy] = [random.below(256), random.below(256)];
  const flipped = both.map(([x, y]): Point => [dx + (turn & 1 ? -x : x), dy + (turn & 2 ? -y : y)]);
  return Pattern.empty(parseRule(rule)).withCells(flipped.map(([x, y]) => (turn & 4 ? [y, x] : [x, y])));
}
