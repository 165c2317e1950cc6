import { describe, expect, test } from "vitest";
import { Random } from "../../core/random.ts";
import { Identifier, identify, parsePattern, parseRule } from "../index.ts";
import { advanced } from "../testing/advanced.ts";
import { randomRule, randomSoup } from "../testing/oracle.ts";
import { FIRST_NAMES } from "./census/testing/first-names.ts";

const rle = (body, rule = "B3/S23", settings = "Pos=0,0") =>
  parsePattern(`#CXRLE ${settings}\nx = 0, y = 0, rule = ${rule}\n${body}`).pattern;
const code = (text) => parsePattern(text).pattern;

const GLIDER = "bo$2bo$3o!";
const BLOCK = "2o$2o!";
const R_PENTOMINO = "b2o$2o$bo!";
const GOSPER_GUN =
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

describe("a pattern that repeats", () => {
  test.each([
    [BLOCK, { kind: "still-life", period: 1, displacement: [0, 0], speed: null, apgcode: "xs4_33", name: "block" }],
    ["3o!", { kind: "oscillator", period: 2, apgcode: "xp2_7", settlesAt: null }],
    [GLIDER, { kind: "spaceship", period: 4, displacement: [1, 1], speed: "c/4 diagonal", apgcode: "xq4_153" }],
    [
      "bo2bo$o$o3bo$4o!",
      { kind: "spaceship", period: 4, displacement: [-2, 0], speed: "c/2 orthogonal", apgcode: "xq4_6frc" },
    ],
    ["2ob2o$2ob2o!", { kind: "still-life", apgcode: "xs8_rr", name: "bi-block", census: { xs4_33: 2 } }],
  ])("%s", (body, expected) => {
    expect(identify(rle(body))).toMatchObject(expected);
  });

  test.each(Object.entries(FIRST_NAMES))("%s is a %s in any phase and orientation", (apgcode, name) => {
    const found = identify(advanced(code(apgcode).turned("clockwise"), 5));
    expect(found).toMatchObject({ apgcode, name });
    if (name !== "bi-block") expect(found.census).toEqual({ [apgcode]: 1 });
  });

  test("is the same far away, and late", () => {
    expect(identify(rle(GLIDER, "B3/S23", `Pos=${10n ** 30n},-9 Gen=${10n ** 20n}`))).toEqual(identify(rle(GLIDER)));
  });

  test("may have a period longer than the limit", () => {
    const periods = ["xp14_j9d0d9j", "xp15_4r4z4r4", "xp8_gk2gb3z11"];
    const shelf = periods.map((text, index) => code(text).moved(40 * index, 0)).reduce((all, one) => all.pasted(one));
    expect(identify(shelf, { maxGenerations: 500 })).toMatchObject({ kind: "oscillator", period: 840 });
  });

  test("keeps a shuttle whole with the blocks that it needs", () => {
    const queenBee = identify(rle("9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo!"));
    expect(queenBee).toMatchObject({ kind: "oscillator", period: 30, census: { [queenBee.apgcode]: 1 } });
  });
});

describe("a pattern that settles", () => {
  test("the R-pentomino", () => {
    const found = identify(rle(R_PENTOMINO));
    expect(found).toMatchObject({ kind: "settles", settlesAt: 1103n, finalPopulation: 116n, apgcode: null });
    expect(found.objects.map(({ count, name }) => `${count} ${name}`).join(", ")).toBe(
      "8 block, 6 glider, 4 blinker, 4 beehive, 1 boat, 1 ship, 1 loaf",
    );
  });

  test("the acorn", () => {
    const census = { xp2_7: 41, xs4_33: 34, xs6_696: 30, xq4_153: 13 };
    expect(identify(rle("bo$3bo$2o2b3o!"))).toMatchObject({
      kind: "settles",
      settlesAt: 5206n,
      finalPopulation: 633n,
      census,
    });
  });

  test.each([
    ["3o$bo!", 9n, { xp2_7: 4 }],
    ["2o$o!", 1n, { xs4_33: 1 }],
    ["7o!", 14n, { xs6_696: 4 }],
    ["10o!", 2n, { xp15_4r4z4r4: 1 }],
  ])("%s", (body, settlesAt, census) => {
    expect(identify(rle(body))).toEqual(expect.objectContaining({ kind: "settles", settlesAt, census }));
  });

  test("diehard dies, counting from its own generation", () => {
    expect(identify(rle("6bo$2o$bo3b3o!", "B3/S23", "Gen=1000"))).toMatchObject({ kind: "dies", settlesAt: 1130n });
    expect(identify(rle("!"))).toMatchObject({ kind: "dies", settlesAt: 0n });
  });

  test("not while a glider is on its way to a block", () => {
    const aimed = rle(GLIDER).pasted(rle(BLOCK).moved(500, 500));
    expect(identify(aimed, { maxGenerations: 1500 })).toMatchObject({ kind: "unknown", limit: "generations" });
    expect(identify(aimed).settlesAt).toBeGreaterThan(1980n);
    const wide = rle(GLIDER).pasted(rle(BLOCK).moved(500, 480));
    expect(identify(wide, { maxGenerations: 100 })).toMatchObject({
      kind: "settles",
      settlesAt: 0n,
      census: { xq4_153: 1, xs4_33: 1 },
    });
  });
});

