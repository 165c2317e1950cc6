import fc from "fast-check";
import { expect, test } from "vitest";
import { canonicalWechsler, decodeWechsler, isWechsler } from "./wechsler.ts";

const columns = (cells) => ({ x: cells.map((c) => c[0]), y: cells.map((c) => c[1]), states: cells.map((c) => c[2]) });
const drawn = (picture) =>
  columns(picture.split(" ").flatMap((row, y) => [...row].flatMap((c, x) => (c === "." ? [] : [[x - 7, y + 3, +c]]))));

test.each([
  ["33", ["11 11"]],
  ["696", [".1. 1.1 1.1 .1."]],
  ["2596", [".11. 1..1 .1.1 ..1."]],
  ["7", ["111", "1 1 1"]],
  ["153", [".1. ..1 111", "1.1 .11 .1."]],
  ["g8o653z11", ["11.... 1.1... .11... ...11. ...1.1 ....11"]],
  ["0", ["."]],
  ["1_2", ["21"]],
])("the canonical string is %s", (text, phases) => {
  expect(canonicalWechsler(phases.map(drawn))).toBe(text);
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

test("decoding keeps the cells, and every orientation has one string", () => {
  const cell = fc.tuple(fc.nat(120), fc.nat(120), fc.integer({ min: 1, max: 255 }));
  const scatter = fc.uniqueArray(cell, { minLength: 1, selector: ([x, y]) => `${x},${y}` });
  const roundTrip = fc.property(scatter, (cells) => {
    const text = canonicalWechsler([columns(cells)]);
    const decoded = decodeWechsler(text);
    expect(columns(decoded).states.sort()).toEqual(columns(cells).states.sort());
    expect(canonicalWechsler([columns(decoded.map(([x, y, state]) => [-y, x, state]))])).toBe(text);
  });
  fc.assert(roundTrip, { seed: 1970 });
});
