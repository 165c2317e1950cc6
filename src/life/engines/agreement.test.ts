import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { advanceOnWorld, anySoup, FAMILIES, listed } from "../testing/oracle.ts";
import { Universe } from "../universe.ts";

const strides = fc.array(fc.integer({ min: 1, max: 19 }), { minLength: 1, maxLength: 3 });

function expectAgreement(soup, steps) {
  const universes = ["tiles", "hashlife"].map((engine) => new Universe(soup, { engine }));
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

describe.each(Object.keys(FAMILIES))("both engines agree with World under %s rules", (family) => {
  // World looks at every cell in range of every cell, so these rules get fewer generations.
  const isWide = /range|hrot|larger/i.test(family);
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
