import { describe, expect, test } from "vitest";
import { Random } from "../../core/random.ts";
import { analyze, builtInGame, createChart, formatChart, parseChart, rebalance } from "../index.ts";
import { antisymmetric, exactShares, namesFor } from "../testing/charts.ts";
import { equilibriumCorners } from "../testing/oracle.ts";

const CHART = parseChart(
  "vs,Knight,Archer,Mage,Rogue\nKnight,5,6,4.5,7\nArcher,4,5,7,6\nMage,5.5,3,5,6\nRogue,3,4,4,5",
);
const reread = ({ chart }) => parseChart(formatChart(chart));
const ratesOf = (margins) =>
  createChart(
    namesFor(margins.length),
    margins.map((row) => row.map((margin) => 5 + margin)),
  );

function* editsOf(count, size) {
  if (count === 0) return size === 0 && (yield []);
  for (let first = -size; first <= size; first++)
    for (const rest of editsOf(count - 1, size - Math.abs(first))) yield [first, ...rest];
}

describe("making moves viable", () => {
  // In fine steps this chart needs 14.1. The integer programs alone need 53.5 in half points, or 48.5 with the tolerance.
  test.each([
    [undefined, 36],
    ["1%", 34],
  ])("a coarse step on a large chart stays near a fine one, at a tolerance of %s", async (tolerance, most) => {
    const random = Random.seeded(2);
    const strengths = namesFor(22).map(() => random.below(4));
    const chart = ratesOf(antisymmetric(22, (a, b) => (strengths[a] - strengths[b] + random.below(5) - 2) / 2));
    const { total, atLeast, after } = await rebalance(chart, { step: 0.5, tolerance });
    expect(atLeast).toBeGreaterThan(0);
    expect(atLeast).toBeLessThan(14.1);
    expect(after.moves.filter(({ viable }) => !viable)).toEqual([]);
    expect(total).toBeLessThan(most);
  });

  test("no smaller change brings the move into any equilibrium, by a search of every edit", async () => {
    const random = Random.seeded(4);
    for (let trial = 0; trial < 4; trial++) {
      const margins = antisymmetric(4, (_, b) => (b === 3 ? random.below(2) + 1 : random.below(5) - 2));
      const { total, smallest, after } = await rebalance(ratesOf(margins), { move: "m3", step: 1 });
      expect([smallest, after.moves[3].viable, total > 0]).toEqual([true, true, true]);
      for (let size = 0; size < total; size++) {
        for (const edit of editsOf(6, size)) {
          const changed = antisymmetric(4, (a, b) => BigInt(margins[a][b] + edit.pop()), 0n);
          expect(equilibriumCorners(changed).some((weights) => weights[3] > 0n)).toBe(false);
        }
      }
    }
  });

  test("it beats the obvious change, which is to raise the move against the most played", async () => {
    // Rogue falls short by 11/70, and Knight's share is 4/7: that would take 2.75.
    const { total, after } = await rebalance(CHART, { move: "rogue" });
    expect(total).toBeLessThan(2.01);
    expect(after.moves[3].viable).toBe(true);
  });

  test("locks and the step are kept, and so are the order and the scale", async () => {
    const result = await rebalance(CHART, { step: 0.5, locks: [["Rogue", "Knight"], ["Mage"]] });
    const { moves, scale, cells } = reread(result);
    expect([moves, scale, cells[0][3], cells[2]]).toEqual([CHART.moves, "10", 7, CHART.cells[2]]);
    expect(cells.flat().every((cell) => Number.isInteger(2 * cell))).toBe(true);
    expect((await analyze(reread(result))).moves.every(({ viable }) => viable)).toBe(true);
  });

  test.each([6, 7])(
    "every one of %i moves is viable in the written chart, though its cells are on no grid",
    async (size) => {
      const random = Random.seeded(size);
      const result = await rebalance(ratesOf(antisymmetric(size, () => (random.below(37) - 15) / 7)));
      expect((await analyze(reread(result))).moves.every(({ viable }) => viable)).toBe(true);
    },
  );

  test("a lock does not make the change smaller, and the lower bound is never above a change that works", async () => {
    const random = Random.seeded(9);
    const chart = ratesOf(antisymmetric(5, (a, b) => (b - a + random.below(4) - 2) / 2));
    const [free, fine] = [await rebalance(chart, { step: 0.5 }), await rebalance(chart)];
    expect(fine.atLeast).toBeGreaterThan(0);
    expect(fine.atLeast).toBeLessThanOrEqual(Math.min(fine.total, free.total));
    const [{ move, against }] = free.changes;
    expect((await rebalance(chart, { step: 0.5, locks: [[move, against]] })).total).toBeGreaterThanOrEqual(free.total);
  });

  test("a tolerance never makes the change larger", async () => {
    const totals = [];
    for (const tolerance of [0, "2%", "16%"]) totals.push((await rebalance(CHART, { step: 0.5, tolerance })).total);
    expect(totals).toEqual([3, 2.5, 0]);
  });

  test("a game of rules is changed by whole results", async () => {
    expect(await rebalance(builtInGame("well"), { step: 1 })).toMatchObject({ total: 1, smallest: true });
  });
});

