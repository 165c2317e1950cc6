import { decode } from "fast-png";
import { expect, test } from "vitest";
import { parsePattern } from "../../life/index.ts";
import { patternPng, patternSvg } from "./picture.ts";
import { cellHolding, cornersOf, project } from "./tiling.ts";

const sharedCorners = (shape, x, y) =>
  cornersOf(shape, 0, 0).filter(([a, b]) => cornersOf(shape, x, y).some(([c, d]) => Math.hypot(a - c, b - d) < 1e-9))
    .length;

test.each([
  ["hexagonal", 0, ["-1,-1", "0,-1", "-1,0", "1,0", "0,1", "1,1"]],
  ["triangular", 0, ["0,-1", "-1,0", "1,0"]],
  ["triangular", 1, ["-1,0", "1,0", "0,1"]],
])("a %s cell is regular, and shares its sides with its rule's neighbours", (tiling, downParity, neighbours) => {
  const shape = { tiling, downParity };
  const around = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => [x, y]));
  expect(around.filter(([x, y]) => sharedCorners(shape, x, y) === 2).map(String)).toEqual(neighbours);
  const corners = cornersOf(shape, 5, -3);
  const drawn = corners.map((corner) => project(tiling, corner));
  const sides = drawn.map(([x, y], at) => Math.hypot(x - drawn.at(at - 1)[0], y - drawn.at(at - 1)[1]).toFixed(9));
  expect(new Set(sides).size).toBe(1);
  for (const [x, y] of corners) expect(cellHolding(shape, [0.9 * x + 0.55, 0.9 * y - 0.25])).toEqual([5, -3]);
});

test.each([
  ["o!", "down"],
  ["bo!", "up"],
])("the triangle %s is drawn pointing %s", async (cells, way) => {
  const { pattern } = parsePattern(cells, { rule: "B4/S3L" });
  const { data, width, height } = decode(await patternPng(pattern));
  const lit = Array.from(
    { length: height },
    (_, y) => data.subarray(y * width, (y + 1) * width).filter((index) => index === 1).length,
  );
  const rows = lit.filter(Boolean);
  expect(rows[1] > rows.at(-2) ? "down" : "up").toBe(way);
  expect(patternSvg(pattern)).toContain(way === "down" ? 'd="M0.5 1 2.5 1 1.5 2z"' : 'd="M0.5 2 2.5 2 1.5 1z"');
});
