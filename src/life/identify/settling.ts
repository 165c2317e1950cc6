// What to say of a pattern that has been seen to become regular: when that happened, and what is left.

import type { Pattern } from "../pattern.ts";
import { censusOf } from "./census/census.ts";
import { describeRepeater, objectsInCycle } from "./cycle.ts";
import { censusFacts, type Identity, identity, motionFacts } from "./identity.ts";
import type { Lab, Work } from "./lab.ts";
import { commonPeriod, jointMotion, keepPace, type Motion, motionBetween } from "./motion.ts";
import { patternOf } from "./objects/frame.ts";
import { frameAtGeneration, populationSince, type Survey } from "./objects/survey.ts";

/** A run so far: its first pattern, and its population in each generation. */
export interface History {
  readonly start: Pattern;
  readonly populations: readonly number[];
}

/** The run has come to objects that will never meet. It settled when it first was those objects, run backwards. */
export function* settleIntoObjects(lab: Lab, { start, populations }: History, found: Survey): Work<Identity> {
  const predicted = populationSince(found, start.generation);
  const earliest = populations.findLastIndex((population, time) => population !== predicted(time)) + 1;
  const open = { ...start.rule, grid: undefined };
  const first = yield* lab.after(start, earliest);
  const settlesAt = yield* firstSettled(lab, first, found.generation, 0, (pattern) =>
    pattern.hasSameCells(patternOf(frameAtGeneration(found, pattern.generation), open)),
  );
  const motion = jointMotion(found.objects);
  if (motion && settlesAt === start.generation) return yield* describeRepeater(lab, start, motion, found);
  const period = commonPeriod(found.objects);
  const census = censusFacts(yield* censusOf(lab, found.objects, start.rule));
  const facts = motion ? motionFacts(motion) : { period: Number.isFinite(period) ? period : null };
  const [leader] = found.objects;
  // Oscillators of many periods can be one oscillator whose period is too large to give.
  if (settlesAt === start.generation && leader && found.objects.every((object) => keepPace(leader, object))) {
    return identity(leader.dx || leader.dy ? "spaceship" : "oscillator", census);
  }
  const finalPopulation = BigInt(predicted(Number(settlesAt - start.generation)));
  return identity("settles", { ...facts, settlesAt, finalPopulation, ...census });
}

/** The whole pattern has just repeated `anchor`. It settled when it first matched itself one period later. */
export function* settleIntoCycle(
  lab: Lab,
  { start, populations }: History,
  anchor: Pattern,
  motion: Motion,
): Work<Identity> {
  const { period } = motion;
  const found = yield* objectsInCycle(lab, anchor, populations.slice(-period - 1, -1));
  if (anchor === start) return yield* describeRepeater(lab, start, motion, found);
  const earliest =
    populations.findLastIndex((population, time) => population !== (populations[time + period] ?? population)) + 1;
  const first = yield* lab.after(start, earliest);
  const settlesAt = yield* firstSettled(lab, first, anchor.generation, period, (pattern, later) => {
    const step = motionBetween(pattern, later);
    return step?.dx === motion.dx && step.dy === motion.dy;
  });
  const objects = found && (yield* censusOf(lab, found.objects, start.rule));
  const finalPopulation = BigInt(populations[Number(settlesAt - start.generation)] ?? 0);
  return identity("settles", { ...motionFacts(motion), settlesAt, finalPopulation, ...censusFacts(objects) });
}

/**
 * Searches by halves from `first`, which is the likeliest, to a generation known to be settled. The test also sees the
 * pattern `ahead` generations later.
 */
function* firstSettled(
  lab: Lab,
  first: Pattern,
  known: bigint,
  ahead: number,
  isSettled: (pattern: Pattern, later: Pattern) => boolean,
): Work<bigint> {
  if (isSettled(first, yield* lab.after(first, ahead))) return first.generation;
  let [unsettled, settled] = [first, known];
  while (settled - unsettled.generation > 1n) {
    const middle = yield* lab.after(unsettled, Number((settled - unsettled.generation) / 2n));
    if (isSettled(middle, yield* lab.after(middle, ahead))) settled = middle.generation;
    else unsettled = middle;
  }
  return settled;
}
