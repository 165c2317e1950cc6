import { expect, test } from "vitest";
import { Random } from "./random.ts";

const draw = (random, count) => Array.from({ length: count }, () => random.uint32());

test("follows the reference sequence of xoshiro128** from the state 1, 2, 3, 4", () => {
  expect(draw(Random.restored([1, 2, 3, 4]), 6)).toEqual([11520, 0, 5927040, 70819200, 2031721883, 1637235492]);
});

test("a restored generator goes on where the saved one was", () => {
  const random = Random.seeded(7);
  draw(random, 5);
  expect(draw(Random.restored(random.state), 9)).toEqual(draw(random, 9));
});

test("seeds that differ in any part give different numbers", () => {
  const firsts = [0, 1, -1, 2 ** 32, 2 ** 32 + 1, 2 ** 52].map((seed) => Random.seeded(seed).uint32());
  expect(new Set(firsts).size).toBe(6);
});

test("the first draws of neighbouring seeds are spread evenly", () => {
  const counts = [0, 0, 0];
  for (let seed = 0; seed < 9000; seed++) counts[Random.seeded(seed).below(3)]++;
  for (const count of counts) expect(Math.abs(count - 3000)).toBeLessThan(180);
});

test.each([0.5, Number.NaN, 2 ** 53])("refuses the seed %s", (seed) => {
  expect(() => Random.seeded(seed)).toThrow(/whole number/);
});
