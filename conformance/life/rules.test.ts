// Holds the reading of rules, and `World`, to bgolly. The fast engines play no part here.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Random } from "../../src/core/random.ts";
import { Pattern } from "../../src/life/pattern.ts";
import { parseRule, parseRuleFile } from "../../src/life/rules/parse.ts";
import { advanceOnWorld, listed, randomRule, randomSoup } from "../../src/life/testing/oracle.ts";
import { scratchFolder } from "../../test/support/command.ts";
import { DEBIAN_GOLLY, RULES } from "./golly.ts";
import { GOLLY_5, runBgolly } from "./launcher.ts";

const tag = (state) =>
  (state > 24 ? String.fromCharCode(111 + Math.floor((state - 1) / 24)) : "") +
  (state ? String.fromCharCode(65 + ((state - 1) % 24)) : ".");

function toRle(pattern, name) {
  const { left, top, right, bottom } = pattern.bounds;
  const [width, height] = [Number(right - left) + 1, Number(bottom - top) + 1];
  const tags = Array.from(pattern.viewport({ left, top, width, height }), tag);
  const rows = Array.from({ length: height }, (_, y) => tags.slice(y * width, (y + 1) * width).join(""));
  return `#CXRLE Pos=${left},${top} Gen=${pattern.generation}\nx = 0, y = 0, rule = ${name}\n${rows.join("$\n")}!\n`;
}

function fromRle(text, rule) {
  const [header, ...body] = text.split("\n");
  const cells = [];
  let [x, y] = [0, 0];
  for (const [, digits, prefix, letter] of body.join("").matchAll(/(\d*)([p-y]?)([A-Xbo.$])/g)) {
    const count = Number(digits || 1);
    const state = /[A-X]/.test(letter)
      ? letter.charCodeAt(0) - 64 + (prefix ? 24 * (prefix.charCodeAt(0) - 111) : 0)
      : Number(letter === "o");
    if (letter === "$") [x, y] = [0, y + count];
    else for (let made = 0; made < count; made++) cells.push([x++, y, state]);
  }
  return {
    name: header.split("rule = ")[1],
    cells: listed(Pattern.empty({ ...rule, grid: undefined }).withCells(cells)),
  };
}

function algorithmFor({ states, transitions }) {
  if (transitions[0].kind === "range") return "Larger than Life";
  return states === 2 ? "QuickLife" : "Generations";
}

/** bgolly's RLE has no position, so the cells are compared from their corner. */
async function expectAgreement(
  soup,
  generations,
  { folder, algorithm = algorithmFor(soup.rule), rules = folder, name = soup.rule.name },
) {
  if (!soup.bounds) return;
  const [input, output] = [join(folder, "in.rle"), join(folder, "out.rle")];
  writeFileSync(input, toRle(soup, name));
  const end = String(soup.generation + BigInt(generations));
  await runBgolly(["-a", algorithm, "-s", `${rules}/`, "-m", end, "-i", "1", "-o", output, input]);
  const result = advanceOnWorld(soup, generations);
  const { left = 0n, top = 0n } = result.bounds ?? {};
  const cells = listed(result.with({ rule: { ...soup.rule, grid: undefined } }).moved(-left, -top));
  expect({ name, cells }, `${name} ${soup.rule.source ?? ""}`).toEqual(
    fromRle(readFileSync(output, "utf8"), soup.rule),
  );
}

describe("World agrees with bgolly, and on the canonical name, under random rules and grids", () => {
  const families = ["totalistic", "isotropic", "map", "birthOnZero", "generations", "wolfram", "largerThanLife"];
  test.each(families)("%s", async (family) => {
    const [folder, random] = [scratchFolder(), Random.seeded(3)];
    for (let run = 0; run < 40; run++) {
      const rule = randomRule(random, { families: [family], maxSide: 20 });
      await expectAgreement(randomSoup(random, rule, { size: 12 }), 1 + random.below(4), { folder });
    }
  });

  test.skipIf(GOLLY_5)("Golly 3.3's meaning of B0 in Larger than Life", async () => {
    const [folder, random] = [scratchFolder(), Random.seeded(3)];
    for (let run = 0; run < 40; run++) {
      const rule = randomRule(random, { families: ["rangeLiteral"], maxSide: 20 });
      await expectAgreement(randomSoup(random, rule, { size: 12 }), 1 + random.below(4), {
        folder,
        name: rule.name.replace("Literal", ""),
      });
    }
  });

  test("random tables", async () => {
    const [folder, random] = [scratchFolder(), Random.seeded(4)];
    for (let run = 0; run < 100; run++) {
      const rule = randomRule(random, { families: ["ruleFile"], grid: "never" });
      // bgolly lists every order of the neighbours, which takes it minutes for eight.
      if (/Moore\nsymmetries:permute/.test(rule.source)) continue;
      writeFileSync(join(folder, "Random.rule"), rule.source);
      await expectAgreement(randomSoup(random, rule, { size: 30 }), 1, { folder, algorithm: "RuleLoader" });
    }
  });
});

test("every rule file of Golly's runs as it does in bgolly", async () => {
  const [folder, random] = [scratchFolder(), Random.seeded(5)];
  const files = readdirSync(RULES).filter((file) => file.endsWith(".rule"));
  expect(files.length).toBeGreaterThan(50);
  for (const file of files) {
    const soup = randomSoup(random, parseRuleFile(readFileSync(join(RULES, file), "latin1")), { size: 60 });
    await expectAgreement(soup, 2, { folder, algorithm: "RuleLoader", rules: RULES, name: file.replace(".rule", "") });
  }
});

test.each(["LifeHistory", "WireWorld", "BriansBrain", "StarWars"])(
  "the built-in %s is Golly's file of that name",
  (name) => {
    const filed = parseRuleFile(readFileSync(join(DEBIAN_GOLLY, "Rules", `${name}.rule`), "latin1"));
    expect(filed.source).toBeUndefined();
    expect(filed.transitions).toEqual(parseRule(name).transitions);
  },
);