describe("a pattern that grows", () => {
  test.each([
    ["the Gosper gun", GOSPER_GUN, { period: 30, displacement: [0, 0], growth: "linear" }],

    ["a block-laying switch engine", "3obo$o$3b2o$b2obo$obobo!", { period: 288, speed: "c/12 diagonal" }],
  ])("%s", (_, body, expected) => {
    expect(identify(rle(body))).toMatchObject({ kind: "grows", ...expected });
  });

  test("a switch engine has apgsearch's code, and its ash is counted", () => {
    const apgcode = "yl144_1_16_afb5f3db909e60548f086e22ee3353ac";
    const found = identify(rle("3obo$o$3b2o$b2obo$obobo!"));
    expect(found).toMatchObject({ apgcode, name: "block-laying switch engine", census: { [apgcode]: 1 } });
    expect(found.census.xs4_33).toBeGreaterThan(8);
  });

  test("two guns are counted apart, and neither names the pattern", () => {
    const gun = rle(GOSPER_GUN);
    const { apgcode, census } = identify(gun.pasted(gun.turned("flip-x").moved(-50, 0)));
    expect(apgcode).toBeNull();
    expect(Object.entries(census)).toEqual([[expect.stringMatching(/^yl30_1_5_[\da-f]{32}$/), 2]]);
  });

  test("a blob that fills the plane", () => {
    expect(identify(rle("o!", "B12345678/S012345678"))).toMatchObject({ kind: "grows", growth: "quadratic" });
  });

  test("not a gun whose stream will be stopped", () => {
    const stopped = rle(GOSPER_GUN).pasted(rle(BLOCK).moved(20_014, 20_000));
    expect(identify(stopped, { maxGenerations: 300 }).kind).toBe("unknown");
  });
});

