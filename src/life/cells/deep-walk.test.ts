import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

const PROGRAM = `
  import { bundledPattern, formatPattern, parsePattern, Universe } from "parlour/life";
  const universe = new Universe(bundledPattern("glider").pasted(bundledPattern("blinker").moved(-9, 0)));
  universe.advance(4n * 10n ** 999n);
  universe.setCell(-100, -100);
  const pattern = universe.snapshot();
  const copy = parsePattern(formatPattern(pattern.moved(1, 1), "macrocell").text).pattern.moved(-1, -1);
  const near = copy.cropped({ left: -200, top: -200, right: 200, bottom: 200 });
  console.log(pattern.population, copy.hasSameCells(pattern), near.population, pattern.pasted(copy.moved(0, 50)).population);
`;

test("a pattern a thousand digits wide is run, edited, written, read and compared on a small call stack", () => {
  const args = ["--stack-size=200", "--input-type=module", "--eval", PROGRAM];
  expect(execFileSync(process.execPath, args, { encoding: "utf8", env: {} })).toBe("9n true 4n 18n\n");
});
