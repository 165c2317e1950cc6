// Runs bgolly, and compares what it saves with a pattern of ours.
// It uses the built library, whose inner loops run much faster than the source does under the test runner.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseRule, readPattern, Universe } from "parlour/life";
import { expect } from "vitest";
import { decodeText } from "../../src/core/text.ts";
import { GOLLY_5, runBgolly } from "./launcher.ts";

export const DEBIAN_GOLLY = "/usr/share/golly";
export const PATTERNS = join(GOLLY_5 ?? DEBIAN_GOLLY, "Patterns");
export const RULES = join(GOLLY_5 ?? DEBIAN_GOLLY, "Rules");

export function ruleFilesIn(folder) {
  return (name) =>
    existsSync(join(folder, `${name}.rule`)) ? decodeText(readFileSync(join(folder, `${name}.rule`))) : undefined;
}

/** bgolly never chooses its own algorithm. */
export function algorithmFor(rule) {
  if (/^R\d+,/.test(rule.name)) return "Larger than Life";
  if (/^(JvN29|Nobili32|Hutton32)\b/.test(rule.name)) return "JvN";
  if (GOLLY_5 && !rule.source && /(History|Super|Investigator)\b/.test(rule.name)) return "Super";
  if (!/^(B\d*[^/]*\/S|MAP|W\d|[^/]*\/[^/]*\/\d)/.test(rule.name)) return "RuleLoader";
  if (rule.states > 2) return "Generations";
  return rule.background === "alternating" ? "QuickLife" : "HashLife";
}

/**
 * What bgolly makes of a file at a generation: the population that it prints, and the pattern that it saves. Only a
 * macrocell has a position, and two of its algorithms cannot save one.
 */
export async function bgolly(file, rule, generation, { folder, rules = RULES, step = generation }) {
  const algorithm = algorithmFor(rule);
  const isPlaced = algorithm !== "QuickLife" && algorithm !== "Larger than Life";
  const output = join(folder, `golly-${generation}.${isPlaced ? "mc" : "rle"}`);
  // The hashing algorithms go several times faster when left to jump by powers of two.
  const stepping = step > 0n && !rule.grid && !isPlaced ? ["-i", String(step)] : [];
  const args = [
    "-a",
    algorithm,
    "-s",
    `${rules}/`,
    "-M",
    "1000",
    "-m",
    String(generation),
    ...stepping,
    "-o",
    output,
    file,
  ];
  const stdout = await runBgolly(args);
  const [, reached, population] = [...stdout.replaceAll(",", "").matchAll(/^(\d+): (\d+)$/gm)].at(-1);
  expect(BigInt(reached)).toBe(generation);

  const saved = readFileSync(output, "latin1");
  const [, ruleName] = /(?:^#R|rule =) (\S+)/m.exec(saved);
  // The cells are read under a rule with no grid, which could otherwise hide one that is out of place.
  const { pattern } = await readPattern(
    Buffer.from(saved.replace(/(^#R|rule =) \S+/m, `$1 /2/${rule.states}`), "latin1"),
  );
  return { population: BigInt(population), pattern, isPlaced, ruleName };
}

export function expectAgreement(ours, theirs, label) {
  expect(ours.population, `${label}: population`).toBe(theirs.population);
  const free = ours.with({ rule: parseRule(`/2/${ours.rule.states}`) });
  const { left = 0n, top = 0n } = (!theirs.isPlaced && ours.bounds) || {};
  const placed = free.moved(-left, -top);
  expect(placed.bounds, `${label}: bounds`).toEqual(theirs.pattern.bounds);
  expect(placed.hasSameCells(theirs.pattern), `${label}: cells`).toBe(true);
}

/** The pattern at each of some numbers of generations on, in rising order. */
export function runOn(engine, pattern, ...counts) {
  const universe = new Universe(pattern, { engine });
  try {
    return counts.map((count) => {
      universe.advance(pattern.generation + count - universe.generation);
      return universe.snapshot();
    });
  } finally {
    universe.dispose();
  }
}
