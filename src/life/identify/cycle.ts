// What to say of a pattern that is known to repeat as a whole.

import type { Pattern } from "../pattern.ts";
import { inTheOpen } from "../rules/traits.ts";
import { apgcodeOf, MAX_ENCODED_CELLS, runsAs } from "./census/apgcode.ts";
import { censusOf } from "./census/census.ts";
import { recordOf } from "./census/names.ts";
import { censusFacts, type Identity, identity, motionFacts } from "./identity.ts";
import type { Lab, Work } from "./lab.ts";
import { beatOf, isMoving, jointMotion, type Motion } from "./motion.ts";
import { stayApart } from "./objects/collisions.ts";
import { film, populationSince, type Survey, survey } from "./objects/survey.ts";
import { unrolled } from "./objects/unroll.ts";
import { statisticsOf } from "./statistics/statistics.ts";

/** A seam may run between the parts of an object in some phases. */
const PHASES_TO_UNROLL = 3;

/** The objects of a pattern whose populations, from now on, repeat a list. */
export function* objectsInCycle(lab: Lab, pattern: Pattern, populations: readonly number[]): Work<Survey | undefined> {
  const longest = 3 * populations.length;
  if (!pattern.rule.grid) return yield* survey(lab, pattern, longest, (found) => stayApart(found, pattern.rule));
  const accountsForAll = (found: Survey): boolean => {
    const predicted = populationSince(found, pattern.generation);
    return populations.every((population, time) => population === predicted(time));
  };
  for (let phase = 0; phase < Math.min(PHASES_TO_UNROLL, populations.length); phase++) {
    const flat = yield* unrolled(yield* lab.after(pattern, phase));
    const found = flat && (yield* survey(lab, flat, longest, accountsForAll));
    if (found) return found;
  }
  return undefined;
}

/** A still life, oscillator or spaceship. */
export function* describeRepeater(lab: Lab, pattern: Pattern, seen: Motion, found: Survey | undefined): Work<Identity> {
  // On a torus a ship is a ship, though it comes back to where it was, and wherever the seam cuts it.
  const joint = pattern.rule.grid?.shape === "torus" && found ? jointMotion(found.objects) : undefined;
  const motion = joint && isMoving(joint) ? joint : seen;
  // Under rules that alternate, even a still life takes two generations to show that it is one.
  const mayBeStill = motion.period === beatOf(pattern.rule) && pattern.rule.background !== "alternating";
  const isStill = mayBeStill && !isMoving(motion) && (yield* lab.after(pattern, 1)).hasSameCells(pattern);
  const kind = isMoving(motion) ? "spaceship" : isStill ? "still-life" : "oscillator";
  const objects = found && (yield* censusOf(lab, found.objects, pattern.rule));
  const only = objects?.length === 1 && objects[0]?.count === 1 ? objects[0].apgcode : undefined;
  // On a bounded plane even a lone object may lean on the edge.
  const code = (pattern.rule.grid?.shape !== "plane" && only) || (yield* apgcodeOfWhole(lab, pattern, motion));
  const naming = code?.startsWith("x") ? { apgcode: code, ...recordOf(code, pattern.rule) } : {};
  const statistics = yield* statisticsOf(lab, pattern, motion);
  return identity(kind, {
    ...motionFacts(isStill ? { ...motion, period: 1 } : motion),
    ...naming,
    ...statistics,
    ...censusFacts(objects),
  });
}

function* apgcodeOfWhole(lab: Lab, pattern: Pattern, motion: Motion): Work<string | undefined> {
  const rule = inTheOpen(pattern.rule);
  if (!rule || Number(pattern.population) * motion.period > MAX_ENCODED_CELLS) return undefined;
  const even = yield* lab.after(pattern, Number(pattern.generation % 2n));
  const frames = yield* film(lab, even, motion.period + 1);
  if (!frames) return undefined;
  // A code has no grid, so it cannot stand for something that needs one.
  if (pattern.rule.grid && !(yield* runsAs(lab, frames, rule))) return undefined;
  return yield* apgcodeOf(lab, { ...motion, frames }, rule);
}
