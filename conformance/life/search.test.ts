import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { formatCensusLog, identify, parseRule, SoupSearcher, soupSymmetries } from "parlour/life";
import { expect, test } from "vitest";
import { scratchFolder } from "../../test/support/command.ts";

const { APGSEARCH } = process.env;
if (!APGSEARCH) console.warn("Skipping apgsearch: set APGSEARCH to its program, built for b3s23 and C1.");

// In soup 4,901 apgsearch counts a glider that Golly shows is not there in the end.
test.skipIf(!APGSEARCH)("four thousand soups give apgsearch's own log", () => {
  const cwd = scratchFolder();
  execFileSync(resolve(APGSEARCH), ["-s", "parlour", "-n", "4000", "-t", "1"], { cwd, stdio: "ignore" });
  const log = readFileSync(join(cwd, readdirSync(cwd)[0]), "utf8");
  expect(formatCensusLog(new SoupSearcher({ root: "parlour" }).census(0, 4000), /@VERSION (.*)/.exec(log)[1])).toBe(
    log,
  );
});

test.each([
  ...soupSymmetries().map((symmetry) => ["B3/S23", symmetry, 8]),
  ...["B36/S125", "B3678/S34678", "B2-a/S12", "B3/S2-i34q", "B2/S34H", "B01245/S0125", "B3/S23|B3/S13"].map((rule) => [
    rule,
    "C1",
    40,
  ]),
])("the fast path agrees with identify under %s, %s", (rule, symmetry, soups) => {
  const searcher = new SoupSearcher({ root: "conformance", rule: parseRule(rule), symmetry });
  for (let soup = 0; soup < soups; soup++) {
    expect(searcher.census(soup).census, `soup ${soup}`).toEqual(identify(searcher.soup(soup)).census);
  }
});

const searcherOf = (rule, symmetry = "C1") => new SoupSearcher({ root: "parlour", rule: parseRule(rule), symmetry });

test("a switch engine has apgsearch's ash, but for the blocks that it keeps laying", () => {
  const { xs4_33, ...rest } = searcherOf("Life").census(20752).census;
  expect(rest).toEqual({
    ...{ yl144_1_16_afb5f3db909e60548f086e22ee3353ac: 1, xp2_7: 67, xs6_696: 38, xq4_153: 20, xs5_253: 10 },
    ...{ xs7_2596: 7, xs4_252: 3, xs6_356: 2, xs8_6996: 2 },
  });
});

test("a soup that starts large is not taken to have exploded", () => {
  const searcher = searcherOf("B/S45678", "iiiD8_4");
  expect(searcher.soup(0).population).toBeGreaterThan(30_000n);
  expect(Object.keys(searcher.census(0).census).filter((code) => !/^(xs|ov_s)/.test(code))).toEqual([]);
});

test("chaos on a torus is given up", () => {
  expect(searcherOf("B34/S34:T16,16").census(0).census).toEqual({ PATHOLOGICAL: 1 });
});

test("a replicator gets the code that apgsearch gives it", () => {
  expect(searcherOf("B36/S23").census(873).census.zz_LINEAR).toBe(1);
});
