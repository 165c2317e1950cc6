import { log2 } from "../figures.ts";
import type { Sample } from "../session/samples.ts";
import { least, most } from "../shapes.ts";

export interface Plot {
  /** Points for an SVG polyline in a box of 100 by 100. */
  readonly points: string;
  readonly lowest: bigint;
  readonly highest: bigint;
}

/** Population against generation, on linear or logarithmic axes, exact at any size. */
export function plotOf(samples: readonly Sample[], isLogarithmic: boolean): Plot {
  const across = axisOf(
    samples.map(({ generation }) => generation),
    isLogarithmic,
  );
  const up = axisOf(
    samples.map(({ population }) => population),
    isLogarithmic,
  );
  const points = samples.map(
    ({ generation, population }) => `${across.place(generation)},${100 - up.place(population)}`,
  );
  return { points: points.join(" "), lowest: up.lowest, highest: up.highest };
}

function axisOf(
  values: readonly bigint[],
  isLogarithmic: boolean,
): { lowest: bigint; highest: bigint; place(value: bigint): number } {
  const lowest = values.reduce(least, values[0] ?? 0n);
  const highest = values.reduce(most, lowest);
  const [low, high] = [log2(lowest + 1n), log2(highest + 1n)];
  const place = (value: bigint): number => {
    if (lowest === highest) return 50;
    if (isLogarithmic && high > low) return Math.round(((log2(value + 1n) - low) / (high - low)) * 1000) / 10;
    return Number(((value - lowest) * 1000n) / (highest - lowest)) / 10;
  };
  return { lowest, highest, place };
}
