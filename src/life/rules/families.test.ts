// What the rules beyond Life-like ones do. The expected cells and populations are Golly 5's, unless LifeViewer is named.
import { describe, expect, test } from "vitest";
import { formatPattern, identify, parsePattern, parseRule, parseRuleFile, Universe } from "../index.ts";
import { everyName, ruleNamed } from "./names.ts";

const open = (rule, cells, options) => parsePattern(`x = 0, y = 0, rule = ${rule}\n${cells}`, options);

function history({ pattern }, generations) {
  const universe = new Universe(pattern);
  const patterns = Array.from({ length: generations + 1 }, (_, time) => {
    universe.advance(Math.min(time, 1));
    return universe.snapshot();
  });
  universe.dispose();
  return patterns;
}

const populations = (read, generations) => history(read, generations).map(({ population }) => Number(population));
const cellsOf = (pattern) => formatPattern(pattern).text.split(/^x.*/m)[1].replace(/\s/g, "");

// biome-ignore format: a table
test.each([
  ["LifeSuper", "OA.UA.A$WA..NGH$pAA..AOJ$A.....A$.AJ....$..AT.AA$LLN.AM.!", 2, "2.A$.O5AB$M.3A.HG$2AB2.A.A$.A4.2B$2.BJ2.2B$3.BT3BA$.2L2.A.A$6.A!"],
  ["B2/S34HSuper", "..CDAA$LAF..B$ATRD.W$..ACIA$.AA..A$FARDA.!", 2, "4.AB$.ABCD2B$.BAF.2B$.AR.D$AB.BCJAB$.BAB.A2BA$.FBRDABA!"],
  ["LifeInvestigator", "B.AAF.$.AF.LS$SKAFAM$PAM.A.$AFR...$RDRASI!", 3, ".B2A.GA$A2.GAMTA$.TJ.G.LA$.P.LA.4A$2.GR6A$.RDR.TI2A$6.2A$6.A!"],
  ["JvN29", "WJBpDpBpBpD$THLIpCTR$pAO.CCJpD$LHpCNIpBpA$FH.OV.W$FpCBpAMDR$GJMRXCW!", 2, "BSJH3pA$.TILMpB.V$.pCK.pAR.pA$.LIpAJ.2pA$.RIBKRBS$.RpAHpAIKR$.TJI.2TS$5.B!"],
  ["Nobili32", "Q.TJWpBR$WMJLBEQ$.AFQLFG$pGpGVA.DP$pBGUpBpFXO$LSJNKKX$VDIAMIpB!", 2, ".Q3.WpAV$BSIJLHPQ$2.DWQLRT$.2pARD.IL$.pAXQ.pAAK$2.SJNK.T$.R2ID2IA!"],
  ["Hutton32", "EPRpCUTpA$LUOpEAAV$ApDpBpBEIO$OAKBJPN$WpGBpGHOT$pFpBWUORpB$.pB.MpCI.!", 2, "3.J$.OLRpAQX$.L2.pA2DR$.D3pAOIK$BSDOHJLJ$KSpAHpAL.T$.pA.S2.VpA$2.pA.IpCUA!"],
  ["R2,C2,S1-2,B2,N3", ".A.AA$.A..A$AAAAA$.AAAA$.AA.A!", 2, "3bo$4b3o$o2bo2b3o$bo3b3o$2bobo2bo$bo2bob2o$3b3obo$3b5o$3bo!"],
  ["R2,C2,S30-50,B24-33,NG", ".AAAAA$AA.A..$....AA$AA.A..$A.A.A.$AAAAAA!", 3, "2b3o$bo2b2o$2obobo$obob2o$5o!"],
  ["R1,C2,S3-4,B4-5,NL", "AAA...$AAAA..$.A..A.$......$..AA.A$.A...A!", 2, "2bo$2obo$2b3o$2bo2b2o$3b4o!"],
  ["B45/S34L", "AAA...$AAAA..$.A..A.$......$..AA.A$.A...A!", 2, "2bo$2obo$2b3o$2bo2b2o$3b4o!"],
  ["R2,C2,S4,6-9,B6-8,N@03ddef", ".AA...$.A.AAA$AA.AA.$A.AAA.$..A..A$..AA..!", 2, "2o$2o$obo$obo$3o!"],
  ["R1,C3,S3-4,7,B4-5,8,NW3323d3232", "ABAAA$A.AAA$.AAA.$AB.A.$AAA.B!", 2, "3.3A$2.A2B.BA$AB.AB.2B$.B$.BA$.B2.AB$AB.B$2.AB$2.A!"],
  ["R1,C5,S4-8,B3,NW111101111,02001", "DAB..$ADCBC$AAD.C$D.CCC$A.AA.!", 3, ".2A$A.A$.A3.A$.3A.AB2$CD.2D!"],
])("%s", (rule, before, generations, after) => {
  expect(cellsOf(history(open(rule, before), generations).at(-1))).toBe(after);
});

