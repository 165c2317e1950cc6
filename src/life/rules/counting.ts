// From a rule that adds up weighted neighbours, in any notation, to the transitions that the engines take.

import type { RangeShape } from "./range-shapes.ts";
import type { CountRange, RangeTransition } from "./transition.ts";
import { birthOnZeroRule, steadyRule, type UnboundedRule } from "./unbounded.ts";

export interface CountingRule extends RangeShape {
  readonly states: number;
  /** Sorted, and apart from each other. */
  readonly birth: readonly CountRange[];
  readonly survival: readonly CountRange[];
}

/** With B0, the cells are stored as they are if `isLiteral`, or if there are dying states, which have no inverse. */
export function fromCountingRule(name: string, rule: CountingRule, isLiteral = false): UnboundedRule {
  const { states, tiling } = rule;
  const transition = transitionOf(rule);
  if (isLiteral || states > 2 || !includes(transition.birth, 0)) return steadyRule(name, states, transition, tiling);
  const full = sumOf(transition.weights);
  const [least, most] = countLimits(transition);
  return birthOnZeroRule(name, tiling, includes(transition.survival, full), (background, nextBackground) => {
    const stored = (ifDead: readonly CountRange[], ifAlive: readonly CountRange[]): readonly CountRange[] => {
      const counts = background
        ? ifAlive.map(([low, high]): CountRange => [full - high, full - low]).reverse()
        : ifDead;
      return nextBackground ? complement(counts, least, most) : counts;
    };
    const { birth, survival } = transition;
    return { ...transition, birth: stored(birth, survival), survival: stored(survival, birth) };
  });
}

/** Takes the weight of the dead state out of every state's and out of the counts, so that empty space counts 0. */
function transitionOf({ range, weights, tiling, stateWeights, birth, survival }: CountingRule): RangeTransition {
  const plain = { kind: "range", lifecycle: "decay", range, weights, isMirrored: tiling === "triangular" } as const;
  if (!stateWeights) return { ...plain, birth, survival };
  const [dead = 0] = stateWeights;
  const empty = dead * sumOf(weights);
  const counts = { birth: shifted(birth, -empty), survival: shifted(survival, -empty) };
  const factors = stateWeights.map((weight) => weight - dead);
  if (factors.length > 2) return { ...plain, ...counts, stateWeights: factors };
  return { ...plain, ...counts, weights: weights.map((weight) => weight * (factors[1] ?? 0)) };
}

/** No count is below the first of these, or above the second. */
export function countLimits({
  weights,
  stateWeights = [0, 1],
}: Pick<RangeShape, "weights" | "stateWeights">): CountRange {
  const plus = weights.reduce((sum, weight) => sum + Math.max(0, weight), 0);
  const minus = sumOf(weights) - plus;
  const [low, high] = [Math.min(0, ...stateWeights), Math.max(...stateWeights)];
  return [plus * low + minus * high, plus * high + minus * low];
}

export function includes(counts: readonly CountRange[], count: number): boolean {
  return counts.some(([low, high]) => low <= count && count <= high);
}

export function shifted(counts: readonly CountRange[], by: number): CountRange[] {
  return counts.map(([low, high]) => [low + by, high + by]);
}

export function clipped(counts: readonly CountRange[], least: number, most: number): CountRange[] {
  return counts
    .map(([low, high]): CountRange => [Math.max(least, low), Math.min(most, high)])
    .filter(([low, high]) => low <= high);
}

/** The counts in order, with those that touch joined. */
export function joined(counts: readonly CountRange[]): CountRange[] {
  const result: [number, number][] = [];
  for (const [low, high] of counts.toSorted(([a], [b]) => a - b)) {
    const last = result.at(-1);
    if (last && low <= last[1] + 1) last[1] = Math.max(last[1], high);
    else result.push([low, high]);
  }
  return result;
}

function complement(counts: readonly CountRange[], least: number, most: number): CountRange[] {
  const starts = [least, ...counts.map(([, high]) => high + 1)];
  return clipped(
    starts.map((start, index) => [start, (counts[index]?.[0] ?? most + 1) - 1]),
    least,
    most,
  );
}

function sumOf(weights: Int16Array): number {
  return weights.reduce((sum, weight) => sum + weight, 0);
}
