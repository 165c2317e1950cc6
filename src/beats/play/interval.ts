import { sum } from "../lists.ts";

/** Student's t at 97.5%, for 1 to 10 degrees of freedom. */
const STUDENT = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228];

/** A mean, and its 95% confidence interval. */
export interface Estimate {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

/** The mean of several samples' means. Each has two values or more, and its own spread. */
export function estimate(samples: readonly (readonly number[])[]): Estimate {
  const means = samples.map((sample) => sum(sample) / sample.length);
  const variances = samples.map((sample, index) => {
    const squares = sample.map((value) => (value - (means[index] ?? 0)) ** 2);
    return sum(squares) / (sample.length - 1) / sample.length;
  });
  const variance = sum(variances);
  // Welch and Satterthwaite's degrees of freedom.
  const freedom = variance ** 2 / sum(variances.map((part, index) => part ** 2 / ((samples[index]?.length ?? 2) - 1)));
  const margin = variance === 0 ? 0 : (student(Math.floor(freedom + 1e-9)) * Math.sqrt(variance)) / samples.length;
  const mean = sum(means) / samples.length;
  return { mean, low: mean - margin, high: mean + margin };
}

function student(freedom: number): number {
  return STUDENT[freedom - 1] ?? 1.96 + 2.372 / freedom + 2.823 / freedom ** 2 + 2.556 / freedom ** 3;
}
