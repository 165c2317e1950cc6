import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { assertSurvives, damagedText } from "../../core/testing/damage.ts";
import { anyRule } from "../testing/oracle.ts";
import { arrangementsOf, lettersOf } from "./hensel.ts";
import { namedRules } from "./names.ts";
import { parseRule } from "./parse.ts";

const LIFE_MAP = "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";
const BOSCO = "R5,C0,M1,S34..58,B34..45,NM";

describe("every spelling gives the canonical one", () => {
  test.each([
    ["B3/S23", ["23/3", "S23/B3", "b3s23", "B3S32", "B3_S23", "B3/23", "23/B3", " B3 / S23 ", "life", "Conway's Life"]],
    ["B3/S23", ["23/3/2", "B3/S23:T0,0", "B3/S23:", LIFE_MAP, `${LIFE_MAP}==`, "B3/S2aceikn3"]],
    ["B3/S", ["B3", "/3", "3/S"]],
    ["B2/S3", ["3/B2"]],
    ["B3678/S34678", ["Day & Night", "day-and-night", "DayNight"]],
    ["B2/S34H", ["b2s34h", "34/2H"]],
    ["B13/S012V", ["B31/S210v"]],
    ["B2-a/S12", ["B2cekin/S12", "b2-as12", "Just Friends"]],
    ["B4aceikny/S", ["B4-qjrtwz/S"]],
    ["B3/S", ["B2-aceikn3/S"]],
    ["B2ac/S", ["B2a2c/S"]],
    ["345/2/4", ["B2/S345/C4", "B2/S345/4", "g4b2s345", "B2/S345/G4", "Star Wars"]],
    ["2/2/3H", ["B2/S2/3h", "B2/S2H/C3"]],
    [BOSCO, ["5,34,45,34,58", "r5,c2,m1,s34..58,b34..45,nm", "R5,C2,S33-57,B34-45", "r5b34t45s34t58", "Bosco"]],
    ["R8,C0,M0,S163..223,B74..252,NM", ["R8,C1,M0,S163..223,B74..252,NM"]],
    ["R2,C2,S6-9,12,B7-8,NN", ["R2,C0,S12,6-7,8,9,B8,7,NN", "R2,C2,M1,S7..10,13,B7..8,NN"]],
    ["R2,C3,S,B3", ["R2,C3,S,B3,NM"]],
    ["B3/S2-ei3", ["Conway--", "conway--"]],
    ["B3/S234c", ["Conway++"]],
    ["B2n3/S23-q", ["LeapLife", "leap life"]],
    ["237/34578/4:T9,9", ["9:43 at Knight:T9"]],
    ["012478/36/18", ["Ebb&Flow", "Ebb&amp;Flow"]],
    ["B2o/S2m34H", ["b2-mps2m3omp4h", "Hexrule b2o"]],
    ["B3o/S234-o6H", ["HexLife", "hexlife", "B3o/S234mp6H"]],
    ["B45/S34L", ["34/54l", "Life 3445"]],
    ["B13/SLE", ["b31sle"]],
    ["34Y/45/10L", ["B45/Sy34/10L", "g10b45s34yl"]],
    ["B3/S23|B36/S23", ["23/3 | b36s23"]],
    ["B3/S23", ["B3/S23|23/3"]],
    ["R2,C2,S4,6-9,B6-8,N@03ddef", ["Marine", "R2,C0,S4,6-9,B6-8,N@03DDEF"]],
    ["R1,C2,S2-4,6,B5-6,NW023302230H", ["Hogs"]],
    ["R2,C2,S3-5,B0-2:T20,20", ["R2,C0,M1,S4..6,B0..2,NM:T20"]],
    ["LifeSuper", ["B3/S23Super", "life super"]],
    ["LifeInvestigator", ["StateInvestigator"]],
    ["JvN29", ["jvn-29"]],
    ["Nobili32", ["JvN-32"]],
    ["Hutton32", ["modJvN-32"]],
    ["W22", ["w22", "W022"]],
    ["WireWorld:P60,60", ["wireworld:p60"]],
    ["LifeHistory", ["B3/S23History", "23/3history", "lifehistory"]],
    ["B36/S23History:T10,10", ["HighLifeHistory:t10"]],
    ["B2/S34HHistory", ["b2s34hhistory"]],
    [`${BOSCO}History`, ["BoscoHistory"]],
    ["B3/S23:K10,8*", ["Life:k10,8"]],
    ["B3/S23:K10*+1,8", ["Life:K10*-3,8"]],
    ["B3/S23:K9*,8", ["Life:K9*+1,8"]],
    ["B3/S23:T10-2,10", ["Life:T10-12"]],
    ["B3/S23:T10,10", ["Life:T10-10,10"]],
    ["B3/S23:S7", ["Life:s7", "Life:S7,7"]],
    [`${BOSCO}:T10,20`, ["Bosco:T0,20"]],
  ])("%s", (canonical, spellings) => {
    for (const spelling of [canonical, ...spellings]) expect(parseRule(spelling).name, spelling).toBe(canonical);
  });

  test("which reads back as the same rule", () => {
    const readsBack = ({ name, source }) => {
      expect(parseRule(name, { ruleFiles: (file) => (file === "Random" ? source : undefined) }).name).toBe(name);
    };
    fc.assert(fc.property(anyRule(), readsBack), { seed: 1, numRuns: 200 });
  });

  test("as the list of named rules does", () => {
    for (const { name, rule } of namedRules()) expect(parseRule(name).name).toBe(rule);
    expect(namedRules().filter(({ rule }) => rule === "B3/S23")).toEqual([{ name: "Life", rule: "B3/S23" }]);
  });
});

