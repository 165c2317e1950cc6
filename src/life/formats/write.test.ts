import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anySoup, listed } from "../testing/oracle.ts";
import { parsePattern } from "./read.ts";
import { codesOf, FADE, problemOf } from "./testing/reading.ts";
import { formatPattern, writePattern } from "./write.ts";

const patternOf = (text) => parsePattern(text).pattern;
const glider = patternOf("bo$2bo$3o!");
const textOf = (pattern, format) => formatPattern(pattern, format).text;

test.each([
  ["rle", "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"],
  ["plaintext", "!\n.O.\n..O\nOOO\n"],
  ["life-1.05", "#Life 1.05\n#N\n#P 0 0\n.*\n..*\n***\n"],
  ["life-1.06", "#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n"],
  ["macrocell", "[M2] (parlour)\n#R B3/S23\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2\n"],
])("a glider as %s", (format, text) => {
  expect(formatPattern(glider, format)).toEqual({ text, warnings: [] });
  expect(patternOf(textOf(patternOf("x = 0, y = 0\n!"), format)).population).toBe(0n);
});

test("RLE wraps at 70 columns without splitting an item", () => {
  const lines = textOf(patternOf(`x = 0, y = 0, rule = /2/99\n${"12pA100.".repeat(40)}A!`), "rle").split("\n");
  expect(lines.slice(1, -1).map((line) => /^(\d*(pA|[A.!]))+$/.test(line) && line.length <= 70)).toEqual(
    Array(5).fill(true),
  );
});

describe("a round trip", () => {
  const phrase = fc.constantFrom(
    "Zoë",
    "[[ ZOOM 4 ]]",
    "XRLE Pos=1,1",
    "x = 1, y = 1",
    "3o!",
    "```",
    "@RULE No",
    "a  b",
  );
  const far = fc.oneof(fc.bigInt(-40n, 40n), fc.bigInt(-(10n ** 30n), 10n ** 30n));
  const details = fc.record({
    generation: fc.bigInt(0n, 10n ** 30n),
    name: fc.option(phrase, { nil: undefined }),
    author: fc.option(phrase, { nil: undefined }),
    comments: fc.array(phrase, { maxLength: 3 }),
  });
  const patterns = (options) =>
    fc
      .tuple(anySoup({ size: 100, ...options }), details, far, far)
      .map(([soup, changes, dx, dy]) => (soup.rule.grid ? soup : soup.moved(dx, dy)).with(changes));
  const plain = { families: ["life", "totalistic", "isotropic"] };
  const facets = {
    shape: (pattern) => (({ x, y, states }) => [x, y, states].join(";"))(pattern.cellsIn()),
    position: (pattern) => pattern.bounds,
    generation: (pattern) => pattern.generation,
    rule: (pattern) => pattern.rule.name,
    comments: ({ name, author, comments }) => ({ name, author, comments }),
  };

  test.each([
    ["rle", {}, []],
    ["macrocell", {}, []],
    ["life-1.05", plain, ["generation"]],
    ["life-1.06", plain, ["generation", "rule", "comments"]],
    ["plaintext", plain, ["position", "generation", "rule"]],
  ])("through %s keeps all but what it warns of", (format, options, mayLose) => {
    const roundTrip = fc.property(patterns(options), (pattern) => {
      const written = formatPattern(pattern, format);
      const ruleFiles = (name) => (format === "macrocell" && name === "Random" ? pattern.rule.source : undefined);
      const read = parsePattern(written.text, { ruleFiles });
      expect([read.format, codesOf(read).filter((code) => code !== "b0-meaning")]).toEqual([format, []]);
      for (const [name, facet] of Object.entries(facets)) {
        if (!codesOf(written).includes(`${name}-lost`)) expect(facet(read.pattern)).toEqual(facet(pattern));
        else {
          expect(mayLose).toContain(name);
          expect(facet(read.pattern)).not.toEqual(facet(pattern));
        }
      }
    });
    fc.assert(roundTrip, { seed: 1970, numRuns: 60 });
  });
});

test("a line break in a comment starts another comment", () => {
  const text = textOf(glider.with({ comments: ["one\r9o!", "", "two"] }), "rle");
  expect(patternOf(text)).toMatchObject({ population: 5n, comments: ["one", "9o!", "", "two"] });
});

test("a two-state format keeps which cells are alive, and warns of the rest", () => {
  const written = formatPattern(patternOf("x = 3, y = 1, rule = LifeHistory\nABC!"), "life-1.05");
  expect([listed(patternOf(written.text)), codesOf(written)]).toEqual([["0,0=1", "2,0=1"], ["states-lost"]]);
});

test("only RLE holds a rule's definition", () => {
  const pattern = patternOf(`x = 2, y = 1, rule = Fade\nAB!\n${FADE}`);
  expect(textOf(pattern, "rle")).toBe(`x = 2, y = 1, rule = Fade\nAB!\n\n${FADE}`);
  expect(codesOf(formatPattern(pattern, "macrocell"))).toEqual(["rule-file-lost"]);
});

test("a huge pattern can be written only as a macrocell", () => {
  const nodes = Array.from({ length: 60 }, (_, index) => [index + 4, ...Array(4).fill(index + 1)].join(" "));
  const huge = patternOf(["[M2]", "*$", ...nodes].join("\n"));
  expect(textOf(huge, "macrocell")).toContain(nodes.join("\n"));
  for (const format of ["rle", "plaintext", "life-1.05", "life-1.06"]) {
    expect(problemOf(() => formatPattern(huge, format)).code).toBe("limit-exceeded");
  }
  expect(problemOf(() => formatPattern(patternOf("o99999b99999$99999bo!"), "plaintext")).code).toBe("limit-exceeded");
});

test("bytes can be gzipped", async () => {
  const { bytes } = await writePattern(glider, "rle", { gzip: true });
  expect(String(gunzipSync(bytes))).toBe(textOf(glider, "rle"));
});

test("a format that cannot be written is refused", () => {
  expect(problemOf(() => formatPattern(glider, "mcell")).code).toBe("bad-argument");
});

test("an apgcode is written for an object that repeats, in its standard phase", () => {
  const written = formatPattern(glider, "apgcode");
  expect([written.text, codesOf(written)]).toEqual(["xq4_153\n", ["phase-lost"]]);
  for (const code of ["xs0_0", "xs12_g8o653z11", "xp15_4r4z4r4", "xq4_6frc"]) {
    expect(formatPattern(patternOf(code), "apgcode")).toEqual({ text: `${code}\n`, warnings: [] });
  }
  expect(problemOf(() => formatPattern(patternOf("3o$bo!"), "apgcode")).code).toBe("no-apgcode");
});
