import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeWechsler, isWechsler, wechslerOf } from "./wechsler.ts";

const columns = (cells) => ({ x: cells.map((c) => c[0]), y: cells.map((c) => c[1]), states: cells.map((c) => c[2]) });
const drawn = (picture) =>
  columns(picture.split(" ").flatMap((row, y) => [...row].flatMap((c, x) => (c === "." ? [] : [[x - 7, y + 3, +c]]))));

test.each([
  ["33", "11 11"],
  ["696", ".1. 1.1 1.1 .1."],
  ["2596", ".11. 1..1 .1.1 ..1."],
  ["153", "111 ..1 .1."],
  ["g8o653z11", "....11 ...1.1 ...11. .11... 1.1... 11...."],
  ["0", "."],
  ["01_1", "21"],
  ["1yz01", `1${".".repeat(40)}1`],
])("%s is the string of %s", (text, picture) => {
  expect(wechslerOf(drawn(picture))).toBe(text);
});

test.each([
  ["101", 2, 0],
  ["1w1", 3, 0],
  ["1x1", 4, 0],
  ["1y01", 5, 0],
  ["1yz1", 40, 0],
  ["1yz01", 41, 0],
  ["1yyyy1", 77, 0],
  ["1zz2", 0, 11],
])("%s has its second cell at (%i, %i)", (text, x, y) => {
  expect(decodeWechsler(text).at(-1)).toEqual([x, y, 1]);
});

test("a y needs its digit", () => {
  expect(["1y", "1yyy", "1y_1", "", "1-1", "1yy"].map(isWechsler)).toEqual([false, false, false, false, false, true]);
});

test("decoding gives back the cells", () => {
  const cell = fc.tuple(fc.nat(120), fc.nat(120), fc.integer({ min: 1, max: 255 }));
  const scatter = fc.uniqueArray(cell, { minLength: 1, selector: ([x, y]) => `${x},${y}` });
  const roundTrip = fc.property(scatter, (cells) => {
    const [left, top] = [Math.min(...columns(cells).x), Math.min(...columns(cells).y)];
    const decoded = decodeWechsler(wechslerOf(columns(cells)));
    expect(decoded.map(([x, y, state]) => [x + left, y + top, state]).sort()).toEqual(cells.toSorted());
  });
  fc.assert(roundTrip, { seed: 1970 });
});
