import { expect, test } from "vitest";
import { describeLeave } from "../index.ts";

const EVERY_LEAVE = Array.from({ length: 1023 }, (_, set) =>
  describeLeave([1, 2, 3, 4, 5, 6, 7, 8, 9, 10].filter((pin) => ((set + 1) >> (pin - 1)) & 1)),
);

test("of all 1,023 leaves, 459 are splits and 312 are washouts", () => {
  const splits = EVERY_LEAVE.filter(({ split }) => split);
  const bySize = [2, 3, 4, 5, 6, 7, 8, 9].map((size) => splits.filter(({ pins }) => pins.length === size).length);
  expect(bySize).toEqual([24, 71, 116, 120, 82, 36, 9, 1]);
  expect(splits).toHaveLength(459);
  expect(EVERY_LEAVE.filter(({ washout }) => washout)).toHaveLength(312);
});

test.each([
  [[10, 7], { pins: [7, 10], split: true, name: "bedposts" }],
  [[4, 6, 7, 9, 10], { split: true, name: "Greek church" }],
  [[5, 6], { split: true, name: null }],
  [[2, 8], { split: false, name: "sleeper" }],
  [[2, 4, 5, 7], { split: false }],
  [[1, 2, 4, 10], { split: false, washout: true }],
  [[], { split: false, washout: false }],
])("%j", (pins, leave) => {
  expect(describeLeave(pins)).toMatchObject(leave);
});

test("five-pin has names of its own", () => {
  expect(describeLeave([1, 5], { rules: "five-pin" })).toMatchObject({ name: "aces", split: false, washout: false });
});
