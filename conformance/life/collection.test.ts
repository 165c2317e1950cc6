// Every pattern that comes with Golly, but for its archives, its scripts and those under the JvN rules.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseRule, readPattern, writePattern } from "parlour/life";
import { beforeAll, describe, expect, test } from "vitest";
import { scratchFolder } from "../../test/support/command.ts";
import { outsideData } from "../outside-data.ts";
import { algorithmFor, bgolly, expectAgreement, PATTERNS, RULES, ruleFilesIn, runOn } from "./golly.ts";

const ruleFiles = ruleFilesIn(RULES);
const listing = readFileSync(outsideData("life/golly-collection.tsv"), "utf8").trim().split("\n").slice(1);
const entries = listing
  .map((line) => line.split("\t"))
  .map(([path, format, rule, family]) => ({ path, format, rule, family }));
const patterns = entries.filter(({ family }) => !["archive", "script", "JvN"].includes(family));

const [ODD, EVEN, LONG_RUN] = [37n, 150n, 1001n];
/** Past this, only the engine that `auto` chooses has to run a pattern. */
const MOST_CELLS_ON_EVERY_ENGINE = 200_000n;

const open = (path) => readPattern(readFileSync(join(PATTERNS, path)), { ruleFiles });

/** Some rule tables are slow to compile, and many patterns share one. */
const canonicalNames = new Map();
function canonicalName(name) {
  if (!canonicalNames.has(name)) canonicalNames.set(name, parseRule(name, { ruleFiles }).name);
  return canonicalNames.get(name);
}

test("the collection has 323 patterns", () => {
  expect(patterns).toHaveLength(323);
});

describe.each(patterns)("$path", ({ path, format, rule: listedRule }) => {
  let [pattern, warnings] = [undefined, []];
  const inGolly = (step, folder, file = join(PATTERNS, path)) =>
    bgolly(file, pattern.rule, pattern.generation + step, { folder, step });

  beforeAll(async () => {
    ({ pattern, warnings } = await open(path));
    return () => {
      pattern = undefined;
    };
  });

  test("agrees with bgolly at generation 0, an odd one and an even one", async () => {
    const folder = scratchFolder();
    expect(warnings.filter(({ code }) => code !== "more-patterns")).toEqual([]);
    const [start, odd, even] = await Promise.all([0n, ODD, EVEN].map((step) => inGolly(step, folder)));

    expect([listedRule || "Life", start.ruleName].map(canonicalName)).toEqual([pattern.rule.name, pattern.rule.name]);
    expectAgreement(pattern, start, "at the start");
    for (const engine of pattern.population > MOST_CELLS_ON_EVERY_ENGINE ? ["auto"] : ["auto", "tiles", "hashlife"]) {
      const [ourOdd, ourEven] = runOn(engine, pattern, ODD, EVEN);
      expectAgreement(ourOdd, odd, `${engine}, odd`);
      expectAgreement(ourEven, even, `${engine}, even`);
    }
  });

  test("is read back by bgolly as we write it", async () => {
    const readsTrees = !["QuickLife", "Larger than Life"].includes(algorithmFor(pattern.rule));
    const { left, top, right, bottom } = pattern.bounds;
    const isListable = pattern.population < 2_000_000n && right - left < 2n ** 30n && bottom - top < 2n ** 30n;
    const formats = [isListable && "rle", readsTrees && "macrocell"].filter(Boolean);
    expect(formats).not.toEqual([]);
    const readBack = async (written, folder) => {
      writeFileSync(join(folder, "ours"), (await writePattern(pattern, written)).bytes);
      expectAgreement(pattern, await inGolly(0n, folder, join(folder, "ours")), written);
    };
    await Promise.all(formats.map((written) => readBack(written, scratchFolder())));
  });

  if (/^Life\/(Methuselahs|Guns|Breeders)\//.test(path) && /^rle/.test(format)) {
    test("agrees with bgolly after a long run on tiles", async () => {
      const theirs = await inGolly(LONG_RUN, scratchFolder());
      expectAgreement(runOn("tiles", pattern, LONG_RUN)[0], theirs, "tiles");
    });
  }
});

test.each(entries.filter(({ family }) => family === "JvN"))(
  "$path is refused by its rule's name",
  async ({ path, rule }) => {
    await expect(open(path)).rejects.toMatchObject({
      code: "unsupported-rule",
      message: expect.stringContaining(rule),
    });
  },
);
