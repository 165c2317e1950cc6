import { describe, expect, test } from "vitest";
import { findsOf, identify, mostSoupsExplode, parseRule, SoupSearcher } from "../index.ts";
import { codeOfGrowth } from "./growth-codes.ts";

const PULSAR = "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401";
/** Life, but with no birth from the three cells round the north-west corner. */
const LOPSIDED = "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogAAAgACAAIAAAAAAAA";
const life = new SoupSearcher({ root: "parlour" });
const searcherOf = (rule, symmetry = "C1") => new SoupSearcher({ root: "parlour", rule: parseRule(rule), symmetry });

describe("against apgsearch 4.2", () => {
  test.each([
    [0, { xs4_33: 2, xs6_696: 1, xs7_2596: 1 }],
    [3, { xp2_7: 15, xs4_33: 11, xs6_696: 6, xs7_2596: 5, xq4_153: 1, xs5_253: 1 }],
  ])("soup %i", (soup, census) => {
    expect(life.census(soup)).toMatchObject({ soups: 1, ranges: [[soup, soup + 1]] });
    expect(life.census(soup).census).toEqual(census);
  });

  test("the first thousand soups", () => {
    const found = life.census(0, 1000);
    expect(found.census).toEqual({
      ...{ xs4_33: 6455, xp2_7: 6083, xs6_696: 3536, xq4_153: 1838, xs7_2596: 1104, xs5_253: 980, xs6_356: 647 },
      ...{ xs4_252: 206, xs8_6996: 169, xs7_25ac: 57, xp2_7e: 45, xs12_g8o653z11: 30, xs6_25a4: 18, xp2_318c: 10 },
      ...{ xs14_g88m952z121: 9, xs8_69ic: 5, xs7_178c: 4, [PULSAR]: 4, xs6_39c: 2, xs14_69bqic: 2, xq4_6frc: 2 },
      ...{ xs8_25ak8: 1, xs6_bd: 1, xs14_g88b96z123: 1, xs10_g8o652z01: 1, xq4_27dee6: 1 },
    });
    expect([found.objects, found.samples[PULSAR][0], found.samples.xq4_6frc[0]]).toEqual([21211, 76, 200]);
    const finds = findsOf(found);
    expect(finds.at(-1)).toMatchObject({ name: "block", share: 6455 / 21211 });
    expect(finds.map(({ rarity }) => rarity.seen)).toEqual(
      finds.map(({ rarity }) => rarity.seen).sort((a, b) => a - b),
    );
  });

  test("a period that does not divide the stride", () => {
    expect(life.census(24461).census.xp15_4r4z4r4).toBe(1);
  });
});

describe("against identify", () => {
  test.each([
    ["B3/S23", "C1", 4],
    ["B3/S23", "D8_1", 3],
    ["B3/S23", "1x256", 2],
    ["B3678/S34678", "iC1", 4],
    ["B2-a/S12", "C1", 6],
    ["B2/S34H", "C1", 4],
    ["B3/S13V", "C1", 2],
    ["B01245/S0125", "C1", 3],
    [LOPSIDED, "C1", 2],
    ["B3/S23:T32,32", "C1", 2],
    ["/2/3", "C1", 2],
  ])("%s, %s", (rule, symmetry, soups) => {
    const searcher = searcherOf(rule, symmetry);
    for (let soup = 0; soup < soups; soup++) {
      const { census, longestLived } = searcher.withExactLifespans(searcher.census(soup));
      const identity = identify(searcher.soup(soup));
      expect(census, `soup ${soup}`).toEqual(identity.census);
      expect(longestLived[0].generations).toBe(Number(identity.settlesAt));
    }
  });
});

describe("a soup that never settles", () => {
  test("explodes, and is counted with its number", () => {
    const found = searcherOf("B2/S").census(0, 10);
    expect(found).toMatchObject({ census: { zz_EXPLOSIVE: 10 }, longestLived: [] });
    expect(found.samples.zz_EXPLOSIVE).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
    expect([mostSoupsExplode(found), mostSoupsExplode(life.census(0, 10))]).toEqual([true, false]);
  });

  test.each([
    ["PATHOLOGICAL", (time) => 100 + (time % 7)],
    ["zz_REPLICATOR", (time) => 12 * time ** 0.4],
    ["zz_LINEAR", (time) => 50 + 3 * time],
    ["zz_EXPLOSIVE", (time) => time ** 2],
  ])("%s", (code, populationAt) => {
    expect(codeOfGrowth(Array.from({ length: 2048 }, (_, time) => populationAt(time)))).toBe(code);
  });
});

test.each([
  [() => new SoupSearcher({ root: "two\nlines" }), "bad-argument"],
  [() => life.census(-1), "bad-argument"],
  [() => life.census(0, 1.5), "bad-argument"],
  [() => searcherOf("B3/S23:T8,8"), "off-grid"],
])("a search that makes no sense is refused: %#", (search, code) => {
  expect(search).toThrow(expect.objectContaining({ code }));
});
