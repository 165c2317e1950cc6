import { expect, test } from "vitest";
import { describeProblem, limitError, locate, ParlourError } from "./errors.ts";

test("a problem holds only the parts of its place that are known", () => {
  const error = new ParlourError("bad-ball", "Too many pins.", { frame: 3, line: undefined });
  expect(error.toProblem()).toStrictEqual({ code: "bad-ball", message: "Too many pins.", frame: 3 });
});

test("locating an error keeps what the thrower knew", () => {
  const error = locate(new ParlourError("bad", "No.", { line: 4, column: 2 }), { file: "a.rle", line: 1 });
  expect(describeProblem(error)).toBe("a.rle, line 4, column 2: No.");
});

test("locating leaves a foreign error alone", () => {
  const foreign = new TypeError("x");
  expect(locate(foreign, { line: 1 })).toBe(foreign);
});

test("a limit is named with its unit", () => {
  expect(limitError("The file", 1_200_000, "rows").message).toBe("The file is past the limit of 1,200,000 rows.");
});
