import { decode } from "fast-png";
import { expect, test } from "vitest";
import { parsePattern, parseRule } from "../../life/index.ts";
import { stateColours } from "./colours.ts";
import { enclosing } from "./framing.ts";
import { animationGif, patternPng, patternSvg } from "./picture.ts";

const patternOf = (text) => parsePattern(text).pattern;
const glider = patternOf("bo$2bo$3o!");

async function rowsOf(pattern, size, step = 1) {
  const { width, height, data } = decode(await patternPng(pattern, { size }));
  const row = (y) => [...data.subarray(y * width, (y + 1) * width)].filter((_, x) => x % step === 0);
  return Array.from({ length: height / step }, (_, y) => row(y * step));
}

test("a small pattern is magnified, with a margin", async () => {
  const rows = await rowsOf(glider.moved(-(10n ** 30n), 7), 52, 10);
  expect(rows.map((row) => row.join(""))).toEqual(["00000", "00100", "00010", "01110", "00000"]);
});

test("the margin stops at a grid's edge, and states keep their colours", async () => {
  const pattern = patternOf("x = 3, y = 1, rule = WireWorld:P3,1\nABC!");
  expect(await rowsOf(pattern, 3)).toEqual([[1, 2, 3]]);
  const { palette } = decode(await patternPng(pattern));
  expect(palette.slice(0, 4).map(([red, green, blue]) => (red << 16) | (green << 8) | blue)).toEqual(
    pattern.rule.colours,
  );
});

test("a vast pattern fits, and its lone cells still show", async () => {
  const rows = await rowsOf(glider.pasted(glider.moved(10n ** 30n, 10n ** 29n)), 100);
  expect(rows[0].length).toBeGreaterThan(70);
  expect(rows[0].length).toBeLessThanOrEqual(100);
  expect(rows.flat().filter(Boolean)).toHaveLength(2);
});

test("where a pixel pools cells, it shows how many are alive", async () => {
  expect(await rowsOf(patternOf("x = 6, y = 2, rule = B3/S23:P6,2\n3o$2obo!"), 3)).toEqual([[4, 2, 0]]);
});

test("an empty pattern is a blank picture", async () => {
  expect(new Set((await rowsOf(patternOf("x = 0, y = 0\n!"), 12)).flat())).toEqual(new Set([0]));
});

test("an SVG has a rectangle for each run, and an escaped title", () => {
  const svg = patternSvg(glider.with({ name: "<b> & co" }), { size: 20 });
  expect(svg).toContain('width="20" height="20" viewBox="0 0 5 5"');
  expect(svg).toContain('d="M2 1h1v1h-1zM3 2h1v1h-1zM1 3h3v1h-3z"');
  expect(svg).toContain("<title>&lt;b&gt; &amp; co in B3/S23, generation 0</title>");
});

test("a GIF has a frame for each scene, over the area that they share", async () => {
  const scenes = [0, 1, 7].map((shift) => glider.moved(shift, 0));
  const gif = Buffer.from(
    await animationGif(scenes, scenes.map(({ bounds }) => bounds).reduce(enclosing), { size: 24 }),
  );
  expect([gif.toString("latin1", 0, 6), gif.readUint16LE(6), gif.readUint16LE(8)]).toEqual(["GIF89a", 24, 10]);
  expect(gif.toString("latin1").split("\x21\xf9\x04")).toHaveLength(4);
});

test.each([2, 3, 4, 25, 256])("each of %i states has a colour, and only empty space has the first", (states) => {
  const colours = stateColours(parseRule(`/2/${states}`));
  expect([colours.length, colours.lastIndexOf(colours[0]), colours.lastIndexOf(colours[1])]).toEqual([states, 0, 1]);
});
