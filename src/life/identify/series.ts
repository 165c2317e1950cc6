// The population, generation by generation, suggests a period. It proves nothing.

export interface Trend {
  /** 0 if the population repeats, 1 if it changes steadily, and 2 if its growth does. */
  readonly degree: number;
  readonly period: number;
}

/** For each degree, the weights of values a period apart that sum to zero. */
const DIFFERENCES = [
  [1, -1],
  [1, -2, 1],
  [1, -3, 3, -1],
];

const SHORTEST_STRETCH = 200;
const FEWEST_CHECKS = 12;

/** The simplest trend of the longest stretch at the end of the series that has one. */
export function trendOf(populations: readonly number[]): Trend | undefined {
  let length = Math.floor(0.9 * populations.length);
  do {
    const recent = populations.slice(-length);
    for (const [degree, weights] of DIFFERENCES.entries()) {
      const period = periodOf(recent, weights);
      if (period) return { degree, period };
    }
    length = Math.floor(0.7 * length);
  } while (length >= SHORTEST_STRETCH);
  return undefined;
}

function periodOf(series: readonly number[], weights: readonly number[]): number | undefined {
  // A place that ruled out one period is likely to rule out the next, so each search starts there.
  let place = 0;
  for (let period = 1; ; period++) {
    const places = series.length - period * (weights.length - 1);
    if (places < FEWEST_CHECKS + period / 3) return undefined;
    const fits = (): boolean =>
      weights.reduce((sum, weight, step) => sum + weight * (series[(place % places) + step * period] ?? 0), 0) === 0;
    let passed = 0;
    for (place %= places; passed < places && fits(); passed++) place++;
    if (passed === places) return period;
  }
}
