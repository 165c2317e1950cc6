import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { analyze, readRelation } from "../../src/beats/index.ts";
import { outsideData } from "../outside-data.ts";

const expected = JSON.parse(readFileSync(outsideData("beats/expected.json"), "utf8"));
const open = async (file, options?) => (await readRelation(readFileSync(outsideData(`beats/${file}`)), options)).chart;
const float = (text) => text.split("/").reduce((top, bottom) => top / bottom) * 1;
const solvable = (folder) => Object.entries(expected).filter(([file, want]) => file.startsWith(folder) && !want.refuse);

describe("Gambit's games", () => {
  test.each(solvable("nfg/"))("%s", async (file, want) => {
    const chart = await open(file, { roles: true });
    const { value, moves, columnMoves, unique } = await analyze(chart);
    expect(value).toBe(want.value);
    expect(unique).toBe(want.rowUnique && want.colUnique);
    for (const [side, mix, isUnique] of [
      [moves, want.row, want.rowUnique],
      [columnMoves, want.col, want.colUnique],
    ]) {
      expect(side.map((move) => move.exactShare)).toEqual(mix.map((share) => (isUnique ? share : undefined)));
      for (const [index, share] of mix.map(float).entries()) {
        expect(side[index].minShare).toBeLessThanOrEqual(share);
        expect(side[index].maxShare).toBeGreaterThanOrEqual(share);
      }
    }
    for (const row of chart.cells) {
      const earned = row.reduce((total, cell, column) => total + cell * columnMoves[column].share, 0);
      expect(earned).toBeLessThan(float(want.value) + 1e-9);
    }
    expect((await analyze(await open(file))).value).toBe(want.value);
  });

  test("games that cannot be solved are refused, with the reason", async () => {
    await expect(open("nfg/pd.nfg")).rejects.toMatchObject({ code: "not-constant-sum" });
    await expect(open("nfg/2x2x2.nfg")).rejects.toMatchObject({ code: "not-two-players" });
  });
});

describe("published charts", () => {
  test.each(solvable("charts/"))("%s", async (file, want) => {
    const analysis = await analyze(await open(file, file.includes("pokemon") ? { scale: "multiplier" } : {}));
    expect([analysis.value, analysis.unique, analysis.moves.length]).toEqual([want.value, want.unique, want.moves]);
    for (const [index, move] of analysis.moves.entries()) {
      if (file.includes("soccer")) expect(move.share).toBeCloseTo(want.mix[index] ?? 0, 10);
      else if (want.unique) expect(move.exactShare).toBe(want.mix[move.name] ?? "0");
      else expect([move.exactMinShare, move.exactMaxShare]).toEqual(want.ranges[move.name] ?? ["0", "0"]);
    }
  });

  test("the two typos of the Markdown chart are named, and nothing else is", async () => {
    const { warnings } = await open("charts/fantasy-strike.md");
    expect(warnings.map(({ moves }) => moves)).toEqual([
      ["Grave", "Setsuki"],
      ["Argagarg", "Onimaru"],
    ]);
    expect((await open("charts/soccer-agents.txt")).warnings).toEqual([]);
  });

  test("the shifted row is refused by name", async () => {
    const refusal = { code: "shifted-row", moves: ["Argagarg"], line: 11 };
    await expect(open("charts/fantasy-strike-season9.csv")).rejects.toMatchObject(refusal);
  });

  test("multipliers are solved only as the designer says", async () => {
    const file = "charts/pokemon-types.csv";
    await expect(open(file)).rejects.toMatchObject({ code: "unclear-scale" });
    expect((await analyze(await open(file, { roles: true }))).value).toBe(expected[file].attackerVersusDefenderValue);
  });

  test("Dhalsim has the best row total, yet falls short by 1/80", async () => {
    const { moves } = await analyze(await open("charts/ssf2t.csv"));
    expect(moves[0]).toMatchObject({ name: "Dhalsim", share: 0, score: -1 / 80, viable: false });
  });
});
