import { expect, test } from "vitest";
import { advanceOnWorld, ElementaryLine, elementaryDiagram, Point1D, RuleSet, World } from "../index.ts";

function lineAt(rule, generation, options) {
  const line = new ElementaryLine(rule, options);
  line.advance(generation);
  return line;
}

test.each([
  [30, 103n, 1001n, 526020n],
  [90, 8n, 64n, 59049n],
  [110, 52n, 587n, 307099n],
])("rule %i has bgolly's populations", (rule, ...populations) => {
  expect(
    [lineAt(rule, 100), lineAt(rule, 1000), elementaryDiagram(rule, 1023)].map(({ population }) => population),
  ).toEqual(populations);
});

test("rule 30 has its known centre column", () => {
  const column = elementaryDiagram(30, 63).viewport({ left: 0, top: 0, width: 1, height: 64 });
  expect(column.join("")).toBe("1101110011000101100100111010111001110101011000011001010110101011");
});

test("all 256 rules agree with World", () => {
  const start = "0110100011101011000000101111100101";
  const places = [...start].flatMap((bit, x) => (bit === "1" ? [Point1D.at(x)] : []));
  for (let rule = 0; rule < 256; rule++) {
    const generations = 36 + (rule % 3);
    const world = World.of(...places).after(generations, RuleSet.elementary(rule));
    const row = Array.from({ length: 130 }, (_, x) => Number(world.hasState(Point1D.at(x - 50), 1)));
    const line = lineAt(rule, generations, { start });
    expect(line.row(-50, 130).join(""), `rule ${rule}`).toBe(row.join(""));
    expect([line.background, line.population]).toEqual([
      row[0],
      BigInt(row.filter((state) => state !== row[0]).length),
    ]);
  }
});

test("a budget stops a run part-way, and it goes on from there", () => {
  const line = new ElementaryLine(90);
  const made = line.advance(20_000, { budget: 1 });
  expect(made > 0n && made < 20_000n).toBe(true);
  line.advance(20_000n - made);
  expect([line.generation, line.population]).toEqual([20_000n, 32n]);
});

test("an odd rule's diagram holds the true states", () => {
  expect(elementaryDiagram(1, 2).viewport({ left: -2, top: 0, width: 5, height: 3 }).join("")).toBe("001001000100100");
});

test("an even rule's diagram draws on under its own rule", () => {
  const options = { start: "1011" };
  expect(advanceOnWorld(elementaryDiagram(110, 5, options), 3).hasSameCells(elementaryDiagram(110, 8, options))).toBe(
    true,
  );
});

test("bad input is refused", () => {
  expect(() => new ElementaryLine(256)).toThrow("0 to 255");
  expect(() => new ElementaryLine(30, { start: "10x" })).toThrow(
    expect.objectContaining({ code: "bad-start", column: 3 }),
  );
  expect(() => lineAt(30, 10n ** 12n)).toThrow("10,000,000 generations");
  expect(() => elementaryDiagram(30, 100_000)).toThrow("250,000,000 cells");
});
