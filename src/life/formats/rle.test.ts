import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parsePattern } from "./read.ts";
import { cellsOf, codesOf, cornerOf, FADE, GLIDER, refusalOf } from "./testing/reading.ts";

describe("quirks", () => {
  test.each([
    ["a full header", "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!"],
    ["no header", "bo$2bo$3o!"],
    ["no header and no end", "bo$2bo$3o"],
    ["comments and no header", "#N Glider\nbo$2bo$3o!"],
    ["no spaces", "x=3,y=3,rule=b3/s23\nbo$2bo$3o!"],
    ["no rule", "x = 3, y = 3\nbo$2bo$3o!"],
    ["a wrong size", "x = 0, y = 0\nbo$2bo$3o!"],
    ["a comma after the rule", "x = 3, y = 3, rule = Life,\nbo$2bo$3o!"],
    ["no end", "x = 3, y = 3\nbo$2bo$3o\n"],
    ["repeated tags and dead runs", "x = 3, y = 3\nbob$bbo111b$ooo$$!"],
    ["multi-state tags", "x = 3, y = 3\n.A$2.A$3A!"],
    ["x, y and z", "x = 3, y = 3\nbx$2by$zxz!"],
    ["a leading zero", "x = 3, y = 3\nbo$02bo$003o!"],
    ["blank and indented lines", "\n\n  x = 3, y = 3\n\n\tbo$ 2bo$\n\n 3o! \n"],
    ["CRLF", "#C a\r\nx = 3, y = 3\r\nbo$2bo$\r\n3o!\r\n"],
    ["lone CR", "#C a\rx = 3, y = 3\rbo$2bo$\r3o!\r"],
    ["a byte-order mark", "\uFEFFx = 3, y = 3\nbo$2bo$3o!"],
    ["text after the end", "x = 3, y = 3\nbo$2bo$3o! found 1970\n3o$oops"],
    ["a comment among the cells", "x = 3, y = 3\nbo$\n#C 9o!\n2bo$3o!"],
    ["one line", "x = 3, y = 3, rule = B3/S23 bo$2bo$3o!"],
    ["one line and no rule", "x = 3, y = 3 bo$2bo$3o!"],
    ["capitals", "X = 3, Y = 3, RULE = B3/S23\nBO$2BO$3O!"],
  ])("%s", (_, text) => {
    expect(cellsOf(text)).toEqual(GLIDER);
    expect(parsePattern(text)).toMatchObject({ format: "rle", warnings: [], pattern: { rule: { name: "B3/S23" } } });
  });

  test("a count holds across a line ending", () => {
    expect(parsePattern("x = 12, y = 1\n1\r\n  2\no!")).toMatchObject({ pattern: { population: 12n }, warnings: [] });
  });

  test("a count holds across a space, with a warning", () => {
    const read = parsePattern("x = 3, y = 1\n3 o!");
    expect([read.pattern.population, codesOf(read)]).toEqual([3n, ["space-after-count"]]);
  });

  test("an empty pattern", () => {
    expect(parsePattern("x = 0, y = 0\n!").pattern.bounds).toBeNull();
  });

  test.each([
    ["x = 3, y = 3\nbo$2bo", "cut-short"],
    ["x = 3, y = 3\nbo$2bo$o2", "cut-short"],
    ["x = 1, y = 1\no!\nx = 2, y = 1\n2o!", "more-patterns"],
    ["Look at this:\nx = 1, y = 1\no!", "text-ignored"],
    ["x = 1, y = 1, rule = B3/S23 by me\no!", "text-ignored"],
    ["x = 9, y = 1, rule = B3/S23:P5,5\n9o!", "cells-lost"],
  ])("%j warns of %s", (text, code) => {
    expect(codesOf(parsePattern(text))).toEqual([code]);
  });
});

test("states go from A to yO", () => {
  const states = cellsOf("x = 6, y = 1, rule = /2/256\nAXpAqA.2yO!");
  expect(states).toEqual(["0,0=1", "1,0=24", "2,0=25", "3,0=49", "5,0=255", "6,0=255"]);
});

test("runs of any length, broken anywhere, set the cells that they spell", () => {
  const length = fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 120 }));
  const items = fc.array(fc.tuple(length, fc.constantFrom(..."bbboooo.AB$")), { maxLength: 150, size: "max" });
  const spelt = fc.property(items, fc.integer({ min: 1, max: 80 }), (runs, width) => {
    const body = runs.map(([count, tag]) => (count === 1 ? tag : count + tag)).join("");
    const rows = runs
      .map(([count, tag]) => tag.repeat(count))
      .join("")
      .split("$");
    const stateOf = { o: 1, A: 1, B: 2 };
    const cells = rows.flatMap((row, y) =>
      [...row].flatMap((tag, x) => (stateOf[tag] ? `${x},${y}=${stateOf[tag]}` : [])),
    );
    const wrapped = body.replace(new RegExp(`.{${width}}`, "g"), "$&\n");
    expect(cellsOf(`x = 0, y = 0, rule = /2/3\n${wrapped}!`)).toEqual(cells);
  });
  fc.assert(spelt, { seed: 1970 });
});

test("cells can be further apart than 2^32", () => {
  expect(cellsOf("o1073741822b3o5000000000b2o9000000000$o!").slice(2)).toEqual([
    "1073741824,0=1",
    "1073741825,0=1",
    "6073741826,0=1",
    "6073741827,0=1",
    "0,9000000000=1",
  ]);
});

