import { describe, expect, test } from "vitest";
import { Random } from "../../core/random.ts";
import { parseChart, rate, readRecords } from "../index.ts";
import { FOUR_DECKS, randomLog } from "../testing/records.ts";

const ELO = 400 / Math.LN10;
const rated = async (text, options) => rate(await readRecords(new TextEncoder().encode(text)), options);
const byName = ({ moves }, field) => Object.fromEntries(moves.map((move) => [move.name, move[field]]));
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
const near = (figures) => figures.map((figure) => expect.closeTo(figure, 2));

describe("ratings", () => {
  test.each([
    ["records", () => rated(FOUR_DECKS)],
    ["a chart", async () => rate(parseChart(FOUR_DECKS))],
  ])("of %s are the known ones, with their errors", async (_, make) => {
    const { moves, cycles } = await make();
    expect(moves.map(({ elo }) => elo)).toEqual(near([30.79, 20.34, -24.64, -26.49]));
    expect(moves.map(({ standardError }) => standardError)).toEqual(near([33.31, 31.41, 37.81, 52.79]));
    expect(cycles).toMatchObject({ finding: "not-shown", deviance: expect.closeTo(6.4715, 4), degreesOfFreedom: 3 });
    expect(cycles.pValue).toBeCloseTo(0.09, 1);
  });

  test("of two players are half their log-odds apart from 0, and a prior is added to both sides", async () => {
    const text = "a,b,wins,losses\nx,y,9,1";
    expect(byName(await rated(text), "elo").x).toBeCloseTo((ELO * Math.log(9)) / 2, 4);
    expect(byName(await rated(text, { prior: 3 }), "elo").x).toBeCloseTo((ELO * Math.log(3)) / 2, 4);
  });

  test("lie within their errors of the strengths that made a sparse log", async () => {
    const random = Random.seeded(3);
    const strengths = Array.from({ length: 300 }, () => 2 * random.fraction() - 1);
    const mean = strengths.reduce((a, b) => a + b) / 300;
    const log = randomLog(random, 300, 15_000, (a, b) => 1 / (1 + Math.exp(strengths[b] - strengths[a])));
    const { moves, cycles } = await rated(log);
    const misses = moves.map(
      ({ name, elo, standardError }) => (elo - ELO * (strengths[name.slice(1)] - mean)) / standardError,
    );
    expect(Math.sqrt(misses.reduce((sum, miss) => sum + miss ** 2, 0) / 300)).toBeCloseTo(1, 0.6);
    expect(cycles.finding).not.toBe("shown");
  });

  test("do not depend on the order of the rows, or on mirror matches", async () => {
    const [header, ...rows] = randomLog(Random.seeded(5), 12, 200, (a, b) => 0.5 + (a - b) / 30)
      .trim()
      .split("\n");
    const [one, other] = [
      await rated([header, ...rows].join("\n")),
      await rated([header, "p1,p1,p1", ...rows.toReversed()].join("\n")),
    ];
    for (const { name, elo } of one.moves) expect(byName(other, "elo")[name]).toBeCloseTo(elo, 4);
  });

  test("name groups that never met, and rank only within each", async () => {
    const ratings = await rated("a,b,wins,losses\nx,y,6,4\ny,z,6,4\nu,v,9,1");
    expect([ratings.groups, codesOf(ratings)]).toEqual([2, ["separate-groups"]]);
    expect(byName(ratings, "group")).toEqual({ x: 1, y: 1, z: 1, u: 2, v: 2 });
    expect(byName(ratings, "rank")).toEqual({ x: 1, y: 2, z: 3, u: 1, v: 2 });
  });

  test("are finite for the unbeaten, and say why", async () => {
    const ratings = await rated("a,b,wins,losses\nx,y,5,0\nx,z,3,0\ny,z,6,4");
    expect(ratings.moves.flatMap(({ elo, standardError }) => [elo, standardError]).every(Number.isFinite)).toBe(true);
    expect([byName(ratings, "rank").x, codesOf(ratings)]).toEqual([1, ["one-sided-results"]]);
  });

  test("have no errors where the chart has no sample sizes", () => {
    const ratings = rate(parseChart(",a,b\na,5,6\nb,4,5"));
    expect([ratings.moves[0].standardError, codesOf(ratings)]).toEqual([null, ["no-sample-sizes"]]);
  });
});

describe("cycles", () => {
  test("are shown where each move counters the next", async () => {
    const { cycles } = await rated("a,b,wins,losses\nx,y,70,30\ny,z,70,30\nz,x,70,30");
    expect([cycles.finding, cycles.surprises.length]).toEqual(["shown", 3]);
  });

  test.each([12, 40])("are seldom claimed of logs among %i that have none", async (competitors) => {
    const random = Random.seeded(8);
    let shown = 0;
    for (let trial = 0; trial < 100; trial++) {
      const log = randomLog(
        random,
        competitors,
        15 * competitors,
        (a, b) => 1 / (1 + Math.exp((3 * (b - a)) / competitors)),
      );
      shown += (await rated(log)).cycles.finding === "shown";
    }
    expect(shown).toBeLessThanOrEqual(11);
  });

  test("cannot be tested along a chain", async () => {
    expect((await rated("a,b,wins,losses\nx,y,7,3\ny,z,7,3")).cycles).toMatchObject({
      finding: "untested",
      pValue: null,
    });
  });
});

test("minGames leaves out the rare, and says so", async () => {
  const records = await readRecords(new TextEncoder().encode(FOUR_DECKS), { minGames: 30 });
  expect([records.moves, codesOf(records)]).toEqual([["A", "B", "C"], ["rare-moves"]]);
  expect(parseChart(FOUR_DECKS, { minGames: 30 }).moves).toEqual(["A", "B", "C"]);
});
