import { expect, test } from "vitest";
import { briefly, log2 } from "./figures.ts";
import { plotOf } from "./panels/plot.ts";

test("a figure is exact while it is short", () => {
  expect([-1234567n, 10n ** 15n - 1n, 166666666666666666666666666713n].map((value) => briefly(value))).toEqual([
    "-1,234,567",
    "999,999,999,999,999",
    "1.66e29",
  ]);
});

test("logarithms and plots hold past the largest floating-point number", () => {
  expect(log2(3n << 5000n)).toBeCloseTo(5000 + Math.log2(3));
  const samples = [0n, 10n ** 200n, 10n ** 400n].map((generation) => ({ generation, population: 2n * generation }));
  expect(plotOf(samples, true).points).toBe("0,100 50,50 100,0");
  expect(plotOf(samples, false).points).toBe("0,100 0,100 100,0");
});
