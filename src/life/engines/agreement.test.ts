import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Random } from "../../core/random.ts";
import { gridBounds } from "../cells/bounds.ts";
import { parsePattern } from "../formats/read.ts";
import { Pattern } from "../pattern.ts";
import { parseRule } from "../rules/parse.ts";
import { advanceOnWorld, anySoup, FAMILIES, listed } from "../testing/oracle.ts";
import { Universe } from "../universe.ts";

const strides = fc.array(fc.integer({ min: 1, max: 19 }), { minLength: 1, maxLength: 3 });

function expectAgreement(soup, steps) {
  const universes = ["tiles", "hashlife", "streams"].map((engine) => new Universe(soup, { engine }));
  let expected = soup;
  for (const generations of steps) {
    expected = advanceOnWorld(expected, BigInt(generations));
    for (const universe of universes) {
      universe.advance(generations);
      const label = `${soup.rule.name} on ${universe.engine} at ${universe.generation}`;
      expect(universe.population, label).toBe(expected.population);
      expect(listed(universe.snapshot()), label).toEqual(listed(expected));
      expect([universe.generation, universe.background]).toEqual([expected.generation, expected.background]);
    }
  }
}

describe.each(Object.keys(FAMILIES))("the engines agree with World under %s rules", (family) => {
  // World looks at every cell in range of every cell, so these rules get fewer generations.
  const isWide = /range|hrot|larger|triangular|alternating/i.test(family);
  const shorten = (steps) => (isWide ? steps.map((generations) => Math.ceil(generations / 7)) : steps);

  test.each([
    ["never", 8],
    ["always", 12],
  ])("with a grid: %s", (grid, numRuns) => {
    const soups = anySoup({ families: [family], grid, maxSide: isWide ? 40 : 72 });
    fc.assert(
      fc.property(soups, fc.noShrink(strides), (soup, steps) => expectAgreement(soup, shorten(steps))),
      { seed: 2, numRuns },
    );
  });
});

// Totals are kept in 8, 16 or 32 bits, so each width needs a rule whose totals would not fit the one before.
test.each([
  ["R7,C0,M1,S130..225,B110..200,NM:T16,14", 16],
  ["R8,C0,M1,S200..260,B225..289,NM:T17,18", 17],
])("totals as large as %s allows are exact", (name, side) => {
  const random = Random.seeded(side);
  const { left, top, right, bottom } = gridBounds(parseRule(name).grid);
  const cells = [];
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) if (random.below(10) > 1) cells.push([x, y]);
  expectAgreement(Pattern.empty(parseRule(name)).withCells(cells), [1, 1]);
});

test("totals past 16 bits are exact", () => {
  // In a solid square of side 259, only the middle 3 x 3 cells see all 257^2 = 66,049 of their neighbourhood.
  const square = parsePattern(
    `x = 0, y = 0, rule = R128,C0,M1,S66049..66049,B66049..66049,NM\n${"259o$".repeat(259)}!`,
  );
  for (const engine of ["tiles", "hashlife"]) {
    const universe = new Universe(square.pattern, { engine });
    universe.advance(1);
    expect([universe.population, universe.bounds]).toEqual([9n, { left: 128n, top: 128n, right: 130n, bottom: 130n }]);
  }
});
