// Every pattern that comes with Golly, and every one inside its zips.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseRule, readPattern, writePattern } from "parlour/life";
import { beforeAll, describe, expect, test } from "vitest";
import { scratchFolder } from "../../test/support/command.ts";
import { algorithmFor, bgolly, expectAgreement, PATTERNS, RULES, ruleFilesIn, runOn } from "./golly.ts";
import { GOLLY_5 } from "./launcher.ts";

const ruleFiles = ruleFilesIn(RULES);
const IS_PATTERN = /\.(rle|mc|mcl|lif)(\.gz)?$/;
const files = readdirSync(PATTERNS, { recursive: true }).sort();
const inZip = (path) => execFileSync("unzip", ["-Z1", join(PATTERNS, path)], { encoding: "utf8" }).split("\n");
const patterns = [
  ...files.filter((path) => IS_PATTERN.test(path)).map((path) => ({ path, title: path })),
  ...files
    .filter((path) => path.endsWith(".zip"))
    .flatMap((path) => inZip(path).map((entry) => ({ path, entry, title: `${path}: ${entry}` })))
    .filter(({ entry }) => IS_PATTERN.test(entry) && !entry.startsWith("__MACOSX")),
];

const [ODD, EVEN, LONG_RUN] = [37n, 150n, 1001n];
/** Past this, only the engine that `auto` chooses has to run a pattern. */
const MOST_CELLS_ON_EVERY_ENGINE = 200_000n;

/** Some variables of Flow6.rule lack an "=" that bgolly now insists on. */
const withEqualsSigns = (rule) => rule.replace(/^(var \w+)\{/gm, "$1={");

test(`the collection is that of Golly ${GOLLY_5 ? 5 : "3.3, since GOLLY_DIR does not name Golly 5"}`, () => {
  expect(patterns.length).toBeGreaterThan(GOLLY_5 ? 545 : 335);
});

describe.each(patterns)("$title", ({ path, entry }) => {
  let [pattern, warnings] = [undefined, []];

  /** bgolly opens no zip, so `unzip` lays one out for it. */
  const original = (folder) => {
    if (!entry) return join(PATTERNS, path);
    execFileSync("unzip", ["-qjo", join(PATTERNS, path), entry, "-d", folder]);
    return join(folder, entry.split("/").at(-1));
  };
  const inGolly = (step, folder, file = original(folder)) => {
    const { name, source } = pattern.rule;
    if (source) writeFileSync(join(folder, `${name.split(":")[0]}.rule`), withEqualsSigns(source));
    return bgolly(file, pattern.rule, pattern.generation + step, {
      folder,
      step,
      rules: source ? folder : RULES,
    });
  };

  beforeAll(async () => {
    ({ pattern, warnings } = await readPattern(readFileSync(join(PATTERNS, path)), { ruleFiles, entry }));
    return () => {
      pattern = undefined;
    };
  });

  test("agrees with bgolly at generation 0, an odd one and an even one", async () => {
    expect(warnings.filter(({ code }) => !["more-patterns", "script-ignored", "late-position"].includes(code))).toEqual(
      [],
    );
    const [start, odd, even] = await Promise.all([0n, ODD, EVEN].map((step) => inGolly(step, scratchFolder())));

    expect(pattern.rule.source ? start.ruleName : parseRule(start.ruleName).name).toBe(pattern.rule.name);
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
      const { bytes } = await writePattern(pattern, written);
      writeFileSync(join(folder, "ours"), withEqualsSigns(Buffer.from(bytes).toString("latin1")), "latin1");
      expectAgreement(pattern, await inGolly(0n, folder, join(folder, "ours")), written);
    };
    await Promise.all(formats.map((written) => readBack(written, scratchFolder())));
  });

  if (/^Life\/(Methuselahs|Guns|Breeders)\//.test(path) && path.endsWith(".rle")) {
    test("agrees with bgolly after a long run on tiles", async () => {
      const theirs = await inGolly(LONG_RUN, scratchFolder());
      expectAgreement(runOn("tiles", pattern, LONG_RUN)[0], theirs, "tiles");
    });
  }
});
