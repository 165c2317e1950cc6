// The forums' names for rules, and Catagolue's for objects.
import { readFileSync } from "node:fs";
import { identify, parsePattern, parseRule } from "parlour/life";
import { expect, test } from "vitest";
import { outsideData } from "../outside-data.ts";

const rowsOf = (path) =>
  readFileSync(outsideData(path), "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split("\t"));

function behaviourOf(text) {
  try {
    const { states, transitions } = parseRule(text);
    return { states, transitions };
  } catch (error) {
    return error.code;
  }
}

test("each name of a rule means what it means to LifeViewer", () => {
  const rows = rowsOf("life/rule-names.tsv");
  const differing = rows.filter(
    ([name, rule]) => JSON.stringify(behaviourOf(name)) !== JSON.stringify(behaviourOf(rule)),
  );
  // Globe, Majorly and the second Majority are the same rules, spelt with another centre or with a count that cannot occur.
  // Of the two rules called Majority, Parlour keeps the second.
  expect(differing.map(([name]) => name)).toEqual(["Majority", "Globe", "Majority", "Majorly"]);
  const refused = rows.filter(([name]) => behaviourOf(name) === "unsupported-rule");
  expect(new Set(refused.map(([, , family]) => family))).toEqual(new Set(["1D", "Margolus", "PCA"]));
});

test("each object of the census gets Catagolue's code, a name and its count", () => {
  const objects = rowsOf("life/objects.tsv").filter(([apgcode]) => apgcode.startsWith("x"));
  expect(objects.length).toBeGreaterThan(1500);
  for (const [apgcode, count] of objects) {
    const found = identify(parsePattern(apgcode).pattern.turned("clockwise"));
    expect.soft(found, apgcode).toMatchObject({ apgcode, name: expect.any(String), rarity: { seen: Number(count) } });
  }
});
