import { expect, test } from "vitest";
import { apgcodeNamed, identify, parsePattern } from "../../index.ts";
import { advanced } from "../../testing/advanced.ts";

const study = (text, rule) => identify(parsePattern(text, { rule }).pattern);
const rounded = (figure) => figure && Number(figure.toFixed(2));
const spelt = (range) => range && `${range.min} to ${range.max}`;

// The heat, mod and volatility of the pulsar, octagon 4, figure eight, Kok's galaxy and pentadecathlon are LifeWiki's, and
// the galaxy's isotropic range is Catagolue's. The rest come from a separate plain simulator.
// biome-ignore format: a table
test.each([
  ["xp2_7", 1, 4, 4, 1, 0.8, "B3/S2 to B345678/S02345678", "B3i/S2i to B2-a345678/S01c2345678"],
  ["xp2_7e", 2, 8, 8, 2, 0.8, "B3/S2 to B345678/S0235678", "B3aijq/S2ak to B2cin345678/S0234-ar5678"],
  ["xp2_318c", 2, 2, 2, 6, 0.25, "B3/S23 to B35678/S01235678", "B3a/S2ae3a to B2-an34-w5678/S01234-q5678"],
  ["xp2_2a54", 1, 8, 8, 2, 0.8, "B3/S3 to B35678/S02345678", "B3jn/S3y to B2-a34-j5678/S02345678"],
  ["xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", 3, 42.67, 64, 24, 0.73, "B3/S23 to B3578/S023678", "B3ainq/S2-cn3ejnr to B2i34-aeiwz56-in78/S01c234-jny5-e678"],
  ["xp4_y1g8bb8gzcc0u1y21u0cczy0124kk421zy311", 4, 48, 80, 16, 0.67, "B3/S23 to B378/S0238", "B3ijn/S2-ae3anqy to B2cin34-aew5-r6-kn78/S0234-qr5-ijn6-ae7e8"],
  ["xp4_37bkic", 2, 7, 12, 7, 0.53, "B3/S23 to B3678/S2378", "B3-kqry/S2ckn3ac to B2n34-j5-ck678/S1e234-an5-ij6-c78"],
  ["xp8_gk2gb3z11", 8, 16.5, 42, 0, 1, "B3/S23 to B378/S237", "B3-jky/S2-e3acinq to B2ci34cikqtyz5-k6-n78/S234-jknqr5-aci6-e7"],
  ["xp8_4b23021eaz57840c4d2", 8, 39, 116, 0, 1, "B3/S23 to B37/S238", "B3-y/S23-einy to B2i34kqt5acekn6-k7/S234cekrtwy5-ijnq6eik7c8"],
  ["xp15_4r4z4r4", 15, 22.4, 80, 0, 1, "B3/S23 to B3/S023", "B3-ckny/S23aeiy to B2n34-aeiw5-e6-ik7c/S0234cjkqyz5-aiqy6-c"],
  ["xq4_153", 2, 4, null, null, null, "B3/S23 to B3678/S0235678", "B3aijn/S2ae3jnr to B2ikn34-r5-n678/S0234-k5678"],
  ["xq4_6frc", 2, 11, null, null, null, "B3/S23 to B3468/S2378", "B3aij/S2eik3aijnr to B2kn345-a67e8/S1e234-aw5-jy6-kn78"],
])("%s", (apgcode, mod, heat, rotor, stator, strict, lifeLike, isotropic) => {
  const found = study(apgcode);
  expect(found).toMatchObject({ mod, rotor, stator, volatility: rotor && rotor / (rotor + stator) });
  expect([found.heat, found.strictVolatility].map(rounded)).toEqual([heat, strict]);
  expect([found.ruleRange, found.isotropicRuleRange].map(spelt)).toEqual([lifeLike, isotropic]);
});

test("the rotor and the stator are given as cells", () => {
  const anatomy = { width: 3, height: 3, stator: [[1, 1]] };
  expect(study("3o!").anatomy).toMatchObject({
    ...anatomy,
    rotor: [
      [1, 0],
      [0, 1],
      [2, 1],
      [1, 2],
    ],
  });
});

test("a still life has no rotor", () => {
  const found = study("2o$2o!");
  expect(found).toMatchObject({ heat: 0, mod: 1, rotor: 0, stator: 4, volatility: 0, strictVolatility: 0 });
  expect(spelt(found.ruleRange)).toBe("B/S3 to B345678/S012345678");
});

test.each([
  ["xq2_1h4g_66oz0343_228z0141", "345/2/4"],
  ["o$bo!", "B2/S2H"],
  ["xq4_153", "B3/S2-i34q"],
  ["xp2_7", "B3/S23:T20,20"],
])("%s of %s does the same at both ends of its range", (text, rule) => {
  const { isotropicRuleRange: range, apgcode } = study(text, rule);
  const later = (name) => advanced(parsePattern(text, { rule: name }).pattern, 9);
  expect(apgcode).toMatch(/^x/);
  expect(range.min).not.toBe(range.max);
  for (const end of [range.min, range.max]) expect(later(end).hasSameCells(later(rule)), end).toBe(true);
});

test("an object that tells two arrangements of one count apart has no Life-like range", () => {
  expect(study("3o!", "B3i/S2i").ruleRange).not.toBeNull();
  expect(study("3o5$2o$o!", "B3i/S2aei").ruleRange).toBeNull();
});

test("an object has its name and, in Life alone, its rarity", () => {
  expect(study("xs14_69bqic")).toMatchObject({ name: "paperclip" });
  expect(study(apgcodeNamed("Moose Antlers"))).toMatchObject({ name: "moose antlers" });
  // Catagolue: about 31% of all objects are blocks.
  expect(1 / study("xs4_33").rarity.oneIn).toBeCloseTo(0.31, 1);
  expect(study("xs4_33", "HighLife")).toMatchObject({ name: "block", rarity: null });
  expect(apgcodeNamed("nonesuch")).toBeUndefined();
});

test("on triangles, an object keeps its code wherever it lies, and its code opens as itself", () => {
  const [rule, random] = ["B456/S34L", (seed) => (seed * 2654435761) >>> 7];
  const codes = new Set();
  for (let seed = 1; seed < 60; seed++) {
    const cells = Array.from({ length: 24 }, (_, at) => [at % 6, (at / 6) | 0]).filter(
      (_, at) => (random(seed) >> at) & 1,
    );
    const soup = parsePattern("!", { rule }).pattern.withCells(cells);
    const { census } = identify(soup, { maxGenerations: 200 });
    expect(identify(soup.moved(-7, 3), { maxGenerations: 200 }).census).toEqual(census);
    for (const code of Object.keys(census ?? {})) codes.add(code);
  }
  expect(codes.size).toBeGreaterThan(2);
  for (const code of codes) expect(study(code, rule).apgcode).toBe(code);
});
