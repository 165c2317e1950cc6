import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { assertSurvives, damagedText } from "../../core/testing/damage.ts";
import { formatRle3, isRle3, parseRle3 } from "../index.ts";

const GLIDER = readFileSync(new URL("fixtures/glider.rle3", import.meta.url), "utf8");
const oneCell = (rule, settings = "") => parseRle3(`3D version=1 ${settings}\nx=1 y=1 z=1 rule=${rule}\no!`);

test("the 5766 glider moves (1, 1, 0) in four generations", () => {
  const glider = parseRle3(GLIDER);
  expect(glider).toMatchObject({ rule: "3D5..7/6", size: 30, population: 10n });
  expect(glider.after(4).cells).toEqual(glider.cells.map(([x, y, z]) => [x + 1, y + 1, z]));
  expect(glider.after(4)).toMatchObject({
    generation: 4n,
    bounds: { left: 3n, top: 3n, front: 2n, right: 5n, bottom: 5n, back: 3n },
  });
});

test("the cube wraps, and without a size space is endless", () => {
  expect(parseRle3(GLIDER.replace("size=30", "size=8")).after(32).cells).toEqual(parseRle3(GLIDER).cells);
  expect(oneCell("3D/1F").after(1).bounds.left).toBe(-1n);
});

test.each([
  ["", 26n],
  ["F", 6n],
  ["C", 8n],
  ["E", 12n],
  ["H", 12n],
])("the neighbourhood '%s' has %s cells", (suffix, cells) => {
  expect(oneCell(`3D/1${suffix}`).after(1).population).toBe(cells);
});

test("the hexahedral neighbourhood leans as Golly's does", () => {
  const diagonal = oneCell("3D/1H")
    .after(1)
    .cells.filter((cell) => cell.filter(Boolean).length > 1);
  expect(diagonal.join(" ")).toBe("1,0,-1 0,1,-1 1,-1,0 -1,1,0 0,-1,1 -1,0,1");
});

test.each([
  ["4555", "3D4,5/5"],
  ["Life 5766", "3D5..7/6"],
  ["3d9,4,5,6,7/7,4..5", "3D4..7,9/4,5,7"],
  ["3D0..6/1,3f", "3D0..6/1,3F"],
])("%s is %s", (text, name) => {
  expect(parseRle3(GLIDER).withRule(text).rule).toBe(name);
});

test("what is written reads back", () => {
  expect(formatRle3(parseRle3(GLIDER))).toBe(GLIDER);
  const body = fc.array(fc.constantFrom("o", "3o", "b", "12b", "$", "2$", "/", "3/"), { maxLength: 120, size: "max" });
  const readsBack = (items) => {
    const pattern = parseRle3(`3D pos=-4,0,9 gen=77\n# A note\n${items.join("")}!`);
    expect(parseRle3(formatRle3(pattern))).toEqual(pattern);
  };
  fc.assert(fc.property(body, readsBack), { seed: 1 });
});

test("a paste reads as the clean file does", () => {
  const pasted = `\uFEFF\`\`\`\n${GLIDER.replace("size=", "SIZE = ").replaceAll("\n", " \r\n  ")}\`\`\``;
  expect(parseRle3(pasted)).toEqual(parseRle3(GLIDER));
  expect([isRle3(pasted), isRle3("3D$3D!"), isRle3("3D\n3D!"), isRle3("#C 3D version=1\nx = 1, y = 1\no!")]).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test.each([
  ["version=1", "version=2", "bad-pattern", 1],
  ["pos=2,2,2", "pos=2,2", "bad-pattern", 1],
  ["5..7/6", "5..27/6", "bad-rule", 3],
  ["5..7/6", "5/0", "unsupported-rule", 3],
  ["3D5..7/6", "BusyBoxes", "unsupported-rule", 3],
  ["size=30", "size=4", "off-grid", 4],
  ["3o!", "3z!", "bad-pattern", 4],
  ["3o!", "3", "bad-pattern", 4],
  ["3o!", "99999999o!", "limit-exceeded", 4],
  ["3o!", `${"9".repeat(400)}b!`, "limit-exceeded", 4],
])("%s changed (%#) is refused with its line", (good, bad, code, line) => {
  expect(() => parseRle3(GLIDER.replace(good, bad))).toThrow(expect.objectContaining({ code, line }));
});

test("a damaged file gives a pattern or our own error", () =>
  assertSurvives(damagedText(GLIDER), (text) => formatRle3(parseRle3(text))));
