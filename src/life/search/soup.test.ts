import { describe, expect, test } from "vitest";
import { formatPattern, makeSoup, parseRule, parseSoupName, soupName, soupSymmetries } from "../index.ts";

/** From apgsearch 4.2. */
const POPULATIONS = {
  ...{ C1: 117, C2_1: 233, C2_2: 234, C2_4: 234, C4_1: 453, C4_4: 468, "D2_+1": 228, "D2_+2": 234, D2_x: 120 },
  ...{ "D4_+1": 441, "D4_+2": 456, "D4_+4": 468, D4_x1: 453, D4_x4: 468, D8_1: 457, D8_4: 480 },
  ...{ "8x32": 117, "4x64": 117, "2x128": 117, "1x256": 117 },
};

describe("a soup", () => {
  test("is the bits of its seed's SHA-256, in rows", () => {
    const rows = formatPattern(makeSoup("parlour0"), "plaintext").text.split("\n");
    expect(rows.filter((row) => !row.startsWith("!")).slice(0, 2)).toEqual(["OO..O....O.O...O", ".OOOO...OO.OOOOO"]);
  });

  test("has apgsearch's population in each of its symmetries", () => {
    const ours = soupSymmetries().map((symmetry) => [symmetry, Number(makeSoup("parlour0", { symmetry }).population)]);
    expect(Object.fromEntries(ours)).toEqual(POPULATIONS);
  });

  test("doubles for each i", () => {
    expect(makeSoup("parlour0", { symmetry: "iic1" })).toMatchObject({
      population: 16n * 117n,
      bounds: { right: 63n },
    });
  });

  test("fits a grid of just its size, and no smaller", () => {
    expect(makeSoup("parlour0", { rule: parseRule("Life:T16,16") }).population).toBe(117n);
    expect(makeSoup("parlour0", { rule: parseRule("Life:T31,31"), symmetry: "D8_1" }).population).toBe(457n);
    expect(() => makeSoup("parlour0", { rule: parseRule("Life:T15,16") })).toThrow(/do not fit/);
  });

  test("refuses a symmetry that does not exist", () => {
    expect(() => makeSoup("a", { symmetry: "D8_2" })).toThrow(/Did you mean "D8_1"/);
    expect(() => makeSoup("a", { symmetry: "iiiiC1" })).toThrow(/up to 3/);
    expect(() => makeSoup("a", { symmetry: "constructor" })).toThrow(/No symmetry/);
  });
});

describe("a soup's name", () => {
  test.each([
    ["soup:parlour76", { seed: "parlour76", symmetry: "C1", rule: "B3/S23" }],
    ["soup:D4_+1/k_ab3", { seed: "k_ab3", symmetry: "D4_+1", rule: "B3/S23" }],
    ["soup:C1/a%2Fb%207/B36/S23:T64,64", { seed: "a/b 7", symmetry: "C1", rule: "B36/S23:T64,64" }],
  ])("%s", (name, id) => {
    expect(soupName(id)).toBe(name);
    expect(parseSoupName(name)).toEqual(id);
  });

  test("may be an address on Catagolue", () => {
    const id = parseSoupName("https://catagolue.hatsya.com/hashsoup/D2_%2B1/k_abc123/b3s23");
    expect(id).toEqual({ seed: "k_abc123", symmetry: "D2_+1", rule: "b3s23" });
  });

  test.each(["soup:", "soup:C1/", "soup:%zz", "parlour76"])("is not %s", (name) => {
    expect(() => parseSoupName(name)).toThrow(expect.objectContaining({ code: "bad-soup-name" }));
  });
});
