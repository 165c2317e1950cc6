import { expect, onTestFinished, test, vi } from "vitest";

vi.mock("parlour/life", () => import("../../src/life/index.ts"));

async function outputOf(example) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await import(`${import.meta.dirname}/${example}.ts`);
  return log.mock.calls.join("\n");
}

const pictures = (text) =>
  text
    .trim()
    .split("\n\n")
    .map((picture) => picture.replaceAll("\n", " "));
const marksByRow = (text) => text.split("\n").map((row) => row.replace(/[. ]/g, "").length);

test.each([
  ["block", [".... .OO. .OO. ...."]],
  ["blinker", ["... OOO ...", ".O. .O. .O.", "... OOO ..."]],
  ["glider", [".O.. ..O. OOO. ....", ".... ..O. ...O .OOO"]],
  ["brians-brain", ["........ .....-O. .....-O. ........", "........ O......- O......- ........"]],
])("%s", async (example, expected) => {
  expect(pictures(await outputOf(example))).toEqual(expected);
});

test.each([
  ["rule-90", [1, 2, 2, 4, 2, 4, 4, 8, 2, 4, 4, 8, 4, 8, 8, 16]],
  ["rule-30", [1, 3, 3, 6, 4, 9, 5, 12, 7, 12, 11, 14, 12, 19, 13, 22]],
])("%s", async (example, expected) => {
  expect(marksByRow(await outputOf(example))).toEqual(expected);
});

test("hexagonal", async () => {
  // Packard's snowflake has 1, 7, 13, 31, 37, 55 and then 85 cells.
  expect(marksByRow(await outputOf("hexagonal")).reduce((sum, marks) => sum + marks)).toBe(85);
});

test("glider-3d", async () => {
  expect(await outputOf("glider-3d")).toContain("4: 1,3,0 1,3,1 2,1,0 2,1,1 2,3,0 2,3,1 3,2,0 3,2,1 3,3,0 3,3,1");
});

test("two-gliders gives the Life Lexicon's table", async () => {
  const lines = (await outputOf("two-gliders")).split("\n");
  const count = (pattern) => lines.filter((line) => pattern.test(line)).length;
  expect(lines.at(-1)).toBe("71 collisions");
  expect([/^right/, /^head/, /^right.*nothing/, /^head.*nothing/].map(count)).toEqual([38, 33, 11, 17]);
  expect([/: 1 block$/, /: 4 beehive$/, /: 4 blinker$/, /2 pond/, /: 1 eater 1$/].map(count)).toEqual([6, 5, 3, 3, 1]);
});
