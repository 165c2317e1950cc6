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
