// Seeded soups under random rules and grids. bgolly starts from the file that we write, so the writers are tried too.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Pattern, parseRule, writePattern } from "parlour/life";
import { describe, expect, test } from "vitest";
import { Random } from "../../src/core/random.ts";
import { randomRule, randomSoup } from "../../src/life/testing/oracle.ts";
import { scratchFolder } from "../../test/support/command.ts";
import { bgolly, expectAgreement, RULES, runOn } from "./golly.ts";
import { GOLLY_5 } from "./launcher.ts";

const SOUPS = 30;
const FAMILIES = [
  "life",
  "totalistic",
  "isotropic",
  "map",
  "birthOnZero",
  "generations",
  "wolfram",
  "wireworld",
  "largerThanLife",
  "ruleFile",
  "vonNeumann",
];
const OF_GOLLY_5 = ["hrot", "hrotListed", "rangeBirthOnZero", "super", "investigator"];

/** A random soup, as the built library's kind of Pattern. */
function builtSoup(random, rule, size) {
  const soup = randomSoup(random, rule, { size });
  const { left, top, x, y, states } = soup.cellsIn();
  const cells = Array.from(states, (state, index) => [left + BigInt(x[index]), top + BigInt(y[index]), state]);
  return Pattern.empty(rule).withCells(cells).with({ generation: soup.generation });
}

function* soupsOf(family, random) {
  for (let made = 0; made < SOUPS; ) {
    const rule = randomRule(random, { families: [family], maxSide: 150 });
    // bgolly lists every order of the neighbours, which takes it minutes for eight.
    if (/Moore\nsymmetries:permute/.test(rule.source ?? "")) continue;
    made++;
    yield builtSoup(random, rule, 100);
  }
}

describe("both fast engines agree with bgolly on soups under", () => {
  test.for([...FAMILIES, ...OF_GOLLY_5])("%s rules", async (family, { skip }) => {
    skip(!GOLLY_5 && OF_GOLLY_5.includes(family), "GOLLY_DIR does not name Golly 5");
    const [folder, random] = [scratchFolder(), Random.seeded(1970)];
    for (const soup of soupsOf(family, random)) {
      const { rule } = soup;
      if (rule.source) writeFileSync(join(folder, "Random.rule"), rule.source);
      writeFileSync(join(folder, "soup.rle"), (await writePattern(soup)).bytes);
      const step = BigInt(1 + random.below(70));
      const theirs = await bgolly(join(folder, "soup.rle"), rule, soup.generation + step, {
        folder,
        step,
        rules: rule.source ? folder : RULES,
      });
      for (const engine of ["tiles", "hashlife"]) {
        expectAgreement(runOn(engine, soup, step)[0], theirs, `${rule.name} for ${step} on ${engine}`);
      }
    }
  });
});

describe("bgolly goes on from a soup that we saved as", () => {
  test.each([
    ["rle", "B36/S23", true],
    ["macrocell", "B36/S23", true],
    ["macrocell", "345/2/4:T90,70", false],
    ["macrocell", "LifeHistory", false],
    ["life-1.05", "B36/S23", false],
    ["life-1.06", "B3/S23", false],
    ["plaintext", "B3/S23", false],
  ])("%s, under %s", async (format, name, gzip) => {
    const [folder, random] = [scratchFolder(), Random.seeded(1971)];
    for (let run = 0; run < 5; run++) {
      const made = builtSoup(random, parseRule(name), 200);
      const generation = format === "rle" || format === "macrocell" ? 10n ** 20n + 1n : 0n;
      const placed = format === "plaintext" ? made.moved(-made.bounds.left, -made.bounds.top) : made;
      const soup = placed.with({
        generation,
        ...(format === "life-1.06" ? {} : { name: "Zoë", comments: ["One", "", "3o!"] }),
      });
      const { bytes, warnings } = await writePattern(soup, format, { gzip });
      expect(warnings).toEqual([]);
      writeFileSync(join(folder, "soup"), bytes);
      const theirs = await bgolly(join(folder, "soup"), soup.rule, generation + 9n, { folder, step: 9n });
      expectAgreement(runOn("auto", soup, 9n)[0], theirs, format);
    }
  });
});
