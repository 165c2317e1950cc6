// The distributions that results are judged by.
import type { Random } from "../../core/random.ts";

const Z = 1.959964;

/** Wilson's 95% interval for a win rate. */
export function wilsonInterval(rate: number, games: number): { low: number; high: number } {
  const spread = Z * Math.sqrt((rate * (1 - rate)) / games + Z ** 2 / (4 * games ** 2));
  const end = (sign: number): number => (rate + Z ** 2 / (2 * games) + sign * spread) / (1 + Z ** 2 / games);
  return { low: Math.max(0, end(-1)), high: Math.min(1, end(1)) };
}

export function drawNormal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
}

export function drawBeta(random: Random, wins: number, losses: number): number {
  const ours = drawGamma(random, wins);
  const total = ours + drawGamma(random, losses);
  return total > 0 ? ours / total : random.below(2);
}

/** Marsaglia and Tsang's method. */
function drawGamma(random: Random, shape: number): number {
  if (shape < 1) return shape > 0 ? drawGamma(random, shape + 1) * random.fraction() ** (1 / shape) : 0;
  const base = shape - 1 / 3;
  for (;;) {
    const normal = drawNormal(random);
    const cube = (1 + normal / Math.sqrt(9 * base)) ** 3;
    if (cube > 0 && Math.log(1 - random.fraction()) < normal ** 2 / 2 + base * (1 - cube + Math.log(cube)))
      return base * cube;
  }
}

/** The chance that chi-squared passes a value. Wilson and Hilferty's cube root is good to about 0.01 with one degree, and better above. */
export function chiSquaredTail(value: number, degrees: number): number {
  const variance = 2 / (9 * degrees);
  return normalTail((Math.cbrt(value / degrees) - 1 + variance) / Math.sqrt(variance));
}

/** Abramowitz and Stegun's formula 26.2.17. */
function normalTail(z: number): number {
  const t = 1 / (1 + 0.2316419 * Math.abs(z));
  const series = t * (0.31938153 + t * (-0.356563782 + t * (1.781477937 + t * (-1.821255978 + t * 1.330274429))));
  const tail = (Math.exp(-(z ** 2) / 2) / Math.sqrt(2 * Math.PI)) * series;
  return z > 0 ? tail : 1 - tail;
}
