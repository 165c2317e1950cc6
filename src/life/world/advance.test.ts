import { expect, test } from "vitest";
import { advanceOnWorld, parsePattern } from "../index.ts";
import { listed } from "../testing/oracle.ts";

const rle = (rule, body, settings = "Pos=0,0") =>
  parsePattern(`#CXRLE ${settings}\nx = 0, y = 0, rule = ${rule}\n${body}`).pattern;
const GLIDER = "bo$2bo$3o!";

// The values are bgolly's.
test.each([
  ["B3/S23", "b2o$2o$bo!", { 100: 121 }],
  ["B03/S23", GLIDER, { 1: 17, 2: 6, 3: 24, 4: 10, 5: 31, 6: 12 }],
  ["B0/S", GLIDER, { 1: 22, 2: 6, 3: 22 }],
  ["B0123478/S01234678", GLIDER, { 1: 5, 9: 5 }],
  ["LifeHistory", GLIDER, { 4: 11 }],
  ["W30", "o!", { 5: 26 }],
  ["B3/S23:P5,5", "2bo$2bo$2bo!", { 1: 2 }],
  ["B3/S23:T5,5", "2bo$2bo$2bo!", { 1: 3 }],
  ["R1,C0,M0,S2..3,B0..0,NMLiteral:T8,8", GLIDER, { 1: 45, 2: 3, 3: 52 }],
  ["R1,C3,M0,S2..3,B0..0,NM:P8,8", GLIDER, { 1: 47, 2: 45, 3: 22 }],
])("populations under %s", (rule, body, populations) => {
  const start = rle(rule, body, rule.includes("8,8") ? "Pos=-1,-1" : "Pos=0,0");
  for (const [generation, population] of Object.entries(populations)) {
    expect(advanceOnWorld(start, Number(generation)).population).toBe(BigInt(population));
  }
});

test("position and generation are exact at any size", () => {
  const far = 10n ** 30n;
  const later = advanceOnWorld(rle("B3/S23", GLIDER, `Pos=${far},-5 Gen=${far}`), 4);
  expect([later.generation, later.bounds]).toEqual([
    far + 4n,
    { left: far + 1n, top: -4n, right: far + 3n, bottom: -2n },
  ]);
});

test("History remembers, marks and walls", () => {
  expect(listed(advanceOnWorld(rle("LifeHistory", ".D$ECA$2.F!"), 1))).toEqual([
    "1,0=3",
    "0,1=4",
    "1,1=4",
    "2,1=2",
    "1,2=1",
    "2,2=6",
  ]);
});

test("an electron runs down a wire", () => {
  expect(listed(advanceOnWorld(rle("WireWorld", "BA2C!"), 2))).toEqual(["0,0=3", "1,0=3", "2,0=2", "3,0=1"]);
});

test("a range too wide to visit cell by cell is refused", () => {
  expect(() => advanceOnWorld(rle("R200,C0,M0,S1..1,B1..1,NM", "o!"), 1)).toThrow(
    expect.objectContaining({ code: "limit-exceeded" }),
  );
});
