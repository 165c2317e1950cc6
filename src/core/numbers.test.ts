import { expect, test } from "vitest";
import { decimalMarkOf, parseNumber, parseWholeNumber } from "./numbers.ts";
import { assertSurvives, damagedText } from "./testing/damage.ts";

test.each([
  ["5.5000", "5.5"],
  ["5,5", "5.5"],
  ["0,125", "0.125"],
  [".5", "0.5"],
  ["+100", "100"],
  ["−0.25", "-0.25"],
  ["-0.0", "0"],
  ["1,234.5", "1234.5"],
  ["1.234,5", "1234.5"],
  ["1\u00A0234,5", "1234.5"],
  ["1’234’567", "1234567"],
  ["０．５５", "0.55"],
  ["4.367475699999999739e-01", "0.4367475699999999739"],
  ["1,2E+3", "1200"],
])("%s is %s", (text, exact) => {
  expect(parseNumber(text)).toEqual({ value: Number(exact), exact, percent: false });
});

test("a percentage keeps its figure", () => {
  expect(parseNumber("55,5 %")).toEqual({ value: 55.5, exact: "55.5", percent: true });
});

test.each(["", "-", ".", "6-4", "NaN", "Infinity", "0x10", "1,2,3", "5 4", "5²", "e5"])("%j is no number", (text) => {
  expect(parseNumber(text)).toBeUndefined();
});

test("1,234 needs the decimal mark", () => {
  expect(() => parseNumber("1,234")).toThrow('"1,234" could be 1.234 or 1234.');
  expect([parseNumber("1,234", ".")?.value, parseNumber("1,234", ",")?.value]).toEqual([1234, 1.234]);
});

test.each([
  [["1,234", "0,5"], "tabs", ","],
  [["1.234", "12.5", "03.04.2026"], "semicolons", "."],
  [["1.234"], "semicolons", undefined],
  [["1,234"], "tabs", undefined],
  [["1,234"], "commas", "."],
  [["5.125"], "markdown", "."],
  [["0.5", "0,5"], "commas", undefined],
])("the mark of %j in a file of %s is %j", (cells, format, mark) => {
  expect(decimalMarkOf(cells, format)).toBe(mark);
});

test("a count is whole", () => {
  const counts = ["12", "12.0", "1,234", "1.234", "12.5", "12%"].map((text) => parseWholeNumber(text));
  expect(counts).toEqual([12, 12, 1234, 1234, undefined, undefined]);
  expect(() => parseWholeNumber("9007199254740993")).toThrow("limit of 15 digits");
});

test.each(["9".repeat(400), "1e400", "1e-99999999999"])("a huge number is refused", (text) => {
  expect(() => parseNumber(text)).toThrow("limit of 100 digits");
});

test("survives damage", async () => {
  await assertSurvives(damagedText("-1,234.5e2 %", "0,5"), parseNumber);
});
