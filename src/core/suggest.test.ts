import { expect, test } from "vitest";
import { didYouMean, nearest } from "./suggest.ts";

const NAMES = ["Rock", "Spock", "scissors", "gosper-gun", "glider", "glider-gun"];

test.each([
  ["rokc", "Rock"],
  ["SPÖK", "Spock"],
  ["sissors", "scissors"],
  ["gosp", "gosper-gun"],
  ["gli", undefined],
  ["lizard", undefined],
  ["", undefined],
])("%j is nearest to %j", (word, name) => {
  expect(nearest(word, NAMES)).toBe(name);
});

test("a suggestion ends a message, or leaves it alone", () => {
  expect(didYouMean("rok", NAMES)).toBe(' Did you mean "Rock"?');
  expect(didYouMean("well", NAMES)).toBe("");
});
