import { expect, test } from "vitest";
import { parseRoute } from "../../kit/route.ts";
import { diagramOf, relativesOf } from "./diagram.ts";
import { addressOf, parseSettings } from "./settings.ts";

test("draws the first rows of Rule 30", () => {
  expect(diagramOf(30, "1", 3, 7).states.join("")).toBe(["0001000", "0011100", "0110010", "1101111"].join(""));
});

test("the rules fall into Wolfram's 88 classes", () => {
  expect([relativesOf(30), relativesOf(110)]).toEqual([
    [86, 135, 149],
    [124, 137, 193],
  ]);
  expect(new Set(Array.from({ length: 256 }, (_, rule) => Math.min(rule, ...relativesOf(rule)))).size).toBe(88);
});

test("settings go through the address, and a damaged one is reported", () => {
  const settings = { rule: 0, generations: 9, start: "0110" };
  expect(parseSettings(parseRoute(addressOf(settings)).params)).toEqual({ settings, problems: [] });
  const damaged = parseSettings(new URLSearchParams("rule=256&start=12&generations=5"));
  expect(damaged.settings).toEqual({ rule: 30, generations: 5, start: "1" });
  expect(damaged.problems.map(({ message }) => /“(\w+)”/.exec(message)[1])).toEqual(["rule", "start"]);
});
