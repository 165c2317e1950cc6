import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { analyze, formatChart, parseChart, rebalance } from "../../src/beats/index.ts";
import { outsideData } from "../outside-data.ts";

const open = (file) => parseChart(readFileSync(outsideData(`beats/charts/${file}`), "utf8"));

test("handicaps reproduce the published rebalancing of Super Street Fighter II Turbo, to its four decimals", async () => {
  const { chart, after } = await rebalance(open("ssf2t.csv"), { handicaps: true });
  const published = open("ssf2t-rebalanced.csv");
  const cells = published.cells.flat();
  expect(chart.moves).toEqual(published.moves);
  expect(Math.max(...chart.cells.flat().map((cell, index) => Math.abs(cell - cells[index])))).toBeLessThan(6e-5);
  expect(after.moves.map(({ share }) => share)).toEqual(new Array(16).fill(1 / 16));
});

test("Dhalsim needs only half a point", async () => {
  const { total, smallest } = await rebalance(open("ssf2t.csv"), { move: "Dhalsim", step: 0.5 });
  expect([total, smallest]).toEqual([0.5, true]);
});

test.each([
  ["fantasy-strike.md", { step: 0.5, tolerance: "1%" }],
  ["soccer-agents.txt", {}],
])("every move of %s is viable in the chart that is written", async (file, options) => {
  const { chart } = await rebalance(open(file), options);
  const { moves } = await analyze(parseChart(formatChart(chart)), options);
  expect(moves.filter(({ viable }) => !viable)).toEqual([]);
});

test("Super Turbo in half points needs less than 1.0 found even with a lock, and a lock does not do better", async () => {
  const free = await rebalance(open("ssf2t.csv"), { step: 0.5 });
  const [{ move, against }] = free.changes;
  const locked = await rebalance(open("ssf2t.csv"), { step: 0.5, locks: [[move, against]] });
  expect(free.total).toBeLessThan(25.5);
  expect(locked.total).toBeGreaterThanOrEqual(free.total);
});
