// Programs written against a release keep working, and what users stored with it still opens.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { commandSurface } from "./support/command-tree.ts";
import { readersProject } from "./support/examples.ts";
import { commandBreaks, libraryBreaks } from "./support/released-surface.ts";

const released = (name) => readFileSync(`test/fixtures/surface-1.0/${name}.txt`, "utf8");

describe("1.0's surface is still there", () => {
  test.each(["life", "bowling", "beats", "invaders"])("in parlour/%s", (engine) => {
    expect(libraryBreaks(readersProject(), engine, released(engine))).toEqual([]);
  });

  test("in the command", async () => {
    expect(commandBreaks(await commandSurface(), released("command"))).toEqual([]);
  });
});

describe("these checks notice", () => {
  test("a lost export, field, choice and method, and another parameter", () => {
    const promised = [
      "function gone(): void;",
      "interface Bounds { readonly depth: bigint }",
      'type Turn = "inside-out";',
      "class Universe { rewind(): void }",
      "function parseRule(text: number): unknown;",
    ];
    const [errors] = libraryBreaks(readersProject(), "life", promised.join("\n\n"));
    for (const word of ["'gone'", "depth", "inside-out", "rewind", "(text: number)"]) expect(errors).toContain(word);
  });

  test.each([
    ["go\n  <file>\n  [more]\n  --by <n>  (a|b|c)  (default a)\n  --new", 0],
    ["go\n  <file>", 1],
    ["go\n  <file>\n  --by <n>  (a)  (default a)", 1],
    ["go\n  <file>\n  --by <n>  (a|b)  (default b)", 1],
    ["go\n  <file>\n  <more>\n  --by <n>  (a|b)  (default a)", 1],
    ["stop", 1],
  ])("that the command %j has %i breaks", (today, breaks) => {
    expect(commandBreaks(today, "go\n  <file>\n  --by <n>  (a|b)  (default a)")).toHaveLength(breaks);
  });
});

describe("the samples of stored formats", () => {
  const lines = readFileSync("test/fixtures/pinned.sha256", "utf8").trim().split("\n");
  const pinned = new Map(lines.map((line) => line.split("  ").reverse()));

  test("are as they were first written", () => {
    const hashOf = (file) => createHash("sha256").update(readFileSync(file)).digest("hex");
    expect([...pinned].filter(([file, hash]) => hashOf(file) !== hash).map(([file]) => file)).toEqual([]);
  });

  test("are all pinned: add one with `sha256sum FILE >> test/fixtures/pinned.sha256`", () => {
    const files = ["src", "test", "conformance"].flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file.replaceAll("\\", "/")}`),
    );
    const samples = files.filter((file) => /\/fixtures\/.*-(v\d+|\d+\.\d+)\b.*\.[a-z]\w*$/.test(file));
    expect(samples.length).toBeGreaterThan(30);
    expect(samples.filter((file) => !pinned.has(file))).toEqual([]);
  });
});
