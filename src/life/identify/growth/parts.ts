// The census of a pattern that has not settled. Its parts are the groups of cells that keep clear of each other for a
// while. Each is then run alone, to see whether it is ash, a gun or puffer, or neither.

import type { Pattern } from "../../pattern.ts";
import { countsOf, entriesOf, shapeOf } from "../census/census.ts";
import type { CensusEntry } from "../identity.ts";
import { type Lab, type Work, workFor } from "../lab.ts";
import { stayApart } from "../objects/collisions.ts";
import { type Frame, patternOf, type Repeater } from "../objects/frame.ts";
import { survey } from "../objects/survey.ts";
import { groupsOver } from "./envelope.ts";
import { LONGEST_GROWTH_PERIOD, linearCodeOf } from "./linear-code.ts";

/** In generations. */
const SHORTEST_WATCH = 256;
const LONGEST_FILM = 64;
/** The exhaust of a puffer can take this many generations to become regular. */
const LONGEST_WAIT = 16_384;
const FURTHEST_CELL = 2 ** 40;

export interface Parts {
  /** The ash, with what any puffer has laid so far, and each gun or puffer under its `yl` code. */
  readonly objects: readonly CensusEntry[];
  /** The cells of the parts that neither repeat nor grow steadily. */
  readonly restless: Frame;
}

/** `period` is that of the growth, if it is known. There is no answer on a bounded grid, or for too long a period. */
export function* partsOf(lab: Lab, given: Pattern, period = 0): Work<Parts | undefined> {
  const { rule } = given;
  const span = Math.max(SHORTEST_WATCH, 3 * period);
  const isNear = Object.values(given.bounds ?? {}).every((edge) => Math.abs(Number(edge)) < FURTHEST_CELL);
  if (rule.grid || !isNear || period > LONGEST_GROWTH_PERIOD) return undefined;
  const groups = yield* groupsOver(lab, yield* lab.after(given, Number(given.generation % 2n)), span);

  const ash: Repeater[] = [];
  const engines = new Map<string, number>();
  const restless: Frame[] = [];
  const fates = new Map<string, Fate>();
  for (const group of groups) {
    const shape = shapeOf(group, rule);
    const fate = fates.has(shape)
      ? fates.get(shape)
      : yield* fateOf(lab, patternOf(group, rule), span, period ? LONGEST_WAIT : 0);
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

function* fateOf(lab: Lab, part: Pattern, span: number, wait: number): Work<Fate> {
  const objectsOf = function* (pattern: Pattern): Work<Fate> {
    if (pattern.population === 0n) return [];
    return (yield* survey(lab, pattern, LONGEST_FILM, (found) => stayApart(found, part.rule)))?.objects;
  };
  const objects = Number(part.population) <= SHORTEST_WATCH ? yield* objectsOf(part) : undefined;
  if (objects) return objects;
  // Cut off from what lies behind it, a puffer may take a while to become regular again.
  const populations: number[] = [];
  for (let length = 4 * span, now = part; ; length *= 2) {
    lab.load(now);
    while (populations.length < length) {
      populations.push(lab.population);
      yield* lab.run(1);
      yield workFor(lab.population / 50) / 4;
    }
    now = lab.pattern;
    const fate = linearCodeOf(populations.slice(length / 4)) ?? (yield* objectsOf(now));
    if (fate || length >= wait) return fate;
  }
}
