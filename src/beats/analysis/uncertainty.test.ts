import { describe, expect, test } from "vitest";
import { Random } from "../../core/random.ts";
import { analyze, parseChart } from "../index.ts";
import { FOUR_DECKS, randomLog } from "../testing/records.ts";

const CHART = parseChart(FOUR_DECKS);
const near = (figures, digits) => figures.map((figure) => expect.closeTo(figure, digits));
const listOf = (...rows) => parseChart(`deck,opponent,wins,losses\n${rows.join("\n")}`);

describe("with uncertainty", () => {
  test("the intervals, chances, shares and pairs to test are the known ones", async () => {
    const { moves, intervals, testNext, verdict } = await analyze(CHART, {
      uncertainty: true,
      prior: 1,
      draws: 20_000,
    });
    expect(intervals.flatMap(({ low, high }) => [low, high])).toEqual(
      near([0.446, 0.7365, 0.2188, 0.6134, 0.3127, 0.8318, 0.5212, 0.8334, 0.2366, 0.7634, 0.2307, 0.8824], 4),
    );
    expect(moves.map(({ chanceUsed }) => chanceUsed)).toEqual(near([0.804, 0.741, 0.69, 0.303], 1.6));
    expect(moves.map(({ meanShare }) => meanShare)).toEqual(near([0.42, 0.259, 0.187, 0.133], 1.6));
    const worth = Object.fromEntries(testNext.map(({ moves: pair, worth: part }) => [pair.join(""), part]));
    expect([worth.AC, worth.AB, worth.AD]).toEqual(near([0.18, 0.17, 0.14], 1.4));
    expect(verdict).toMatch(/^Too few games/);
  });

  test("a seed gives the same draws, and progress is told", async () => {
    const told = [];
    const draw = (seed) =>
      analyze(CHART, { uncertainty: true, draws: 50, seed, onProgress: (done) => told.push(done) });
    expect(await draw(1)).toEqual(await draw(1));
    expect(await draw(1)).not.toEqual(await draw(2));
    expect(Math.max(...told)).toBeGreaterThan(0.9);
  });

  test("a sparse log gets an answer, which leans to the strong", async () => {
    const log = randomLog(Random.seeded(1), 30, 300, (a, b) => 1 / (1 + Math.exp((a - b) / 5)));
    const { moves, warnings } = await analyze(parseChart(log), { uncertainty: true, draws: 300 });
    const strong = moves.filter(({ name }) => Number(name.slice(1)) < 10);
    expect(strong.reduce((sum, { meanShare }) => sum + meanShare, 0)).toBeGreaterThan(0.8);
    expect(warnings.map(({ code }) => code)).toContain("unknown-pair");
  });

  test("many games leave the verdict as it was", async () => {
    const chart = listOf("a,b,6000,4000", "b,c,6000,4000", "c,a,6000,4000");
    expect((await analyze(chart, { uncertainty: true, draws: 200 })).verdict).toMatch(/^Balanced/);
  });

  test.each([
    [parseChart(",a,b\na,5,6\nb,4,5"), {}, "no-sample-sizes"],
    [CHART, { draws: 0 }, "bad-option"],
    [CHART, { prior: Number.NaN }, "bad-option"],
  ])("refusal %#", async (chart, options, code) => {
    await expect(analyze(chart, { uncertainty: true, ...options })).rejects.toMatchObject({ code });
  });
});

describe("the headline", () => {
  const CYCLE = ["a,b,600,400", "b,c,600,400", "c,a,600,400"];

  test.each([false, true])("does not call a game broken on three games (uncertainty: %s)", async (uncertainty) => {
    const chart = listOf(...CYCLE, "new,a,1,0", "new,b,1,0", "new,c,1,0");
    expect((await analyze(chart, { uncertainty })).verdict).toMatch(/^Too few games to tell/);
  });

  test("calls it broken on three hundred", async () => {
    const chart = listOf(...CYCLE, "new,a,80,20", "new,b,80,20", "new,c,80,20");
    expect((await analyze(chart)).verdict).toBe("Broken: new is the only move worth playing.");
  });

  test("names a move that never loses, though the others break even against it", async () => {
    const { verdict } = await analyze(parseChart(",Ice,Oak,Sun\nIce,5,5,3\nOak,5,5,7\nSun,7,3,5"));
    expect(verdict).toBe("Unbalanced: Oak never loses, and no best play uses Sun.");
  });

  test("of a chart that is mostly unknown is a refusal that counts the pairs and points to ratings", async () => {
    await expect(analyze(listOf("a,b,6,4", "c,d,6,4", "e,f,6,4"))).rejects.toMatchObject({
      code: "unknown-pair",
      message: expect.stringContaining("12 of 15"),
      remedies: expect.arrayContaining([expect.objectContaining({ option: "rate" })]),
    });
  });
});
