// The figures that hobbyists quote for something that repeats, as the Life Lexicon defines them.

import type { Pattern } from "../../pattern.ts";
import type { Rule } from "../../rules/rule.ts";
import { inTheOpen } from "../../rules/traits.ts";
import { runsAs } from "../census/apgcode.ts";
import type { Identity } from "../identity.ts";
import { type Lab, type Work, workFor } from "../lab.ts";
import { isMoving, keepsRule, type Motion } from "../motion.ts";
import { cellsOf, type Frame, inReadingOrder, isShifted } from "../objects/frame.ts";
import { orientationsUnder, oriented } from "../objects/orientation.ts";
import { film } from "../objects/survey.ts";
import { cellAt, type Phases, phasesOf } from "./phases.ts";
import { ruleRanges } from "./rule-range.ts";

/** Over all phases. */
const MAX_STUDIED_CELLS = 1_000_000;
/** An object comes back turned or mirrored after one of these parts of its period, if at all. */
const PARTS = [6, 4, 3, 2];

export function* statisticsOf(lab: Lab, pattern: Pattern, motion: Motion): Work<Partial<Identity>> {
  const { rule } = pattern;
  // Under a flashing background, every cell of the plane changes.
  if (rule.background === "alternating" || Number(pattern.population) * motion.period > MAX_STUDIED_CELLS) return {};
  const frames = yield* film(lab, yield* lab.after(pattern, Number(pattern.generation % 2n)), motion.period + 1);
  const phases = frames && (yield* phasesOf(frames));
  if (!frames || !phases) return {};
  const { places, count } = yield* changesIn(phases, 1);
  const activity = {
    heat: count / motion.period,
    ...(isMoving(motion) ? {} : yield* volatilityOf(phases, places, rule)),
  };
  // What an edge or a seam does to an object, no turn of it and no other rule would show.
  const open = inTheOpen(rule);
  if (rule.grid && !(open && (yield* runsAs(lab, frames, open)))) return activity;
  return { ...activity, mod: count === 0 ? 1 : yield* modOf(frames, rule), ...(yield* ruleRanges(phases, rule)) };
}

/** The places whose state is ever another `gap` generations later, and how often that is so in a period. */
function* changesIn({ states }: Phases, gap: number): Work<{ places: Set<number>; count: number }> {
  const period = states.length - 1;
  const places = new Set<number>();
  let count = 0;
  const note = (place: number): void => {
    places.add(place);
    count++;
  };
  for (const [time, now] of states.slice(0, period).entries()) {
    const later = states[time + gap] ?? states[time + gap - period] ?? now;
    for (const [place, state] of now) if (later.get(place) !== state) note(place);
    for (const place of later.keys()) if (!now.has(place)) note(place);
    yield workFor(now.size);
  }
  return { places, count };
}

function* volatilityOf(phases: Phases, rotor: ReadonlySet<number>, rule: Rule): Work<Partial<Identity>> {
  const { states, left, top, width, height } = phases;
  const period = states.length - 1;
  const stator = [...(states[0]?.keys() ?? [])].filter((place) => !rotor.has(place));
  let strict = [...rotor];
  for (const prime of primeFactorsOf(period)) {
    const { places } = yield* changesIn(phases, period / prime);
    strict = strict.filter((place) => places.has(place));
  }
  const cellsAt = (places: Iterable<number>): (readonly [number, number])[] =>
    [...places].sort((a, b) => a - b).map((place) => cellAt(phases, place));
  const downParity = rule.tiling === "triangular" && (rule.downParity + left + top) & 1 ? 1 : 0;
  return {
    rotor: rotor.size,
    stator: stator.length,
    volatility: rotor.size / (rotor.size + stator.length),
    strictVolatility: strict.length / (rotor.size + stator.length),
    anatomy: { width, height, downParity, rotor: cellsAt(rotor), stator: cellsAt(stator) },
  };
}

function primeFactorsOf(whole: number): Set<number> {
  const primes = new Set<number>();
  for (let rest = whole, factor = 2; rest > 1; factor++) {
    for (; rest % factor === 0; rest /= factor) primes.add(factor);
  }
  return primes;
}

function* modOf(frames: readonly Frame[], rule: Rule): Work<number> {
  const period = frames.length - 1;
  for (const time of PARTS.map((parts) => period / parts).filter(Number.isInteger)) {
    const later = cellsOf(frames[time] ?? []);
    for (const orientation of orientationsUnder(rule)) {
      const turned = oriented(frames[0] ?? [], orientation).toSorted(inReadingOrder);
      const [dx, dy] = [(later[0]?.x ?? 0) - (turned[0]?.x ?? 0), (later[0]?.y ?? 0) - (turned[0]?.y ?? 0)];
      if (keepsRule(rule, { period: time, dx, dy }) && isShifted(turned, later, dx, dy)) return time;
      yield workFor(5 * later.length);
    }
  }
  return period;
}
