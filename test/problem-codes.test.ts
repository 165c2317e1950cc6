import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { PROBLEMS as ARCADE } from "../src/arcade/problem-codes.ts";
import { PROBLEMS as BEATS } from "../src/beats/problem-codes.ts";
import { PROBLEMS as BOWLING } from "../src/bowling/problem-codes.ts";
import { COMMON_PROBLEMS, SHEET_PROBLEMS } from "../src/core/problem-codes.ts";
import { PROBLEMS as LIFE } from "../src/life/problem-codes.ts";

const RELEASED = JSON.parse(readFileSync(new URL("fixtures/problem-codes-1.0.json", import.meta.url), "utf8"));

function sourceOf(...folders) {
  return folders
    .flatMap((folder) => readdirSync(`src/${folder}`, { recursive: true }).map((file) => `src/${folder}/${file}`))
    .filter((file) => file.endsWith(".ts") && !/\.test\.|testing|generated|problem-codes/.test(file))
    .map((file) => readFileSync(file, "utf8"))
    .join("\n");
}

/** The words that are given as a `code`, or as the first argument of something that reports a problem. */
function codesIn(source) {
  const uses = /(?:\bcode(?::| =) [^;,\n{}]*|\b(?:ParlourError|refusal|warn|warnings\.add)\(\s*"[^"]*")/g;
  const words = [...source.matchAll(uses)].flatMap(
    ([use]) => use.match(/(?<=(?:[(?:]|[^=]=)\s*")[a-z][a-z0-9-]*(?=")/g) ?? [],
  );
  return [...new Set(words)];
}

describe.each([
  ["core", ["core"], { ...COMMON_PROBLEMS, ...SHEET_PROBLEMS }],
  ["life", ["life"], LIFE],
  ["bowling", ["bowling"], BOWLING],
  ["beats", ["beats"], BEATS],
  ["arcade", ["arcade", "invaders", "asteroids"], ARCADE],
])("the problem codes of %s", (name, folders, listed) => {
  test("list every code that the source gives", () => {
    const given = codesIn(sourceOf(...folders));
    expect(given.length).toBeGreaterThan(5);
    expect(given.filter((code) => !(code in listed))).toEqual([]);
  });

  test("list nothing that the source never gives", () => {
    const source = sourceOf("core", ...folders, ...(name === "core" ? ["bowling"] : []));
    expect(Object.keys(listed).filter((code) => !source.includes(`"${code}"`))).toEqual([]);
  });

  test("keep every code of 1.0", () => {
    expect(RELEASED[name].filter((code) => !(code in listed))).toEqual([]);
  });
});