describe("the header", () => {
  test("gives the name, the author and the comments", () => {
    const text = "#N Glider\n#O Guy\n#C [[ ZOOM 4 ]]\n#C\n#c  two\n#D three\n#four\nx = 1, y = 1\no!\n#C five\nsix";
    const comments = ["[[ ZOOM 4 ]]", "", " two", "three", "four", "five", "six"];
    expect(parsePattern(text).pattern).toMatchObject({ name: "Glider", author: "Guy", comments });
  });

  test("gives a position and a generation of any size", () => {
    const { pattern } = parsePattern(`#CXRLE Pos=-${10n ** 30n},7 Gen=3480106827776\nx = 2, y = 1\nbo!`);
    expect(pattern).toMatchObject({ generation: 3480106827776n, bounds: { left: 1n - 10n ** 30n, top: 7n } });
  });

  test("ignores #CXRLE below a comment, and says so", () => {
    const read = parsePattern("#C hello\n#CXRLE Pos=5,5 Gen=3\nx = 1, y = 1\no!");
    expect([read.pattern.bounds.left, read.pattern.generation, codesOf(read)]).toEqual([0n, 0n, ["late-position"]]);
  });

  test.each([
    ["#P 5 -6\nx = 1, y = 1\no!", [5, -6]],
    ["#R -2 3\nx = 1, y = 1\no!", [-2, 3]],
    ["x = 3, y = 2, rule = B3/S23:T30,20\n3o!", [-1, -1]],
    ["x = 0, y = 0, rule = B3/S23:T30,21\n3o!", [-15, -10]],
    ["x = 2, y = 9, rule = B3/S23:P5,5\n2o!", [-2, -2]],
    ["x = 2, y = 1, rule = B3/S23:P0,5\n2o!", [-1, 0]],
    ["#CXRLE Pos=0,0\nx = 3, y = 2, rule = B3/S23:T30,20\n3o!", [0, 0]],
  ])("%j starts at %j", (text, corner) => {
    expect(cornerOf(text)).toEqual(corner);
  });

  test.each([
    ["#r 23/36\nx = 1, y = 1", "B36/S23"],
    ["#R B2/S\nx = 1, y = 1", "B2/S"],
    ["#R not a rule\nx = 1, y = 1, rule = HighLife", "B36/S23"],
    ["x = 1, y = 1, rule = Day & Night", "B3678/S34678"],
    ["x = 1, y = 1, rule = R5,C0,M1,S34..58,B34..45,NM:T30,20,", "R5,C0,M1,S34..58,B34..45,NM:T30,20"],
  ])("%j names %s", (header, rule) => {
    expect(parsePattern(`${header}\no!`).pattern.rule.name).toBe(rule);
  });
});

describe("a rule file", () => {
  const pattern = "x = 2, y = 1, rule = Fade\nAB!\n";

  test.each([
    ["below the cells", `${pattern}\n${FADE}`],
    ["with marks in its description", pattern + FADE.replace("\n", "\nSee `this` in [code] tags.\n")],
    ["inside a fence", `Try:\n\`\`\`\n${pattern}${FADE}\`\`\`\nBye.`],
    ["above the header", `${FADE}\n${pattern}`],
    ["that the header does not name", `x = 2, y = 1\nAB!\n${FADE}`],
  ])("%s is used", (_, text) => {
    const read = parsePattern(text, { ruleFiles: (name) => (name === "Fade" ? "@RULE Fade\nbroken" : undefined) });
    expect(read).toMatchObject({ pattern: { rule: { name: "Fade", states: 3 }, comments: [] }, warnings: [] });
    expect(cellsOf(text)).toEqual(["0,0=1", "1,0=2"]);
  });

  test("can come from the caller", () => {
    expect(cellsOf(pattern, { ruleFiles: (name) => (name === "Fade" ? FADE : undefined) })).toEqual(["0,0=1", "1,0=2"]);
  });
});

test.each([
  ["x = 3, y = 3\r\nbo$2bo$\r\n3o?!", { code: "bad-pattern", line: 3, column: 3 }],
  ["x = 3, y = 3\nbo$0o!", { code: "bad-pattern", line: 2, column: 4 }],
  ["x = 3, y = 3\n", { code: "bad-pattern" }],
  ["x = 3\nbo!", { code: "bad-pattern", line: 1 }],
  ["x = 3, y = 3, rul = B36/S23\nbo!", { code: "bad-pattern", line: 1 }],
  ["#CXRLE Pos=1.5,2\nx = 1, y = 1\no!", { code: "bad-pattern", line: 1 }],
  ["#C\nx = 3, y = 1, rule = Nonesuch\n3o!", { code: "unknown-rule", line: 2 }],
  ["x = 3, y = 1, rule = Critters\n3A!", { code: "unsupported-rule", line: 1 }],
  ["x = 3, y = 1\n2AC!", { code: "bad-state", line: 2, column: 3 }],
  ["x = 3, y = 1, rule = /2/256\nyP!", { code: "bad-state", line: 2 }],
  [`x = 1, y = 1\n${"9".repeat(400)}o!`, { code: "limit-exceeded", line: 2 }],
  ["x = 1, y = 1\n999999999999o!", { code: "limit-exceeded", line: 2 }],
  [`#CXRLE Gen=${"9".repeat(1001)}\no!`, { code: "limit-exceeded", line: 1 }],
])("refusal %#", (text, problem) => {
  expect(refusalOf(text)).toMatchObject(problem);
});

test("an older program's numbers in the header do not hide the rule", () => {
  const { pattern, warnings } = parsePattern("x = 3, y = 3, h = -4, v = 2, rule = B36/S23\nbo$2bo$3o!");
  expect([pattern.population, pattern.rule.name]).toEqual([5n, "B36/S23"]);
  expect(warnings.map(({ code }) => code)).toEqual(["text-ignored"]);
});
