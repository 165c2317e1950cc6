import { describe, expect, test } from "vitest";
import { parsePattern } from "./read.ts";
import { cellsOf, codesOf, cornerOf, GLIDER, refusalOf } from "./testing/reading.ts";

test.each([
  ["plaintext", "!Name: Glider\n!\n.O\n..O\nOOO\n"],
  ["plaintext", "!stars\n.*.\n..*\n***"],
  ["plaintext", "\n.O.\n..O\nOOO"],
  ["plaintext", ".o.\n  ..o  \n  ooo"],
  ["plaintext", "!counts\n.O\n2.O\n3O"],
  ["life-1.05", "#Life 1.05\n#D A glider\n#N\n#P 0 0\n.*\n..*\n\n***"],
  ["life-1.05", "#Life 1.05\n#P 0 2\n**\n#P 1 0\n*\n.*\n**"],
  ["life-1.05", "#Life 1.05\n#P\n.*\n..*\n***"],
  ["life-1.05", "#P 0 -1\n.\n.*\n..*\n***"],
  ["life-1.06", "#Life 1.06\n2 2\n1 0\n+2 1\n0\t2\n1 2\n1 2\n"],
  ["macrocell", "[M2] (golly 3.3)\n#R B3/S23\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2\n"],
  ["macrocell", "[M2]\n1 0 0 0 1\n1 0 0 1 1\n1 1 0 1 0\n2 0 0 1 0\n2 2 3 0 0\n3 0 0 4 0\n3 5 0 0 0\n4 0 6 0 7"],
  ["mcell", "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#SPEED 9\n#L .A$2.\n#L A$3A"],
  ["mcell", "#MCell 4.20\n#L .C$2.aA$3A"],
])("a glider in %s, case %#", (format, text) => {
  expect(cellsOf(text)).toEqual(GLIDER);
  expect(parsePattern(text)).toMatchObject({ format, warnings: [] });
});

describe("plaintext", () => {
  test("an empty line is an empty row", () => {
    expect(cellsOf("!gap\n\nO\n\n.O")).toEqual(["0,1=1", "1,3=1"]);
  });

  test("comments can give a name and an author", () => {
    const { pattern } = parsePattern("!Name: Dot\n! Author: Zoë\n!Dies at once.\nO");
    expect(pattern).toMatchObject({ name: "Dot", author: "Zoë", comments: ["Dies at once."] });
  });
});

describe("Life 1.05 and 1.06", () => {
  test("the rule has survival first", () => {
    expect(parsePattern("#Life 1.05\n#R 23/36\n#P 0 0\n*").pattern.rule.name).toBe("B36/S23");
  });

  test("coordinates are signed, and of any size", () => {
    const far = 10n ** 25n;
    expect(cellsOf(`#Life 1.06\n${far} -3\n${far - 9n} -4`)).toEqual([`${far - 9n},-4=1`, `${far},-3=1`]);
  });
});

describe("macrocell", () => {
  test("the header gives the rule, the generation and comments", () => {
    const { pattern } = parsePattern("[M2] (x)\n#R w22\n#G 261467406336\n#C Hello\n");
    expect(pattern).toMatchObject({
      rule: { name: "W22" },
      generation: 261467406336n,
      comments: ["Hello"],
      bounds: null,
    });
  });

  test("a root may be smaller than 16 cells", () => {
    expect(cellsOf("[M2]\n*$")).toEqual(["-4,-3=1"]);
    expect(cellsOf("[M2]\n#R WireWorld\n1 1 2 0 3")).toEqual(["-1,0=1", "0,0=2", "0,1=3"]);
  });

  test("shared nodes are never expanded", () => {
    const nodes = Array.from({ length: 97 }, (_, index) => [index + 4, ...Array(4).fill(index + 1)].join(" "));
    expect(parsePattern(["[M2]", "*$", ...nodes].join("\n")).pattern.population).toBe(4n ** 97n);
  });

  test("a file that stops before its root gets a warning", () => {
    expect(codesOf(parsePattern("[M2]\n*$\n4 1 0 0 0\n4 0 1 0 0"))).toEqual(["cut-short"]);
  });
});

