import { expect, test } from "vitest";
import { parseRule } from "../rules/parse.ts";
import { directionsFor, tapsFor } from "./taps.ts";

test.each([
  ["M", 4],
  ["N", 8],
])("the shape %s needs only its corners, at any range", (shape, corners) => {
  for (const range of [7, 60]) {
    const [{ weights }] = parseRule(`R${range},C0,M1,S2..3,B3..3,N${shape}`).transitions;
    expect(2 * tapsFor(weights, range, directionsFor(weights, range)).length).toBe(corners);
  }
});
