// The census of a pattern that has not settled. Its parts are the groups of cells that keep clear of each other for a
// while. Each is then run alone, to see whether it is ash, a gun or puffer, or neither.

import type { Pattern } from "../../pattern.ts";
import { reachOf } from "../../rules/traits.ts";
import { countsOf, entriesOf, shapeOf } from "../census/census.ts";
import type { CensusEntry } from "../identity.ts";
import { type Lab, type Work, workFor } from "../lab.ts";
import { stayApart } from "../objects/collisions.ts";
import { cellsOf, type Frame, frameOf, joinedRuns, patternOf, type Repeater, type Run } from "../objects/frame.ts";
import { linkedGroups } from "../objects/link.ts";
import { survey } from "../objects/survey.ts";
import { LONGEST_GROWTH_PERIOD, linearCodeOf } from "./linear-code.ts";

/** In generations. */
const SHORTEST_WATCH = 256;
const LONGEST_FILM = 64;
/** The population times the generations watched. */
const MOST_WATCHED_CELLS = 40_000_000;
/** A place is the one number y * ROW + x, so that places sort in reading order. */
const ROW = 2 ** 26;

export interface Parts {
  /** The ash, with what any puffer has laid so far, and each gun or puffer under its `yl` code. */
  readonly objects: readonly CensusEntry[];
  /** The cells of the parts that neither repeat nor grow steadily. */
  readonly restless: Frame;
}

/** `period` is that of the growth, if it is known. There is no answer on a bounded grid, or for too large a pattern. */
export function* partsOf(lab: Lab, given: Pattern, period = 0): Work<Parts | undefined> {
  const { rule } = given;
  const span = Math.max(SHORTEST_WATCH, 3 * period);
  const isNear = Object.values(given.bounds ?? {}).every((edge) => Math.abs(Number(edge)) < ROW / 4);
  if (rule.grid || !isNear || period > LONGEST_GROWTH_PERIOD || Number(given.population) * span > MOST_WATCHED_CELLS)
    return undefined;
  const groups = yield* groupsOf(lab, yield* lab.after(given, Number(given.generation % 2n)), span);

  const ash: Repeater[] = [];
  const engines = new Map<string, number>();
  const restless: Frame[] = [];
  const fates = new Map<string, Fate>();
  for (const group of groups) {
    const shape = shapeOf(group, rule);
    const fate = fates.has(shape) ? fates.get(shape) : yield* fateOf(lab, patternOf(group, rule), span);
    fates.set(shape, fate);
    if (fate === undefined) restless.push(group);
    else if (typeof fate === "string") engines.set(fate, (engines.get(fate) ?? 0) + 1);
    else for (const object of fate) ash.push(object);
  }
  const counted = yield* countsOf(lab, ash, rule);
  return { objects: entriesOf([...counted, ...engines], rule), restless: restless.flat() };
}

/** The objects that a part is or becomes, the code of its growth, or nothing. */
type Fate = readonly Repeater[] | string | undefined;

function* fateOf(lab: Lab, part: Pattern, span: number): Work<Fate> {
  const objectsOf = function* (pattern: Pattern): Work<Fate> {
    if (pattern.population === 0n) return [];
    return (yield* survey(lab, pattern, LONGEST_FILM, (found) => stayApart(found, part.rule)))?.objects;
  };
  const objects = Number(part.population) <= SHORTEST_WATCH ? yield* objectsOf(part) : undefined;
  if (objects) return objects;
  // Cut off from what lies behind it, a puffer may take a while to become regular again.
  const populations: number[] = [];
  lab.load(part);
  while (populations.length < 4 * span) {
    populations.push(lab.population);
    yield* lab.run(1);
    yield workFor(lab.population / 10);
  }
  return linearCodeOf(populations.slice(2 * span)) ?? (yield* objectsOf(lab.pattern));
}

/** The pattern's cells, grouped through every cell that is alive at some time in the next `span` generations. */
function* groupsOf(lab: Lab, pattern: Pattern, span: number): Work<Frame[]> {
  const places = new Set<number>();
  lab.load(pattern);
  for (let time = 0; time <= span; time++) {
    const { left, top, x, y } = lab.pattern.cellsIn();
    const corner = placeOf({ x: Number(left), y: Number(top) });
    for (let index = 0; index < x.length; index++) places.add(corner + (y[index] ?? 0) * ROW + (x[index] ?? 0));
    yield workFor(x.length / 2);
    yield* lab.run(1);
  }
  const envelope = Array.from(Float64Array.from(places).sort(), (place): Run => {
    const y = Math.round(place / ROW);
    return { x: place - y * ROW, y, length: 1, state: 1 };
  });
  const cells = new Map(cellsOf(frameOf(pattern)).map((cell) => [placeOf(cell), cell]));
  const within = 2 * reachOf(pattern.rule.transitions[0]);
  const groups = yield* linkedGroups([joinedRuns(envelope)], { within, between: 0 });
  return groups.map(([group = []]) => joinedRuns(cellsOf(group).flatMap((cell) => cells.get(placeOf(cell)) ?? [])));
}

function placeOf({ x, y }: Pick<Run, "x" | "y">): number {
  return y * ROW + x;
}
