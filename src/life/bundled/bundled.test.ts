import { expect, test } from "vitest";
import { problemOf } from "../formats/testing/reading.ts";
import { Universe } from "../universe.ts";
import { bundledPattern, listBundledPatterns } from "./bundled.ts";

function after(name, generations) {
  const universe = new Universe(bundledPattern(name));
  universe.advance(generations);
  const result = universe.snapshot();
  universe.dispose();
  return result;
}

const PERIODIC = [
  ["block", 4n, 1, 0, 0],
  ["beehive", 6n, 1, 0, 0],
  ["eater", 7n, 1, 0, 0],
  ["blinker", 3n, 2, 0, 0],
  ["toad", 6n, 2, 0, 0],
  ["beacon", 6n, 2, 0, 0],
  ["pulsar", 48n, 3, 0, 0],
  ["koks-galaxy", 48n, 8, 0, 0],
  ["pentadecathlon", 12n, 15, 0, 0],
  ["queen-bee-shuttle", 20n, 30, 0, 0],
  ["glider", 5n, 4, 1, 1],
  ["lwss", 9n, 4, -2, 0],
  ["mwss", 11n, 4, -2, 0],
  ["hwss", 13n, 4, -2, 0],
  ["weekender", 36n, 7, 0, -2],
  ["loafer", 20n, 7, -1, 0],
  ["copperhead", 28n, 10, 0, -1],
];

const LONG_LIVED = [
  ["r-pentomino", 1103, 116n],
  ["diehard", 129, 2n],
  ["acorn", 5206, 633n],
  ["rabbits", 17331, 1744n],
  ["lidka", 29055, 1625n],
  ["replicator", 12, 24n],
];

/** The cells that each adds in a period, once it is under way. */
const GROWING = [
  ["gosper-gun", 30, 5n],
  ["simkin-gun", 120, 5n],
  ["ten-cell-growth", 288, 32n],
];

test.each(PERIODIC)("%s has %i cells and a period of %i", (name, population, period, dx, dy) => {
  const pattern = bundledPattern(name);
  expect(pattern.population).toBe(population);
  expect(after(name, period).hasSameCells(pattern.moved(dx, dy))).toBe(true);
});

test.each(LONG_LIVED)("%s at generation %i has %i cells", (name, generation, population) => {
  expect(after(name, generation).population).toBe(population);
});

test.each(GROWING)("%s grows every %i generations by %i cells", (name, period, growth) => {
  expect(after(name, 21 * period).population - after(name, 20 * period).population).toBe(growth);
});

test("the puffer train moves at c/2, and leaves a trail", () => {
  const [early, late] = [after("puffer-train", 1400), after("puffer-train", 2800)];
  expect(late.bounds.right - early.bounds.right).toBe(700n);
  expect(late.population).toBeGreaterThan(early.population + 5000n);
});

test("the WireWorld clock sends a head down its wire every 10 generations", () => {
  const times = Array.from({ length: 50 }, (_, time) => time).filter(
    (time) => after("wireworld-clock", time).getCell(20, 1) === 1,
  );
  expect(times).toEqual([18, 28, 38, 48]);
});

test("every pattern is checked above, and starts at the origin", () => {
  const checked = [...PERIODIC, ...LONG_LIVED, ...GROWING]
    .map(([name]) => name)
    .concat("puffer-train", "wireworld-clock");
  expect(
    listBundledPatterns()
      .map(({ name }) => name)
      .sort(),
  ).toEqual(checked.sort());
  for (const name of checked) expect(bundledPattern(name).bounds).toMatchObject({ left: 0n, top: 0n });
});

test("a title finds a pattern too, and a slip gets a suggestion", () => {
  expect(bundledPattern("Gosper Glider Gun")).toMatchObject({ population: 36n, author: "Bill Gosper, 1970" });
  expect(problemOf(() => bundledPattern("pulser"))).toMatchObject({
    code: "unknown-pattern",
    message: expect.stringContaining('"pulsar"'),
  });
});
