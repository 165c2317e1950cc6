// Every pattern that comes with Golly, but for its archives, its scripts and those under the JvN rules.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseRule, readPattern, writePattern } from "../../src/life/index.ts";
import { scratchFolder } from "../../test/support/command.ts";
import { outsideData } from "../outside-data.ts";
import { algorithmFor, bgolly, expectAgreement, PATTERNS, RULES, ruleFilesIn, runOn } from "./golly.ts";

const ruleFiles = ruleFilesIn(RULES);
const listing = readFileSync(outsideData("life/golly-collection.tsv"), "utf8").trim().split("\n").slice(1);
const entries = listing
  .map((line) => line.split("\t"))
  .map(([path, format, rule, family]) => ({ path, format, rule, family }));
const patterns = entries.filter(({ family }) => !["archive", "script", "JvN"].includes(family));

const [ODD, EVEN] = [37n, 150n];
/** Past this, only the engine that `auto` chooses has to run a pattern. */
const MOST_CELLS_ON_EVERY_ENGINE = 200_000n;

const open = (path) => readPattern(readFileSync(join(PATTERNS, path)), { ruleFiles });

test("the collection has 323 patterns", () => {
  expect(patterns).toHaveLength(323);
});

describe("agrees with bgolly at generation 0, an odd one and an even one", () => {
  test.each(patterns)("$path", async ({ path, rule: listedRule }) => {
    const folder = scratchFolder();
    const { pattern, warnings } = await open(path);
    const { rule, generation } = pattern;
    expect(warnings.filter(({ code }) => code !== "more-patterns")).toEqual([]);
    const running = [0n, ODD, EVEN].map((step) =>
      bgolly(join(PATTERNS, path), rule, generation + step, { folder, step }),
    );
    const engines = pattern.population > MOST_CELLS_ON_EVERY_ENGINE ? ["auto"] : ["auto", "tiles", "hashlife"];
    const [start, odd, even] = await Promise.all(running);

    expect([listedRule || "Life", start.ruleName].map((name) => parseRule(name, { ruleFiles }).name)).toEqual([
      rule.name,
      rule.name,
    ]);
    expectAgreement(pattern, start, "at the start");
    for (const engine of engines) {
      const [ourOdd, ourEven] = runOn(engine, pattern, ODD, EVEN);
      expectAgreement(ourOdd, odd, `${engine}, odd`);
      expectAgreement(ourEven, even, `${engine}, even`);
    }
  });
});

describe("bgolly reads back what we write of", () => {
  test.each(patterns)("$path", async ({ path }) => {
    const { pattern } = await open(path);
    const readsTrees = !["QuickLife", "Larger than Life"].includes(algorithmFor(pattern.rule));
    const isListable =
      pattern.population < 2_000_000n &&
      pattern.bounds.right - pattern.bounds.left < 2n ** 30n &&
      pattern.bounds.bottom - pattern.bounds.top < 2n ** 30n;
    const formats = [isListable && "rle", readsTrees && "macrocell"].filter(Boolean);
    expect(formats).not.toEqual([]);
    const readBack = async (format, folder) => {
      writeFileSync(join(folder, "ours"), (await writePattern(pattern, format)).bytes);
      expectAgreement(
        pattern,
        await bgolly(join(folder, "ours"), pattern.rule, pattern.generation, { folder, step: 0n }),
        format,
      );
    };
    await Promise.all(formats.map((format) => readBack(format, scratchFolder())));
  });
});

describe("the tile engine agrees with bgolly after a long run of", () => {
  const classics = patterns.filter(
    ({ path, format }) => /^Life\/(Methuselahs|Guns|Breeders)\//.test(path) && /^rle/.test(format),
  );

  test.each(classics)("$path", async ({ path }) => {
    const { pattern } = await open(path);
    const step = 1001n;
    const theirs = bgolly(join(PATTERNS, path), pattern.rule, pattern.generation + step, {
      folder: scratchFolder(),
      step,
    });
    expectAgreement(runOn("tiles", pattern, step)[0], await theirs, "tiles");
  });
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
