import { expect, test } from "vitest";
import { wholeNumber } from "./options.ts";

test("a whole number may have thousands commas", () => {
  expect(["0", "1000", "1,000"].map((text) => wholeNumber()(text))).toEqual([0, 1000, 1000]);
});

test.each(["", "1.5", "1,00", "0", "11", "ten", "9".repeat(400)])("%j is refused with the range", (text) => {
  expect(() => wholeNumber(1, 10)(text)).toThrow("from 1 to 10");
});
