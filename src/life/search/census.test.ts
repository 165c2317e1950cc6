import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  formatCensusLog,
  mergeCensuses,
  missingSoups,
  parseRule,
  restoreCensus,
  SoupBatches,
  SoupSearcher,
  storeCensus,
} from "../index.ts";

const searcher = new SoupSearcher({ root: "parlour" });
const whole = searcher.census(0, 40);
const singles = Array.from({ length: 40 }, (_, soup) => searcher.census(soup));
const refusal = (code, message) => expect.objectContaining({ code, message: expect.stringMatching(message) });

describe("merging", () => {
  test("gives the same census in any order", () => {
    const order = fc.shuffledSubarray(singles, { minLength: singles.length });
    const isWhole = (parts) => JSON.stringify(parts.reduce((a, b) => mergeCensuses(a, b))) === JSON.stringify(whole);
    fc.assert(fc.property(order, isWhole), { seed: 1, numRuns: 10 });
  });

  test("knows which soups are missing", () => {
    const part = mergeCensuses(singles[7], singles[2], singles[3]);
    expect(part).toMatchObject({
      soups: 3,
      ranges: [
        [2, 4],
        [7, 8],
      ],
    });
    expect(missingSoups(part, 10)).toEqual([
      [0, 2],
      [4, 7],
      [8, 10],
    ]);
    expect(missingSoups(part, 3)).toEqual([[0, 2]]);
  });

  test("refuses a soup twice, and another search", () => {
    expect(() => mergeCensuses(whole, singles[5])).toThrow(refusal("counted-twice", /soup 5/));
    const other = new SoupSearcher({ root: "parlour", symmetry: "C2_1" }).census(50);
    expect(() => mergeCensuses(whole, other)).toThrow(refusal("different-search", /symmetry is "C1" in one/));
  });

  test.each([1, 100, 10_000])("batches that each take %i ms cover what is missing", (milliseconds) => {
    const batches = new SoupBatches(mergeCensuses(singles[3], singles[20]), 40);
    for (let batch = batches.take(); batch; batch = batches.take()) {
      batches.finish(mergeCensuses(...singles.slice(...batch)), milliseconds);
    }
    expect(batches.census).toEqual(whole);
  });
});

describe("a stored census", () => {
  test("of version 1 opens", () => {
    const text = readFileSync(new URL("fixtures/census-v1.json", import.meta.url), "utf8");
    expect(restoreCensus(JSON.parse(text))).toEqual(mergeCensuses(searcher.census(0, 5), searcher.census(76)));
  });

  test.each([
    [{ format: "other" }, /not a census/],
    [{ version: 2 }, /later version/],
    [{ soups: 41 }, /ranges do not add up/],
    [
      {
        ranges: [
          [20, 40],
          [0, 20],
        ],
      },
      /out of order/,
    ],
    [{ census: { ...whole.census, xs4_33: 1 } }, /counts do not add up/],
    [{ census: { "<b>": 1 } }, /not valid/],
    [{ samples: {} }, /has no sample/],
    [{ longestLived: [{ soup: 40, generations: 1 }] }, /mentions soup 40/],
  ])("is refused when damaged: %#", (damage, message) => {
    expect(() => restoreCensus({ ...storeCensus(whole), ...damage })).toThrow(refusal("bad-census", message));
  });
});

test("the log is apgsearch's", () => {
  const log = readFileSync(new URL("fixtures/apgsearch-log.txt", import.meta.url), "utf8");
  expect(formatCensusLog(whole, /@VERSION (.*)/.exec(log)[1])).toBe(log);
  const ruleLine = (rule) => formatCensusLog(new SoupSearcher({ root: "", rule: parseRule(rule) }).census(0, 0));
  expect(ruleLine("345/2/4")).toContain("@RULE g4b2s345\n");
  expect(ruleLine("B2-a/S12")).toContain("@RULE b2-as12\n");
});
