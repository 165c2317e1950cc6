import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parlour, scratchFolder } from "../../../test/support/command.ts";

const life = (words, options = {}) => parlour(["life", ...words.split(" ")], options);

describe("life find", () => {
  test("lists where an object is, given its name", () => {
    expect(life("find loaf r-pentomino -g 1103 --json").json).toMatchObject({ generation: "1103", count: 1 });
    const { matches } = life("find tub - --json", { input: "#CXRLE Pos=5,-9\nbo$obo$bo!" }).json;
    expect(matches).toEqual([
      { bounds: { left: "5", top: "-9", right: "7", bottom: "-7" }, phase: 0, orientation: "same" },
    ]);
    expect(life("find glider r-pentomino -g 1103").stdout).toMatch(/Found 6\.$/m);
  });

  test("reads the object under the pattern's rule, and says when it is absent", () => {
    expect(life("find BA$BA! - --json", { input: "x = 0, y = 0, rule = /2/3:T9,9\n2B$2A!" }).json.count).toBe(1);
    expect(life("find pulsar glider")).toMatchObject({ status: 0, stdout: "Not found.\n" });
  });
});

describe("life identify", () => {
  test("names a spaceship", () => {
    expect(life("identify - --json", { input: "bo$2bo$3o!" }).json).toEqual({
      rule: "B3/S23",
      kind: "spaceship",
      period: 4,
      displacement: [1, 1],
      speed: "c/4 diagonal",
      apgcode: "xq4_153",
      name: "glider",
      rarity: { seen: 15506886494633, oneIn: 11.4 },
      heat: 4,
      mod: 2,
      rotor: null,
      stator: null,
      volatility: null,
      strictVolatility: null,
      ruleRange: { min: "B3/S23", max: "B3678/S0235678" },
      isotropicRuleRange: { min: "B3aijn/S2ae3jnr", max: "B2ikn34-r5-n678/S0234-k5678" },
      settlesAt: null,
      finalPopulation: null,
      census: { xq4_153: 1 },
      objects: [{ apgcode: "xq4_153", name: "glider", rarity: { seen: 15506886494633, oneIn: 11.4 }, count: 1 }],
      growth: null,
      limit: null,
      warnings: [],
    });
  });

  test("takes the address of a page on Catagolue", () => {
    expect(life("identify https://catagolue.hatsya.com/object/xp2_7e/b3s23").stdout).toMatch(/name +toad/);
  });

  test("takes a census of what is left", () => {
    const census = { xs4_33: 8, xq4_153: 6, xs6_696: 4, xp2_7: 4, xs5_253: 1, xs7_2596: 1, xs6_356: 1 };
    expect(life("identify r-pentomino --json").json).toMatchObject({
      kind: "settles",
      settlesAt: "1103",
      finalPopulation: "116",
      census,
    });
    expect(life("identify r-pentomino").stdout).toMatch(/settles at +generation 1,103\n.* 6 +glider +xq4_153/s);
  });

  test("says which limit stopped it", () => {
    expect(life("identify acorn --max-generations 1e3").stdout).toMatch(/kind +unknown .*--max-generations/);
    expect(life("identify acorn --max-time 0").stdout).toMatch(/kind +unknown .*--max-time/);
  });
});

describe("life elementary", () => {
  test("prints the diagram", () => {
    expect(life("elementary 90 -g 2 --start 11").stdout).toBe("..OO..\n.OOOO.\nOO..OO\n");
  });

  test.each([
    ["30 -g 1000", { rule: "W30", generation: "1000", population: "1001", background: 0 }],
    ["W73 -g 5", { rule: "W73", generation: "5", population: "9", background: 1 }],
  ])("%s reports the last row", (words, row) => {
    expect(life(`elementary ${words} --json`).json).toEqual({ ...row, warnings: [] });
  });

  test("saves a diagram that life run can open", () => {
    const cwd = scratchFolder();
    life("elementary 90 -g 1023 -o d.mc", { cwd });
    expect(life("run d.mc --json", { cwd }).json.population).toBe("59049");
    life("elementary 30 -g 9 -o d.svg", { cwd });
    expect(readFileSync(join(cwd, "d.svg"), "utf8")).toContain("<title>Rule 30");
  });

  test.each(["256", "30 --start 012", "30 -g 1e6"])("%s is bad input", (words) => {
    expect(life(`elementary ${words}`)).toMatchObject({ status: 1, stdout: "" });
  });
});

test("life patterns gives names and credits", () => {
  expect(life("patterns").stdout).toMatch(/^gosper-gun +gun .* Bill Gosper, 1970$/m);
  expect(Object.keys(life("patterns --json").json.patterns[0])).toEqual([
    "name",
    "title",
    "kind",
    "credit",
    "description",
  ]);
});

test("life watch needs a terminal", () => {
  expect(life("watch glider")).toMatchObject({ status: 2, stderr: expect.stringContaining("terminal") });
});