// From LifeViewer, after three generations: the population, and the sum of x * y from the cells' own corner.
// biome-ignore format: a table
test.each([
  ["B1/S12LE", "ooobbooob$bbbbbbobb$bobobbbbo$obbobbbbb$bbbbboooo$ooboobbbb$obbbbbobo$boobooobo!", 88,3337],
  ["B3/S23LV", "ooobboobb$bbbobobob$obboobobb$oobobobob$boooobboo$oboboobob$oooboobbo$obobooboo!", 31,989],
  ["B2/S13LI", "obbboobob$booboooob$boooobobb$ooboooooo$booobbooo$ooooobboo$obooobobb$booobbobo!", 38,1434],
  ["B2/S13LO", "obobboobo$bobbboobb$bbbobbobb$obooboobo$bbboooobo$oboobboob$boboobbbb$ooobbbbbo!", 40,1432],
  ["B3/S24LB", "obbobbbob$oobooboob$boooobboo$bbbbbobbo$bbobooobb$oobbooboo$obbbbooob$obooobbbo!", 29,473],
  ["B1/S2LR", "ooooobobb$ooooobbbo$booobbbbb$bbbbbbbbo$bobobbbbb$obobbobob$oboobobbb$ooobobbbo!", 85,4980],
  ["B2o/S2m34H", "oboboobbb$obbbooobb$bbbooooob$bbbboboob$ooobooobb$boboobbob$obbbobobo$boboboboo!", 31,353],
  ["B2m3p4o/S2p3m4mH", "oobbbobbo$obbbbbooo$obbbbbboo$ooobbbobb$bbooobobo$bbobbbobb$bobbbobbo$boooboobo!", 7,24],
  ["B2-p3o4p/S3-p4-mH", "oboobbooo$bbbobobob$oobbbbooo$oboobbboo$boobooobb$bbooooobo$boobobbbb$boooobboo!", 31,621],
  ["B3/S23|B36/S125", "obobboooo$ooooboobo$ooobbobob$oboobooob$ooooboooo$boboooooo$boooobbbb$boboboboo!", 25,375],
])("%s", (rule, cells, population, sum) => {
  const { x, y } = history(open(rule, cells), 3).at(-1).cellsIn();
  expect([x.length, x.reduce((total, column, index) => total + column * y[index], 0)]).toEqual([population, sum]);
});

test("the first of two alternating rules leads out of generation 0", () => {
  expect(populations(open("B1/S|B/S012345678", "o!"), 2)).toEqual([1, 8, 8]);
});

describe("B0 in HROT", () => {
  const header = (rule) => `x = 3, y = 1, rule = ${rule}\n3o!`;
  test.each([
    ["R2,C2,S3-5,B0-1", [3, 25, 1, 1], []],
    ["R2,C2,S3-5,B0-2:T20,20", [3, 15, 0, 0], ["b0-meaning"]],
    ["R2,C2,S10-24,B0-21:T20,20", [3, 3, 3, 3], ["b0-meaning"]],
  ])("%s holds the cells that differ from the background", (rule, expected, warnings) => {
    const read = parsePattern(header(rule));
    expect([populations(read, 3), read.warnings.map(({ code }) => code)]).toEqual([expected, warnings]);
  });

  test("holds the true states on request, and keeps that meaning when it is saved", () => {
    const read = parsePattern(header("R2,C2,S3-5,B0-2:T20,20"), { literalB0: true });
    const again = parsePattern(formatPattern(read.pattern).text);
    // Of 400 cells, all but the 15 that Golly 5 would store come alive.
    for (const each of [read, again]) expect([populations(each, 1), each.warnings]).toEqual([[3, 385], []]);
  });
});

test("every name is read, unless its family does not run", () => {
  const refused = everyName().filter((name) => {
    const { spelling } = ruleNamed(name);
    if (/^(M\d|2PCA|W45)/.test(spelling)) return true;
    expect(open(name, "o!").pattern.rule.name, name).toBe(parseRule(spelling).name);
    return false;
  });
  expect([everyName().length > 640, refused.length]).toEqual([true, 30]);
});

test("a name that two rules share is a warning", () => {
  expect(open("Bugs", "o!")).toMatchObject({
    pattern: { rule: { name: "B3567/S15678" } },
    warnings: [{ code: "ambiguous-rule" }],
  });
});

test("a rule file with no table restyles the built-in rule of its name", () => {
  const file = "@RULE WireWorld\n@COLORS\n1 255 255 0\n@NAMES\n3 copper # of course\n";
  const { colours, stateNames, transitions } = parseRule("WireWorld", { ruleFiles: () => file });
  const plain = parseRule("WireWorld");
  expect([colours, stateNames[3], transitions]).toEqual([plain.colours.with(1, 0xffff00), "copper", plain.transitions]);
  expect(parseRuleFile("@RULE B36_S23\n@COLORS\n1 1 2 3")).toMatchObject({ name: "B36/S23", colours: [0, 0x010203] });
  expect(() => parseRuleFile("@RULE Nonesuch\n@COLORS\n1 1 2 3")).toThrow("@TABLE");
});

test("dblife's cursor line is an empty row", () => {
  const { pattern } = parsePattern("! a glider\n3k2h@!\n.O\n2.O\n3O\n");
  expect([cellsOf(pattern), pattern.bounds.top]).toEqual(["bo$2bo$3o!", 1n]);
});

describe("a Generations apgcode", () => {
  const [catagolue, first] = ["xq2_1h4g_66oz0343_228z0141", "xq2_05070e0c_25522cc"];
  test.each([
    [catagolue, []],
    [first, ["old-apgcode"]],
  ])("%s is the ship that Catagolue knows", (code, warnings) => {
    const read = parsePattern(`${code}/g4b2s345`);
    expect([identify(read.pattern).apgcode, read.warnings.map((warning) => warning.code)]).toEqual([
      catagolue,
      warnings,
    ]);
  });

  test("of 256 states is read back", () => {
    const trail = history(open("/2/256", "A$A!"), 300).at(-1);
    const ship = trail.cropped({ left: 0, top: -1, right: 999, bottom: 2 });
    const { apgcode } = identify(ship, { maxGenerations: 2 });
    expect(apgcode.split("_")).toHaveLength(11);
    expect(identify(parsePattern(`${apgcode}/g256b2s`).pattern).apgcode).toBe(apgcode);
  });
});
