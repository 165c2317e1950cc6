import { expect, test } from "vitest";
import { Random } from "../core/random.ts";
import { bundledPattern, findObject, Pattern, parsePattern, parseRule } from "./index.ts";
import { advanced } from "./testing/advanced.ts";

const open = (text, rule) => parsePattern(text, { rule }).pattern;
const glider = bundledPattern("glider");

test("the ash of the R-pentomino has its published census", () => {
  const ash = advanced(bundledPattern("r-pentomino"), 1103);
  const codes = ["xs4_33", "xq4_153", "xp2_7", "xs6_696", "xs5_253", "xs6_356", "xs7_2596", "xs4_252"];
  expect(codes.map((code) => findObject(open(code), ash).length)).toEqual([8, 6, 4, 4, 1, 1, 1, 0]);
});

test("an object is found where it was put, in any phase and orientation, however far away", () => {
  const random = Random.seeded(16);
  const ship = open("xq4_6frc");
  const copies = Array.from({ length: 30 }, (_, row) => {
    const turns = ["clockwise", "flip-x", "flip-y"].filter(() => random.below(2));
    const copy = turns.reduce((each, turn) => each.turned(turn), advanced(ship, random.below(4)));
    return copy.moved(10n ** 30n + BigInt(random.below(99)), 30 * row);
  });
  const found = findObject(
    ship,
    copies.reduce((all, copy) => all.pasted(copy)),
  );
  expect(found.map(({ bounds }) => bounds)).toEqual(copies.map(({ bounds }) => bounds));
});

test.each(["clockwise", "anticlockwise", "flip-x", "flip-y"])("the phase and the turn %s are given", (turn) => {
  expect(findObject(glider, advanced(glider, 1).turned(turn))).toMatchObject([{ phase: 1, orientation: turn }]);
});

test("cells that touch others are not the object", () => {
  expect(findObject(open("xs4_33"), open("2o$2o$2b2o$2b2o!"))).toEqual([]);
  expect(findObject(open("xs4_33"), open("2ob2o$2ob2o!"))).toHaveLength(2);
});

test("what does not repeat is found only as it is", () => {
  const pentomino = bundledPattern("r-pentomino");
  expect([0, 1].map((time) => findObject(pentomino, advanced(pentomino, time)).length)).toEqual([1, 0]);
});

test("trails and marks are seen through, and other states are not", () => {
  expect(findObject(glider, advanced(open("x = 3, y = 3, rule = LifeHistory\n.C$2.A$3A!"), 21))).toHaveLength(1);
  expect(findObject(open("BA$BA!", "/2/3"), open("AB2.2A$AB2.2A!", "/2/3"))).toMatchObject([{ orientation: "flip-x" }]);
});

test("on hexagons an object has twelve orientations, and on triangles it keeps the way they point", () => {
  expect(findObject(open("2o!", "B/S1H"), open("2o3bo3bo5bo$5bo4bo3bo!", "B/S1H"))).toHaveLength(3);
  const pair = open("o$o!", "B/S1LE").moved(1, 0);
  expect([0, 1, 2].map((dx) => findObject(pair, pair.moved(dx, 0)).length)).toEqual([1, 0, 1]);
});

test("an empty object is refused", () => {
  expect(() => findObject(Pattern.empty(parseRule("Life")), glider)).toThrow("no live cells");
});
