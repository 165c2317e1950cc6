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

/** The simplest trend that the later half of the series follows. */
export function trendOf(populations: readonly number[]): Trend | undefined {
  const recent = populations.slice(populations.length >> 1);
  for (const [degree, weights] of DIFFERENCES.entries()) {
    const period = periodOf(recent, weights);
    if (period) return { degree, period };
  }
  return undefined;
}

function periodOf(series: readonly number[], weights: readonly number[]): number | undefined {
  // A place that ruled out one period is likely to rule out the next, so each search starts there.
  let place = 0;
  for (let period = 1; period * weights.length <= series.length; period++) {
    const places = series.length - period * (weights.length - 1);
    const fits = (): boolean =>
      weights.reduce((sum, weight, step) => sum + weight * (series[(place % places) + step * period] ?? 0), 0) === 0;
    let passed = 0;
    for (place %= places; passed < places && fits(); passed++) place++;
    if (passed === places) return period;
  }
  return undefined;
}
