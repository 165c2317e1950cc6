// Finds an object among a pattern's cells. Each way the object can look is filed under what surrounds its first cell, so
// that a cell of the pattern is tried only against the few that could start there.

import { limitError, ParlourError } from "../core/errors.ts";
import type { Bounds } from "./cells/bounds.ts";
import type { CellList } from "./cells/list.ts";
import { mapStates } from "./cells/transform.ts";
import { identify } from "./identify/identify.ts";
import { beatOf } from "./identify/motion.ts";
import { type Frame, frameOf, inReadingOrder } from "./identify/objects/frame.ts";
import { orientationsUnder, oriented } from "./identify/objects/orientation.ts";
import { subjectOf } from "./identify/subject.ts";
import { Pattern } from "./pattern.ts";
import type { Rule } from "./rules/rule.ts";
import { inTheOpen, marksLiveCells } from "./rules/traits.ts";
import { Universe } from "./universe.ts";

/** The most cells in the pattern and in all the phases of the object, and the longest period looked for. */
const FIND_LIMITS = { cells: 10_000_000, objectCells: 100_000, period: 10_000 } as const;

/** One place at which an object was found. */
export interface Occurrence {
  readonly bounds: Bounds;
  /** How many generations on from the given object it is. */
  readonly phase: number;
  /** How it is then turned: `same`, `clockwise`, `half-turn`, `flip-x` and so on. Of those that fit, it is the first. */
  readonly orientation: string;
}

/** One phase in one orientation, with its first cell at (0, 0). */
interface Look extends Omit<Occurrence, "bounds"> {
  readonly cells: Frame;
  /** For triangles, (x + y) mod 2 at that first cell. */
  readonly parity: number;
}

type StateAt = (x: number, y: number) => number;

const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy] as const));

/**
 * Every place, in reading order, at which the pattern has the object's cells with no other cell touching them. The
 * object may be turned or mirrored and, if it repeats under the pattern's rule, be in any phase.
 */
export function findObject(object: Pattern, pattern: Pattern): Occurrence[] {
  if (pattern.population > FIND_LIMITS.cells) throw limitError("The pattern to search", FIND_LIMITS.cells, "cells");
  const { rule } = pattern;
  const looks = new Map<string, Look[]>();
  for (const look of looksOf(object, pattern)) {
    const key = keyAt((x, y) => look.cells.find((cell) => cell.x === x && cell.y === y)?.state ?? 0, 0, 0);
    looks.set(key, [...(looks.get(key) ?? []), look]);
  }
  const list = withoutMarks(pattern).cellsIn();
  const stateAt = lookupIn(list);
  const cornerParity = Number((list.left + list.top) & 1n) + rule.downParity;
  const found: Occurrence[] = [];
  list.x.forEach((x, index) => {
    const y = list.y[index] ?? 0;
    if (stateAt(x - 1, y) !== 0) return;
    const isHere = (look: Look): boolean =>
      (rule.tiling !== "triangular" || (x + y + cornerParity) % 2 === look.parity) && fits(look, stateAt, x, y, rule);
    const look = looks.get(keyAt(stateAt, x, y))?.find(isHere);
    if (!look) return;
    const bounds = boundsAt(look.cells, list.left + BigInt(x), list.top + BigInt(y));
    found.push({ bounds, phase: look.phase, orientation: look.orientation });
  });
  return found;
}

function withoutMarks(pattern: Pattern): Pattern {
  return marksLiveCells(pattern.rule)
    ? Pattern.of(
        mapStates(pattern.cells, 2, (state) => state % 2),
        pattern,
      )
    : pattern;
}

function looksOf(object: Pattern, { rule, generation }: Pattern): Look[] {
  const looks = new Map<string, Look>();
  for (const [phase, each] of phasesOf(object, rule).entries()) {
    // Under rules that alternate, the phases of the other parity are not the object now.
    if ((each.generation - generation) % BigInt(beatOf(rule)) !== 0n) continue;
    for (const orientation of orientationsUnder(rule)) {
      const turned = oriented(frameOf(withoutMarks(each)), orientation).toSorted(inReadingOrder);
      const { x = 0, y = 0 } = turned[0] ?? {};
      const cells = turned.map((cell) => ({ ...cell, x: cell.x - x, y: cell.y - y }));
      const parity = rule.tiling === "triangular" ? (x + y + object.rule.downParity) & 1 : 0;
      const shape = JSON.stringify([parity, cells]);
      if (!looks.has(shape)) looks.set(shape, { cells, parity, phase, orientation: orientation.name });
    }
  }
  return [...looks.values()];
}

function phasesOf(object: Pattern, rule: Rule): Pattern[] {
  const { objectCells, period: maxGenerations } = FIND_LIMITS;
  const checkSize = (phases: number): void => {
    if (Number(object.population) * phases > objectCells)
      throw limitError("The object, over all its phases,", objectCells, "cells");
  };
  checkSize(1);
  const open = inTheOpen(rule);
  const start = subjectOf(object.with({ rule: { ...rule, grid: undefined, downParity: object.rule.downParity } }));
  if (!start.bounds) throw new ParlourError("empty-object", "The object to find has no live cells.");
  const { kind, period } = open
    ? identify(start, { maxGenerations, maxPopulation: 100n + 10n * start.population })
    : {};
  const count =
    kind === "oscillator" || kind === "spaceship" || kind === "still-life" ? Math.max(period ?? 1, beatOf(rule)) : 1;
  if (count === 1) return [start];
  checkSize(count);
  const universe = new Universe(start);
  try {
    return Array.from({ length: count }, (_, phase) => {
      universe.advance(Math.min(phase, 1));
      return universe.snapshot();
    });
  } finally {
    universe.dispose();
  }
}

/** The states of a cell and of the three that follow it in reading order and touch it on any tiling. */
function keyAt(stateAt: StateAt, x: number, y: number): string {
  return String.fromCharCode(stateAt(x, y), stateAt(x + 1, y), stateAt(x, y + 1), stateAt(x + 1, y + 1));
}

function fits({ cells }: Look, stateAt: StateAt, left: number, top: number, { tiling }: Rule): boolean {
  if (!cells.every(({ x, y, state }) => stateAt(left + x, top + y) === state)) return false;
  const own = new Set(cells.map(({ x, y }) => `${x},${y}`));
  const touching = tiling === "hexagonal" ? AROUND.filter(([dx, dy]) => dx * dy !== -1) : AROUND;
  return cells.every(({ x, y }) =>
    touching.every(([dx, dy]) => stateAt(left + x + dx, top + y + dy) === 0 || own.has(`${x + dx},${y + dy}`)),
  );
}

/** Searches by halves, since the list is in reading order. */
function lookupIn({ x: columns, y: rows, states }: CellList): StateAt {
  return (x, y) => {
    let [low, high] = [0, states.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const order = (rows[middle] as number) - y || (columns[middle] as number) - x;
      if (order === 0) return states[middle] as number;
      if (order < 0) low = middle + 1;
      else high = middle;
    }
    return 0;
  };
}

function boundsAt(cells: Frame, x: bigint, y: bigint): Bounds {
  const columns = cells.map((cell) => cell.x).sort((a, b) => a - b);
  const [first = 0, last = 0, depth = 0] = [columns[0], columns.at(-1), cells.at(-1)?.y];
  return { left: x + BigInt(first), top: y, right: x + BigInt(last), bottom: y + BigInt(depth) };
}