describe("a target", () => {
  test("of even play moves just the surplus of the strong rows", async () => {
    // The rows are 2.5, 2, -0.5 and -4 from even.
    const result = await rebalance(CHART, { target: "uniform" });
    expect([result.total, result.smallest]).toEqual([4.5, true]);
    expect(reread(result).cells.map((row) => row.reduce((a, b) => a + b))).toEqual([20, 20, 20, 20]);
  });

  test("keeps within the chart's widest margin, or says that it could not", async () => {
    const within = await rebalance(CHART, { target: { Knight: 1, Archer: 1, Mage: 1, Rogue: 9 } });
    expect([Math.max(...within.chart.cells.flat()), within.warnings.map(({ code }) => code)]).toEqual([
      7,
      expect.not.arrayContaining(["wider-margins"]),
    ]);
    // With a against b locked at 6, c must beat a by four times as much.
    const lopsided = parseChart(",a,b,c\na,5,6,5\nb,4,5,5\nc,5,5,5");
    const past = await rebalance(lopsided, { target: { a: 1, b: 4, c: 1 }, locks: [["a", "b"]] });
    expect([past.chart.cells[2][0], past.warnings.map(({ code }) => code)]).toEqual([9, ["wider-margins"]]);
  });

  test("is written as win rates where a count of wins would be an endless decimal", async () => {
    const counts = parseChart("deck,opponent,wins,losses\nA,B,7,5\nB,C,40,31\nC,A,9,4");
    const result = await rebalance(counts, { target: "uniform" });
    expect(formatChart(result.chart)).toMatch(/^deck,opponent,result\nA,B,7\/12 \(12\)\n/);
    expect([await exactShares(reread(result)), reread(result).games]).toEqual([["1/3", "1/3", "1/3"], counts.games]);
  });

  test("is reached exactly, in decimals", async () => {
    const result = await rebalance(CHART, { target: { Knight: 7, Archer: 3, mage: "3" } });
    expect(formatChart(result.chart)).not.toContain("/");
    expect(await exactShares(reread(result))).toEqual(["7/13", "3/13", "3/13", "0"]);
  });
});

describe("handicaps", () => {
  test("shift the log-odds of each pair by their difference, and make all rows even", async () => {
    const result = await rebalance(CHART, { handicaps: true });
    const logit = (cell) => Math.log(cell / (10 - cell));
    const [knight, , , rogue] = result.handicaps.map(({ handicap }) => handicap);
    expect(logit(result.chart.cells[0][3]) - logit(7)).toBeCloseTo(knight - rogue, 5);
    expect((await analyze(reread(result))).moves.map(({ share }) => share)).toEqual([0.25, 0.25, 0.25, 0.25]);
  });

  test("keep locks and steps, and can lift one move alone", async () => {
    const { chart, after } = await rebalance(CHART, {
      handicaps: true,
      move: "Rogue",
      step: 0.5,
      locks: [["Rogue", "Mage"]],
    });
    expect(chart.cells.slice(0, 3).map((row) => row.slice(0, 3))).toEqual(
      CHART.cells.slice(0, 3).map((row) => row.slice(0, 3)),
    );
    expect([chart.cells[3][2], after.moves[3].viable]).toEqual([4, true]);
  });
});

test.each([
  [CHART, { move: "Rogue", locks: [["Rogue"]], step: 1 }, "no-rebalance"],
  [CHART, { target: "uniform", locks: [["Rogue"]] }, "no-rebalance"],
  [CHART, { handicaps: true, locks: [["Rogue"]] }, "no-rebalance"],
  [CHART, { locks: CHART.moves.map((move) => [move]) }, "no-rebalance"],
  [CHART, { move: "Rouge" }, "unknown-move"],
  [CHART, { step: 0 }, "bad-option"],
  [CHART, { target: { Mage: 0 } }, "bad-option"],
  [parseChart(",a,b\na,5,10\nb,0,5"), { handicaps: true }, "cannot-rebalance"],
  [parseChart("3,-1\n-2,1", { roles: true }), {}, "cannot-rebalance"],
  [builtInGame("rps-weird"), {}, "cannot-rebalance"],
  [parseChart(",a,b,c\na,,6,7\nb,4,,\nc,3,,"), {}, "unknown-pair"],
])("refusal %#", async (chart, options, code) => {
  await expect(rebalance(chart, options)).rejects.toMatchObject({ code });
});
