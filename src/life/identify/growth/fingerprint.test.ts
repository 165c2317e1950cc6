import { expect, test } from "vitest";
import { Pattern, parseRule } from "../../index.ts";
import { fingerprint } from "./fingerprint.ts";

test("fingerprints add, even across the deepest tree", () => {
  const cells = (...places) => fingerprint(Pattern.empty(parseRule("Life")).withCells(places));
  const far = [2n ** 3300n, 5n];
  expect(cells([0, 0], far)).toBe((cells([0, 0]) + cells(far)) % (2n ** 61n - 1n));
});
