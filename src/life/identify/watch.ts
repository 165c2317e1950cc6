// Runs a pattern a generation at a time, watching for it to die or repeat. At checkpoints, ever further apart, it tries
// to prove that the pattern has become separate objects, or that it grows.

import { contains, expanded } from "../cells/bounds.ts";
import type { Pattern } from "../pattern.ts";
import { fillsEmptySpace } from "../rules/traits.ts";
import { censusOfGrowth, proveGrowth } from "./growth/growth.ts";
import { type Identity, identity } from "./identity.ts";
import { type Lab, type Work, workFor } from "./lab.ts";
import { isUnhindered, motionBetween } from "./motion.ts";
import { stayApart } from "./objects/collisions.ts";
import { type Survey, survey } from "./objects/survey.ts";
import { type Trend, trendOf } from "./series.ts";
import { type History, settleIntoCycle, settleIntoObjects } from "./settling.ts";

const FIRST_CHECKPOINT = 32;
const CHECKPOINT_SPACING = 1.5;
const LEAST_FILM_WORTH_MAKING = 4;
/** How far an oscillator's sparks may stray from where it was in another phase. */
const SPARK_REACH = 8n;

export interface Limits {
  readonly maxGenerations: number;
  readonly maxPopulation: number;
}

export class Watch implements History {
  readonly start: Pattern;
  readonly populations: number[];
  /** A verdict whose census is still being taken. */
  proved: Identity | undefined;
  readonly #lab: Lab;
  /** The pattern at the last checkpoint. */
  #anchor: Pattern;

  constructor(lab: Lab, start: Pattern) {
    this.start = start;
    this.populations = [Number(start.population)];
    this.#lab = lab;
    this.#anchor = start;
  }

  /** How many generations have been watched. */
  get time(): number {
    return this.populations.length - 1;
  }

  *verdict({ maxGenerations, maxPopulation }: Limits): Work<Identity> {
    const canDie = !fillsEmptySpace(this.start.rule.transitions[0]);
    let checkpoint = FIRST_CHECKPOINT;
    for (;;) {
      const population = this.populations.at(-1) ?? 0;
      if (population === 0 && canDie) {
        const settlesAt = this.start.generation + BigInt(this.time);
        return identity("dies", { settlesAt, finalPopulation: 0n, census: {}, objects: [] });
      }
      const limit = population > maxPopulation ? "population" : this.time >= maxGenerations ? "generations" : null;
      const repeat = this.time > 0 ? yield* this.#repetition(population) : undefined;
      if (repeat) return repeat;
      if (this.time >= checkpoint || (limit && this.time >= FIRST_CHECKPOINT)) {
        const proved = yield* this.#proof();
        if (proved) return proved;
        checkpoint = Math.ceil(checkpoint * CHECKPOINT_SPACING);
      }
      if (limit) return identity("unknown", { limit });
      yield* this.#lab.run(1);
      this.populations.push(this.#lab.population);
      yield workFor(population / 5) / 2;
    }
  }

  *#repetition(population: number): Work<Identity | undefined> {
    for (const earlier of this.#anchor === this.start ? [this.start] : [this.start, this.#anchor]) {
      if (Number(earlier.population) !== population) continue;
      const motion = motionBetween(earlier, this.#lab.pattern);
      yield workFor(population);
      if (!motion) continue;
      // A torus is the same everywhere, so a ship on one need not be followed all the way round.
      const isShipOnTorus = earlier === this.start && earlier.rule.grid?.shape === "torus";
      if (isShipOnTorus || isUnhindered(earlier.rule, motion))
        return yield* settleIntoCycle(this.#lab, this, earlier, motion);
    }
    return undefined;
  }

  *#proof(): Work<Identity | undefined> {
    const lab = this.#lab;
    const now = lab.pattern;
    const trend = trendOf(this.populations);
    const isConfined = staysPut(this.#anchor, now);
    this.#anchor = now;
    if (trend && trend.degree > 0) {
      const growth = yield* proveGrowth(lab, now, trend, this.time);
      this.proved = growth;
      if (growth) return { ...growth, ...(yield* censusOfGrowth(lab, now, growth)) };
    } else if (!fillsEmptySpace(now.rule.transitions[0])) {
      const longest = filmWorthMaking(now, this.time, trend, isConfined);
      const isSound = (seen: Survey): boolean => seen.objects.length > 0 && stayApart(seen, now.rule);
      const found = longest >= LEAST_FILM_WORTH_MAKING && (yield* survey(lab, now, longest, isSound));
      if (found) return yield* settleIntoObjects(lab, this, found);
    }
    lab.load(now, "auto");
    return undefined;
  }
}

/** Chaos in the open spreads, so a pattern that does not is likely to be oscillators, or a gun that has yet to fire. */
function staysPut(earlier: Pattern, { rule, bounds }: Pattern): boolean {
  return !rule.grid && !!bounds && !!earlier.bounds && contains(expanded(earlier.bounds, SPARK_REACH), bounds);
}

/**
 * How many generations to film. A ship's period may not show in the population, nor may the common period of many
 * oscillators, so there is a film even without a trend. That is most often chaos, and gets little.
 */
function filmWorthMaking({ population }: Pattern, time: number, trend: Trend | undefined, isConfined: boolean): number {
  if (trend) return Math.max(64, 3 * trend.period, time / 8);
  return Math.max(isConfined ? time / 64 : 0, Math.min(time / 4, (50_000 + 10 * time) / Number(population)));
}