describe("MCell", () => {
  test("a board makes a grid, with the cells in its middle", () => {
    const text = (wrap) => `#MCell 4\n#GAME Generations\n#RULE 345/2/4\n#BOARD 20x11\n#WRAP ${wrap}\n#L 3A$C`;
    expect([0, 1].map((wrap) => parsePattern(text(wrap)).pattern.rule.name)).toEqual([
      "345/2/4:P20,11",
      "345/2/4:T20,11",
    ]);
    expect(cornerOf(text(0))).toEqual([-1, 0]);
  });

  test("the first of #GOLLY and #RULE wins", () => {
    const ruleOf = (keys) => parsePattern(`#MCell 4\n${keys}\n#L A`).pattern.rule.name;
    expect(ruleOf("#GAME Rules table\n#GOLLY WireWorld\n#RULE 1,0,0")).toBe("WireWorld");
    expect(ruleOf("#RULE 23/36\n#GOLLY WireWorld")).toBe("B36/S23");
  });

  test("prefixes run from a to j", () => {
    expect(cellsOf("#MCell 4\n#RULE /2/256\n#L aAbAjO")).toEqual(["0,0=25", "1,0=49", "2,0=255"]);
  });
});

describe("apgcode", () => {
  test.each([
    ["xs4_33", 4n],
    ["XQ4_6FRC\n", 12n],
    ["xp15_4r4z4r4", 12n],
    ["xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", 72n],
  ])("%s has %i cells", (code, population) => {
    expect(parsePattern(code)).toMatchObject({ format: "apgcode", pattern: { population }, warnings: [] });
  });

  test("the top cell of a column is its lowest bit", () => {
    expect(cellsOf("xq4_153")).toEqual(["0,0=1", "1,0=1", "2,0=1", "2,1=1", "1,2=1"]);
  });

  test("a rule may follow a slash, and a wrong population is noticed", () => {
    expect(parsePattern("xs4_33/b36s23").pattern.rule.name).toBe("B36/S23");
    const { pattern: linked } = parsePattern("https://catagolue.hatsya.com/object/xq4_153/b36s23");
    expect([linked.population, linked.rule.name]).toEqual([5n, "B36/S23"]);
    expect(codesOf(parsePattern("xs6_69"))).toEqual(["wrong-population"]);
  });
});

test.each([
  ["!x\n.O\n.O?", { code: "bad-pattern", line: 3, column: 3 }],
  ["!x\nO O", { code: "bad-pattern", line: 2, column: 2 }],
  [" O\n  O\nOOO", { code: "bad-pattern", line: 2 }],
  ["#Life 1.05\n#P one two\n*", { code: "bad-pattern", line: 2 }],
  ["#Life 1.06\n1 2\n3", { code: "bad-pattern", line: 3 }],
  [`#Life 1.06\n0 0\n${10n ** 20n} 0`, { code: "limit-exceeded", line: 3 }],
  ["[M2]\n*$\n4 2 0 0 0", { code: "bad-pattern", line: 3, message: expect.stringContaining("only the nodes above") }],
  ["[M2]\n*$\n5 1 0 0 0", { code: "bad-pattern", line: 3, message: expect.stringContaining("level 3") }],
  ["[M2]\n*$\n4 1 0 0", { code: "bad-pattern", line: 3 }],
  ["[M2]\n*$\n4 1 0 0 0 0", { code: "bad-pattern", line: 3 }],
  ["[M2]\n........*$", { code: "bad-pattern", line: 2, column: 9 }],
  ["[M2]\n*$\n1 1 0 0 0", { code: "bad-pattern", line: 3 }],
  ["[M2]\n*$\n#R B36/S23", { code: "bad-pattern", line: 3 }],
  ["[M2]\n1 2 0 0 0", { code: "bad-state", line: 2 }],
  ["[M2]\n99999 0 0 0 0", { code: "limit-exceeded", line: 2 }],
  ["#MCell 4\n#GAME Vote for Life\n#RULE 46789\n#L A", { code: "unsupported-rule", line: 2 }],
  ["yl144_1_16_afb5f3db909e60548f086e22ee3353ac", { code: "not-a-pattern", line: 1 }],
  ["xs4_3y", { code: "bad-pattern", line: 1 }],
  ["xs4_33_33", { code: "bad-state", line: 1 }],
])("refusal %#", (text, problem) => {
  expect(refusalOf(text)).toMatchObject(problem);
});