describe("other rules", () => {
  test.each([
    ["/2/3", "BA$BA!", { kind: "spaceship", period: 1, speed: "c orthogonal" }],
    ["B0/S", GLIDER, { kind: "settles", period: 2 }],
    ["B0123478/S01234678", GLIDER, { kind: "spaceship", apgcode: "xq4_153" }],
    ["LifeHistory", "2.B$.A$2.C$3A!", { kind: "spaceship", apgcode: "xq4_153" }],
    ["R1,C0,M0,S2..3,B3..3,NM", R_PENTOMINO, { kind: "settles", settlesAt: 1103n }],
    ["LifeSuper", ".M$2.K$3I!", { kind: "spaceship", apgcode: "xq4_153" }],
    ["LifeInvestigator", GLIDER, { kind: "spaceship", apgcode: "xq4_153" }],
    ["B3/S23|B36/S23", BLOCK, { kind: "still-life", period: 1, apgcode: "xs4_33" }],
    ["B3/S23|B36/S23", GLIDER, { kind: "spaceship", period: 4, apgcode: "xq4_153" }],
    ["WireWorld", ".BA$C2.C$.2C!", { kind: "oscillator", period: 6 }],
    ["B3/S23:T9,7", GLIDER, { kind: "spaceship", period: 4, apgcode: "xq4_153" }],
    ["B3/S23:T6,6", GLIDER, { kind: "spaceship", period: 4, displacement: [1, 1] }],
    ["B3/S23:P20,20", GLIDER, { kind: "settles", census: { xs4_33: 1 } }],
    ["B3/S23:K10*,10", GLIDER, { kind: "oscillator", period: 80, census: { xq4_153: 1 } }],
    ["R1,C0,M0,S2..3,B0..0,NMLiteral:T8,8", "!", { kind: "oscillator", period: 2 }],
  ])("%s", (rule, body, expected) => {
    expect(identify(rle(body, rule))).toMatchObject(expected);
  });

  test("a still life that needs the edge of its plane has no apgcode", () => {
    const table = identify(rle("4o$o2bo!", "B3/S23:P4,2", "Pos=-2,-1"));
    expect(table).toMatchObject({ kind: "still-life", apgcode: null });
    expect(identify(rle(BLOCK, "B3/S23:P4,4")).apgcode).toBe("xs4_33");
  });

  test("an object across a torus's seam is whole", () => {
    expect(identify(rle("o8bo9$o8bo!", "B3/S23:T10,10", "Pos=-5,-5"))).toMatchObject({
      kind: "still-life",
      apgcode: "xs4_33",
    });
  });

  test("a lopsided rule's code opens as the same object", () => {
    const rule = "B2/S2H";
    const { apgcode, period } = identify(rle("o$bo!", rule));
    expect(identify(code(apgcode).with({ rule: parseRule(rule) }))).toMatchObject({
      kind: "oscillator",
      apgcode,
      period,
    });
  });

  test("every answer for a random soup holds when the soup is run", () => {
    const random = Random.seeded(11);
    const kinds = new Set();
    for (let run = 0; run < 120; run++) {
      const soup = randomSoup(random, randomRule(random, { maxSide: 12 }), { size: 6 });
      const { kind, period, displacement, settlesAt, finalPopulation } = identify(soup, {
        maxGenerations: 120,
        maxPopulation: 1500,
      });
      const settled = advanced(soup, (settlesAt ?? soup.generation) - soup.generation);
      const repeats = (pattern) => {
        const open = { rule: { ...soup.rule, grid: undefined } };
        return advanced(pattern, period)
          .with(open)
          .hasSameCells(pattern.with(open).moved(...displacement));
      };
      kinds.add(kind);
      if (/History|Super/.test(soup.rule.name)) continue;
      expect(finalPopulation, soup.rule.name).toBe(settlesAt === null ? null : settled.population);
      if (kind === "dies") expect(settled.population, soup.rule.name).toBe(0n);
      if (kind === "grows") expect(advanced(soup, 400).population).toBeGreaterThan(advanced(soup, 100).population);
      if (kind === "grows" || !displacement || (soup.rule.grid && displacement.some(Boolean))) continue;
      expect(repeats(settled), soup.rule.name).toBe(true);
      if (settlesAt) expect(repeats(advanced(soup, settlesAt - soup.generation - 1n)), soup.rule.name).toBe(false);
    }
    expect([...kinds]).toEqual(expect.arrayContaining(["dies", "settles", "grows", "unknown"]));
  });
});

describe("limits", () => {
  test("give unknown, and say which", () => {
    expect(identify(rle(R_PENTOMINO), { maxGenerations: 1000 })).toMatchObject({
      kind: "unknown",
      limit: "generations",
    });
    expect(identify(rle(R_PENTOMINO, "B23/S23"), { maxPopulation: 2000 })).toMatchObject({
      kind: "unknown",
      limit: "population",
    });
    expect(() => identify(rle(BLOCK), { maxGenerations: -1 })).toThrow("0 or more");
  });

  test("the work comes in slices, and can be given up", () => {
    const identifier = new Identifier(rle(R_PENTOMINO));
    expect(identifier.work(1)).toBeUndefined();
    expect(identifier.generation).toBeGreaterThan(0);
    let answer = identifier.work(5);
    while (!answer) answer = identifier.work(5);
    expect(answer).toEqual(identify(rle(R_PENTOMINO)));

    const abandoned = new Identifier(rle(R_PENTOMINO));
    abandoned.dispose();
    expect(() => abandoned.work(1)).toThrow(expect.objectContaining({ code: "disposed" }));
  });

  test("laying a full torus flat comes in slices too", () => {
    const stripes = new Identifier(rle(`${"60o2$".repeat(30)}!`, "B3/S23:T60,60", "Pos=-30,-30"));
    let slices = 0;
    while (!stripes.work(0.01)) slices++;
    expect(slices).toBeGreaterThan(60 * 30);
  });

  test("a caller out of time gets unknown, unless there was an answer", () => {
    const [slow, quick] = [new Identifier(rle(R_PENTOMINO)), new Identifier(rle(BLOCK))];
    for (const identifier of [slow, quick]) identifier.work(10);
    expect(slow.giveUp()).toMatchObject({ kind: "unknown", limit: "time", settlesAt: null });
    expect(quick.giveUp()).toMatchObject({ kind: "still-life", limit: null });
  });
});
