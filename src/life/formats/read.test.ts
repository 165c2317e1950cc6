import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { assertSurvives, damagedBytes, damagedText } from "../../core/testing/damage.ts";
import { parseRule } from "../rules/parse.ts";
import { listed } from "../testing/oracle.ts";
import { changeRule } from "./change-rule.ts";
import { parseGenerations } from "./generations.ts";
import { parsePattern, readPattern } from "./read.ts";
import { bytesOf, cellsOf, codesOf, cornerOf, FADE, GLIDER, problemOf, refusalOf } from "./testing/reading.ts";

const RLE = "#N Zoë’s glider\n#C Put it in [code] tags or `ticks`.\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!";
const GLIDERS = [
  RLE,
  "bo$2bo$3o!",
  "!Name: Glider\n.O\n..O\nOOO",
  ".O.\n..O\nOOO",
  "#Life 1.05\n#D Glider\n#P 0 0\n.*\n..*\n***",
  "#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2",
  "[M2] (golly)\n#R B3/S23\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2",
  "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#L .A$2.A$3A",
];

describe("a paste", () => {
  test.each([
    ["indentation", (text) => text.replace(/^/gm, "    ")],
    ["no-break spaces", (text) => text.replace(/^/gm, "\u00A0\u00A0")],
    ["quoting", (text) => text.replace(/^/gm, "> > ")],
    ["a fence", (text) => `\`\`\`rle\n${text}\n\`\`\`\n`],
    ["a tilde fence", (text) => `~~~\r\n${text}\r\n~~~\r\n`],
    ["a closing fence alone", (text) => `${text}\n\`\`\``],
    ["a page of Markdown", (text) => `# Found it\n\nRun \`this\`!\n\n\`\`\`\n${text}\n\`\`\`\n\nBye.`],
    ["forum tags", (text) => `[code]${text}[/code]`],
    ["a whole post", (text) => `[quote="bo"]NO![/quote]Wow! See [CODE]\n${text}\n[/CODE] and reply.`],
    ["a copied code box", (text) => `Code: Select all\n${text}`],
    ["HTML", (text) => `<pre class="life"><code>${text}</code></pre>`],
  ])("with %s is read as the file would be", (_, wrap) => {
    for (const text of GLIDERS) {
      const [clean, pasted] = [parsePattern(text), parsePattern(wrap(text))];
      expect(listed(pasted.pattern), text).toEqual(GLIDER);
      expect({ ...pasted, pattern: pasted.pattern.comments }).toEqual({ ...clean, pattern: clean.pattern.comments });
    }
  });

  test.each(["My best find", "GLIDER", "1970"])("may have the title %j above a header", (title) => {
    for (const text of GLIDERS.filter((glider) => /^[#![]/.test(glider))) {
      const read = parsePattern(`${title}\n\n${text}`);
      expect([listed(read.pattern), codesOf(read)], text).toEqual([GLIDER, ["text-ignored"]]);
    }
  });

  test("keeps its lines and columns", () => {
    expect(refusalOf("See:\n```\n  x = 1, y = 1\n  o?!\n```")).toMatchObject({ line: 4, column: 4 });
  });
});

test.each([
  ["", 1],
  ["#C only\n#C comments", 1],
  ["\n\nDear Bob,\nThanks.", 3],
  ["boo", 1],
  ["NO!", 1],
  ["1,2,3\n4,5,6", 1],
  ["2024", 1],
  ['{ "x": 1 }', 1],
  ["#!/bin/sh\necho $HOME", 2],
  ["...\nand so on", 2],
  ["x = 5\nprint(x)", 1],
  ["PK\x03\x04\x14\0", 1],
  ["3D version=1 size=9\nx=1 y=1 z=1 rule=3D5..7/6\no!", 1],
  [FADE, 1],
])("%j is refused at line %i", (text, line) => {
  expect(refusalOf(text).line).toBe(line);
});

test.each([
  ["comments", `${"#\n".repeat(100_001)}o$o!`],
  ["lines", `!${"\n".repeat(4_000_001)}O`],
  ["one line", `#${"a".repeat(2 ** 22)}\no$o!`],
  ["an apgcode", `xp2_${"7".repeat(100_000)}`],
])("the limit on %s is named", (_, text) => {
  expect(refusalOf(text).code).toBe("limit-exceeded");
});

describe("bytes", () => {
  const utf16 = Buffer.from(`\uFEFF${RLE}`, "utf16le");

  test.each([
    ["UTF-8 with a mark", bytesOf(`\uFEFF${RLE}`)],
    ["UTF-16", utf16],
    ["UTF-16 with no mark", utf16.subarray(2)],
    ["big-endian UTF-16", Buffer.from(utf16).swap16()],
    ["Windows-1252", Buffer.from(RLE.replace("’", "\x92"), "latin1")],
    ["gzip", gzipSync(RLE)],
    ["gzip of UTF-16", gzipSync(utf16)],
    ["gzip in members", Buffer.concat([RLE.slice(0, -5), "", RLE.slice(-5)].map((part) => gzipSync(part)))],
  ])("in %s", async (_, bytes) => {
    const { pattern } = await readPattern(bytes);
    expect([pattern.name, listed(pattern)]).toEqual(["Zoë’s glider", GLIDER]);
  });

  test("a gzip that is cut short or altered is refused", async () => {
    const stored = gzipSync(RLE, { level: 0 });
    const altered = Buffer.from(stored.toString("latin1").replace("3o!", "4o!"), "latin1");
    for (const bytes of [
      altered,
      ...Array.from({ length: stored.length - 2 }, (_, cut) => stored.subarray(0, cut + 2)),
    ]) {
      await expect(readPattern(bytes)).rejects.toMatchObject({ code: "bad-gzip" });
    }
  });

  test("bytes inside a gzip that look like the start of another member do not end it", async () => {
    const { pattern } = await readPattern(
      gzipSync(Buffer.from(`#C ${"a".repeat(70)}\x1f\x8b\x08\x01\n3o!`, "latin1"), { level: 0 }),
    );
    expect(pattern.population).toBe(3n);
  });

  test("a small gzip of a huge file is refused", async () => {
    const bomb = Buffer.concat(Array(300).fill(gzipSync(Buffer.alloc(2 ** 24, "b"))));
    await expect(readPattern(bomb)).rejects.toMatchObject({ code: "limit-exceeded" });
  });
});

describe("another rule", () => {
  test("stands in for one that is unknown or missing", () => {
    expect(cellsOf("x = 2, y = 1, rule = JvN29\nAC!", { rule: "WireWorld" })).toEqual(["0,0=1", "1,0=3"]);
    expect(cellsOf("A.C$B!", { rule: "WireWorld" })).toEqual(["0,0=1", "2,0=3", "0,1=2"]);
  });

  test("lowers the states that it lacks, or keeps the live cells of a history", () => {
    expect(cellsOf("x = 2, y = 1, rule = /2/9\nAH!", { rule: "/2/3" })).toEqual(["0,0=1", "1,0=2"]);
    const changed = changeRule(parsePattern("x = 4, y = 1, rule = LifeHistory\nABCD!").pattern, parseRule("Life"));
    expect([listed(changed.pattern), codesOf(changed)]).toEqual([["0,0=1", "2,0=1"], ["states-lost"]]);
  });

  test("with a grid moves only cells that do not fit", () => {
    const rule = "B3/S23:T10,10";
    expect(cornerOf("3o!", { rule })).toEqual([0, 0]);
    expect(cornerOf("10o!", { rule })).toEqual([-5, 0]);
    const wide = parsePattern("12o!", { rule });
    expect([wide.pattern.population, codesOf(wide)]).toEqual([10n, ["centred", "cells-lost"]]);
  });
});

describe("a number of generations", () => {
  test.each([
    ["0", 0n],
    ["1,000", 1000n],
    ["1e12", 10n ** 12n],
    ["2.50E3", 2500n],
    ["2^64", 18446744073709551616n],
    ["10^30", 10n ** 30n],
  ])("%s", (text, count) => expect(parseGenerations(text)).toBe(count));

  test.each(["", "-1", "1.5", "1,00", "1.25e1", "ten", "0x10"])("%j is refused", (text) => {
    expect(problemOf(() => parseGenerations(text)).code).toBe("bad-generations");
  });

  test.each(["1e1000", "9^999999999", "9".repeat(5000)])("too large %#", (text) => {
    expect(problemOf(() => parseGenerations(text)).code).toBe("limit-exceeded");
  });
});

test("damaged text gives a pattern or our own error", async () => {
  const others = [
    "#CXRLE Pos=-1,2 Gen=7\nx = 3, y = 2, rule = 345/2/40:T30,20\n.pA2B$12A!",
    `x = 2, y = 1, rule = Fade\nAB!\n${FADE}`,
    "[M2]\n#R WireWorld\n#G 12\n1 1 2 0 3\n2 1 0 1 1\n3 2 2 0 2\n4 3 0 0 3\n5 4 4 4 0",
    "#MCell 4\n#RULE 345/2/4\n#BOARD 20x11\n#WRAP 1\n#L 3A$C",
    "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401/b3s23",
    `[code]${RLE}[/code]`,
  ];
  await assertSurvives(damagedText(...GLIDERS, ...others), parsePattern, 3000);
  await assertSurvives(damagedText("1,000", "2^64", "2.5e12"), parseGenerations);
});

test("damaged bytes give a pattern or our own error", async () => {
  await assertSurvives(
    damagedBytes(gzipSync(RLE), Buffer.from(RLE, "utf16le"), ...GLIDERS.map(bytesOf)),
    readPattern,
    1000,
  );
});
