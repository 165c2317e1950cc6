// The general path, for any rule and any soup. `identify` is slow to give up, so a quick run that only samples the
// population decides when it is worth asking. Every limit counts work and not time, so no outcome depends on the machine.
import { ParlourError } from "../../core/errors.ts";
import { partsOf } from "../identify/growth/parts.ts";
import { finish, Lab, within } from "../identify/lab.ts";
import { trendOf } from "../identify/series.ts";
import { subjectOf } from "../identify/subject.ts";
import { Watch } from "../identify/watch.ts";
import { STRIDE } from "../kernel/assembly/search/layout.ts";
import type { Pattern } from "../pattern.ts";
import type { Rule } from "../rules/rule.ts";
import { codeOfGrowth, EXPLOSIVE, PATHOLOGICAL, QUADRATIC } from "./growth-codes.ts";
import { mostCellsFor, SEARCH_LIMITS } from "./limits.ts";

/** In about milliseconds. */
const IDENTIFY_BUDGET = 10_000;
const PARTS_BUDGET = 500;
const MEGABYTES = 256;
/** In generations. */
const SHORT_LOOK = 2000;
/** In strides. */
const FIRST_CHECK = 32;
const LAST_CHECK = SEARCH_LIMITS.generations / STRIDE;

/** What became of one soup. */
export interface Outcome {
  readonly counts: Readonly<Record<string, number>>;
  /** The generation at which it settled, if it did. */
  readonly lifespan?: number;
}

/** `known` is the soup's population at every `STRIDE` generations, as far as the fast path followed it. */
export function outcomeOf(soup: Pattern, known: readonly number[] = []): Outcome {
  const subject = subjectOf(soup);
  const lab = new Lab(subject, MEGABYTES);
  const populations = known.length > 0 ? [...known] : [Number(subject.population)];
  const isTooLarge = (): boolean => (populations.at(-1) ?? 0) > mostCellsFor(Number(subject.population));
  let watched = 0;
  try {
    for (let check = Math.max(FIRST_CHECK, populations.length); ; check = Math.min(2 * check, LAST_CHECK)) {
      while (populations.length < check && !isTooLarge()) {
        finish(lab.run(STRIDE * populations.length - Number(lab.generation)));
        populations.push(lab.population);
      }
      if (populations.length > watched && looksRegular(lab, subject.rule, populations)) {
        watched = 4 * populations.length;
        const outcome = identified(subject, STRIDE * watched);
        if (outcome) return outcome;
      }
      if (check >= LAST_CHECK || isTooLarge()) return { counts: unsettledCounts(lab, subject, populations) };
    }
  } catch (error) {
    if (error instanceof ParlourError && error.code === "out-of-memory") return { counts: { [EXPLOSIVE]: 1 } };
    throw error;
  } finally {
    lab.dispose();
  }
}

function isEnclosed({ grid }: Rule): boolean {
  return !!grid?.width && !!grid.height;
}

/**
 * Whether the population follows a formula. A short look at the cells decides two doubtful cases: a population that
 * only holds level, as oscillators of many periods do, and a tube, on which `identify` can prove less.
 */
function looksRegular(lab: Lab, rule: Rule, populations: readonly number[]): boolean {
  const lastQuarter = populations.slice(-(populations.length >> 2));
  const lastHalf = populations.slice(-(populations.length >> 1));
  const mean = (values: readonly number[]): number => values.reduce((sum, cells) => sum + cells, 0) / values.length;
  const hasTrend = trendOf(populations) !== undefined || trendOf(lastQuarter) !== undefined;
  const isLevel = Math.abs(mean(lastQuarter) - mean(lastHalf)) <= mean(lastHalf) / 200;
  if (!hasTrend && !isLevel) return false;
  if (isEnclosed(rule) || (hasTrend && !rule.grid)) return hasTrend;
  finish(lab.run(STRIDE * (populations.length - 1) - Number(lab.generation)));
  return identified(lab.pattern, Math.min(STRIDE * populations.length, SHORT_LOOK)) !== undefined;
}

function identified(subject: Pattern, generations: number): Outcome | undefined {
  const lab = new Lab(subject, MEGABYTES);
  const maxGenerations = Math.min(generations, SEARCH_LIMITS.generations);
  try {
    const verdict = new Watch(lab, subject).verdict({
      maxGenerations,
      maxPopulation: mostCellsFor(Number(subject.population)),
    });
    const { kind, census: counts, settlesAt, growth } = finish(within(IDENTIFY_BUDGET, verdict)) ?? {};
    if (counts) return kind === "grows" ? { counts } : { counts, lifespan: Number(settlesAt ?? 0) };
    return growth === "quadratic" ? { counts: { [QUADRATIC]: 1 } } : undefined;
  } finally {
    lab.dispose();
  }
}

/** One code for all that has not settled, and the ash round it unless it has exploded. */
function unsettledCounts(lab: Lab, subject: Pattern, populations: readonly number[]): Record<string, number> {
  const isSudden = populations.length < FIRST_CHECK;
  const code = isEnclosed(subject.rule) ? PATHOLOGICAL : isSudden ? EXPLOSIVE : codeOfGrowth(populations);
  if (code === EXPLOSIVE || subject.rule.grid) return { [code]: 1 };
  // A replicator is at times only a few copies, and is then quick to take apart.
  const smallest = populations.lastIndexOf(Math.min(...populations.slice(populations.length >> 2)));
  const parts = finish(within(PARTS_BUDGET, partsOf(lab, finish(lab.after(subject, STRIDE * smallest)))));
  const counts = Object.fromEntries(parts?.objects.map(({ apgcode, count }) => [apgcode, count]) ?? []);
  const isAccountedFor = parts?.restless.length === 0 && Object.keys(counts).some((other) => other.startsWith("yl"));
  return isAccountedFor ? counts : { ...counts, [code]: 1 };
}