test("Hensel's letters share out the 254 mixed neighbourhoods", () => {
  const classes = [1, 2, 3, 4, 5, 6, 7].flatMap((count) =>
    lettersOf(count).map((letter) => new Set(arrangementsOf(count, letter))),
  );
  const all = classes.flatMap((members) => [...members]);
  expect([classes.length, all.length, new Set(all).size]).toEqual([49, 254, 254]);
});

describe("B0 is stored as Golly stores it", () => {
  const verdicts = (text, parity = 0) => parseRule(text).transitions[parity].verdicts;

  test.each([
    ["B03/S23", "alternating", "B1245678/S0145678", "B56/S58"],
    ["B0124-k/S1c25", "alternating", "B34k5678/S01-c34678", "B367c/S4-k678"],
    ["B0123478/S01234678", "alive", "B3/S23", "B3/S23"],
  ])("%s", (text, background, even, odd) => {
    expect(parseRule(text).background).toBe(background);
    expect([verdicts(text, 0), verdicts(text, 1)]).toEqual([verdicts(even), verdicts(odd)]);
  });
});

test.each([
  ["M", 48],
  ["N", 24],
  ["C", 36],
  ["2", 28],
  ["B", 24],
  ["D", 24],
  ["+", 12],
  ["X", 12],
  ["*", 24],
  ["#", 24],
  ["H", 36],
  ["A", 18],
  ["3", 9],
  ["L", 72],
  ["G", 256],
])("the neighbourhood N%s has %i cells at range 3", (shape, cells) => {
  const { weights } = parseRule(`R3,C2,S1,3,B2,N${shape}`).transitions[0];
  expect(weights.reduce((sum, weight) => sum + weight)).toBe(cells);
});

test.each(
  [
    ["B9/S23", "bad-rule", "only 8 neighbours"],
    ["B5/S2V", "bad-rule", "only 4 neighbours"],
    ["B1a/S", "bad-rule", "only the letters ce"],
    ["B2a/S2H", "bad-rule", "letters omp"],
    ["B2a/S2V", "bad-rule", "suffix V"],
    ["B2-a2a/S", "bad-rule", "listed again"],
    ["23/3/257", "bad-rule", "2 to 256 states"],
    ["MAPABC", "bad-rule", "86, 22 or 6"],
    ["W256", "bad-rule", "0 to 255"],
    ["R501,C0,M0,S1..1,B1..1,NM", "bad-rule", "1 to 500"],
    ["R1,C0,M0,S3..2,B3..3,NM", "bad-rule", "low to high"],
    ["R1,C0,M0,S2..9,B3..3,NM", "bad-rule", "above 8"],
    ["345/2/4History", "bad-rule", "two states"],
    ["W31", "unsupported-rule", "life elementary 31"],
    ["2/03/4", "unsupported-rule", "B0"],
    ["R1,C3,M0,S2..3,B0..3,NM", "unsupported-rule", "bounded grid"],
    ["R1,C0,M0,S2..3,B0..3,NMLiteral", "unsupported-rule", "bounded grid"],
    ["R251,C2,S2,B3,NL", "bad-rule", "1 to 250"],
    ["R51,C2,S2,B3,NG", "bad-rule", "1 to 50"],
    ["R1,C2,S2,B3,NW11110111", "bad-rule", "9 or 18"],
    ["R1,C3,S2,B3,NW111101111,01", "bad-rule", "each of its 3 states"],
    ["R2,C2,S2,B3,N@ff", "bad-rule", "6 hexadecimal"],
    ["B4/S2LE", "bad-rule", "only 3 neighbours"],
    ["B03/S23Super", "unsupported-rule", "B0"],
    ["BoscoSuper", "unsupported-rule", "eight nearest"],
    ["B3/S23|B03/S23", "bad-rule", "B0"],
    ["B3/S23|23/3/4", "bad-rule", "number of states"],
    ["B3/S23|B3/S23H", "bad-rule", "one family"],
    ["B3/S23|", "bad-rule", "B3/S23|B36/S23"],
    ["M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", "unsupported-rule", "Margolus"],
    ["Critters", "unsupported-rule", "Margolus"],
    ["PCA_4", "unsupported-rule", "PCA"],
    ["hex-life", "ambiguous-rule", "HexLife (B3o/S234-o6H)"],
    ["Conway-", "unknown-rule", "Did you mean"],
    ["3D5..7/6", "unsupported-rule", "RLE3"],
    ["HihgLife", "unknown-rule", 'Did you mean "HighLife"'],
    ["", "unknown-rule", "B3/S23"],
    ["Life:Q5", "bad-grid", ":T30+5,20"],
    ["Life:K0,5", "bad-grid", "endless"],
    ["Life:T5+1,5+1", "bad-grid", "one pair"],
    ["Life:K6*,6+1", "bad-grid", "side with the *"],
    ["Life:P5+1,5", "bad-grid", "shift"],
    ["Life:S5,6", "bad-grid", "equal"],
    ["Life:T3000000000", "bad-grid", "2,000,000,000"],
    ["Bosco:K20,20", "bad-grid", "Larger than Life"],
    ["B3/S23".repeat(2000), "limit-exceeded", "10,000"],
  ].map(([text, ...rest]) => [text.slice(0, 30), text, ...rest]),
)("%s is refused", (_, text, code, cause) => {
  expect(() => parseRule(text)).toThrow(expect.objectContaining({ code, message: expect.stringContaining(cause) }));
});

test("a damaged rule gives a rule or our own error", () =>
  assertSurvives(
    damagedText("B2-a3/S12k:T30+5,20", LIFE_MAP, `${BOSCO}:P50,50`, "R2,C3,S6-9,12,B7-8,NN", "LifeHistory:K8*+1,6"),
    parseRule,
    1000,
  ));
