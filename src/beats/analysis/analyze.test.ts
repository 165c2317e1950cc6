import { describe, expect, test } from "vitest";
import { analyze, builtInGame, createChart, parseChart, parseRules } from "../index.ts";
import { antisymmetric, exactShares, namesFor, signedChart } from "../testing/charts.ts";

const rules = (text) => parseRules(text).game;
const cycle = (x, y, z) =>
  signedChart([
    [0, x, -z],
    [-x, 0, y],
    [z, -y, 0],
  ]);
const ranges = (moves) => moves.map((move) => `${move.exactMinShare} to ${move.exactMaxShare}`);
const sixtyForty = parseChart(",r,s,p\nr,,60,40\ns,40,,60\np,60,40,");
const withRps = (row) => signedChart(antisymmetric(4, (a, b) => (b === 3 ? -row[a] : b - a === 1 ? 1 : -1)));

describe("one equilibrium", () => {
  test.each([
    ["fire-water", builtInGame("fire-water"), "1/9 1/9 1/9 1/3 1/3"],
    ["five moves", rules("moves: a b c d e\na>c,e; b>a,c; c>d,e; d>a,b,e; e>b"), "0 1/3 1/3 1/3 0"],
    ["a win that pays 2", cycle(2, 1, 1), "1/4 1/4 1/2"],
    ["a win that pays 10000", cycle(10000, 1, 1), "1/10002 1/10002 5000/5001"],
    [
      "a win that pays 1e30",
      cycle(1e30, 1, 2),
      `1/${10n ** 30n + 3n} 2/${10n ** 30n + 3n} ${10n ** 30n}/${10n ** 30n + 3n}`,
    ],
    ["margins of 1e-30", cycle(1e-30, 2e-30, 4e-30), "2/7 4/7 1/7"],
    ["peace", rules("ring: r, s, p\ndove is peace"), "0 0 0 1"],
    ["random, whose other results are ties", rules("ring: r, s, p\nx is random"), "0 0 0 1"],
    ["one move", rules("moves: a"), "1"],
    ["a pair that adds up to 104", parseChart("50,60,45\n44,50,70\n55,30,50"), "20/33 5/33 8/33"],
  ])("%s", async (_, subject, shares) => {
    expect((await exactShares(subject)).join(" ")).toBe(shares);
  });

  test("well: rock falls short by a third, the well dominates it, and a sixth of the game is strength", async () => {
    const { verdict, value, unique, moves, cyclic } = await analyze(builtInGame("well"));
    expect([value, unique]).toEqual(["0", true]);
    expect(verdict).toBe("Unbalanced: 3 of 4 moves are viable, but rock is not worth playing.");
    expect(moves[0]).toMatchObject({ exactShare: "0", score: -1 / 3, viable: false, rank: 4, dominatedBy: ["well"] });
    expect(cyclic).toBeCloseTo(5 / 6, 10);
  });

  test("a move that only a mix dominates", async () => {
    const { moves } = await analyze(withRps([-0.1, -0.1, -0.1]));
    expect(moves.map(({ dominatedBy }) => dominatedBy.toSorted())).toEqual([[], [], [], ["m0", "m1", "m2"]]);
  });

  test("a margin of 1e-20 decides which of two near clones is viable", async () => {
    const rows = [
      [0, 1, -1, 1e-20],
      [-1, 0, 1, -1],
      [1, -1, 0, 1],
      [-1e-20, 1, -1, 0],
    ];
    const { moves, unique } = await analyze(signedChart(rows));
    expect([unique, moves[0].exactShare, moves[3].viable]).toEqual([true, "1/3", false]);
  });

  test("of the 1,024 tournaments on five moves, 320 use one move, 640 three and 64 five", async () => {
    const counts = {};
    for (let bits = 0; bits < 1024; bits++) {
      let pair = 0;
      const shares = await exactShares(signedChart(antisymmetric(5, () => ((bits >> pair++) & 1 ? 1 : -1))));
      const used = shares.filter((share) => share !== "0").length;
      counts[used] = (counts[used] ?? 0) + 1;
    }
    expect(counts).toEqual({ 1: 320, 3: 640, 5: 64 });
  });
});

describe("many equilibria", () => {
  test.each([
    [
      "a move even with all",
      withRps([0, 0, 0]),
      [1 / 4, 1 / 4, 1 / 4, 1 / 4],
      ["0 to 1/3", "0 to 1/3", "0 to 1/3", "0 to 1"],
    ],
    [
      "two rocks",
      withRps([0, 1, -1]),
      [1 / 6, 1 / 3, 1 / 3, 1 / 6],
      ["0 to 1/3", "1/3 to 1/3", "1/3 to 1/3", "0 to 1/3"],
    ],
    ["a bound that binds", cycle(0, -2, -1), [2 / 3, 1 / 3, 0], ["2/3 to 1", "0 to 1/3", "0 to 0"]],
    ["a ring of four", rules("a>b; b>c; c>d; d>a"), [1 / 4, 1 / 4, 1 / 4, 1 / 4], new Array(4).fill("0 to 1/2")],
  ])("%s", async (_, subject, shares, expected) => {
    const { unique, moves } = await analyze(subject);
    expect(unique).toBe(false);
    expect(ranges(moves)).toEqual(expected);
    for (const [index, move] of moves.entries()) {
      expect(move.share).toBeCloseTo(shares[index], 9);
      expect([move.exactShare, move.score, move.viable]).toEqual([undefined, 0, true]);
    }
  });
});

describe("a tolerance", () => {
  test.each([0.01, "0.01", "1%", "1/100"])("of %j widens the ranges but keeps the equilibrium", async (tolerance) => {
    const { moves, unique } = await analyze(sixtyForty, { tolerance });
    expect(ranges(moves)).toEqual(new Array(3).fill("7/30 to 13/30"));
    expect([unique, moves[0].exactShare]).toEqual([true, "1/3"]);
  });

  test("is met exactly at its edge", async () => {
    const viable = async (tolerance) => (await analyze(builtInGame("well"), { tolerance })).moves[0].viable;
    expect([await viable("1/3"), await viable(0.3333333333), await viable("17%"), await viable("16%")]).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  test.each([1, "-1%", "soon"])("of %j is refused", async (tolerance) => {
    await expect(analyze(sixtyForty, { tolerance })).rejects.toMatchObject({ code: "bad-option" });
  });
});

describe("roles", () => {
  test("each side has its own mix", async () => {
    const { value, moves, columnMoves } = await analyze(parseChart("3,-1\n-2,1", { roles: true }));
    expect([value, ...[...moves, ...columnMoves].map((move) => move.exactShare)]).toEqual([
      "1/7",
      "3/7",
      "4/7",
      "2/7",
      "5/7",
    ]);
  });

  test("one side's mix can be unique while the other's is not", async () => {
    const chart = createChart(
      ["a", "b", "c"],
      [
        [3, 0],
        [0, 3],
        [2, 2],
      ],
      { columnMoves: ["x", "y"] },
    );
    const { value, unique, moves, columnMoves } = await analyze(chart);
    expect([value, unique, moves[2].exactShare]).toEqual(["2", false, "1"]);
    expect(ranges(columnMoves)).toEqual(["1/3 to 2/3", "1/3 to 2/3"]);
  });

  test("the value of win rates is a win rate", async () => {
    expect((await analyze(parseChart("50,60,45\n44,50,70\n55,30,50", { roles: true }))).value).toBe("1093/2170");
  });
});

describe("doubts", () => {
  test("an unknown pair that matters is refused, unless it is to be taken as even", async () => {
    const chart = parseChart(",a,b,c\na,,6,\nb,4,,7\nc,,3,");
    await expect(analyze(chart)).rejects.toMatchObject({ code: "unknown-pair", moves: ["a", "c"] });
    expect((await analyze(chart, { assumeEven: true })).warnings).toMatchObject([
      { code: "unknown-pair", moves: ["a", "c"] },
    ]);
  });

  test("an unknown pair of two losing moves is only a warning", async () => {
    const { moves, warnings } = await analyze(parseChart(",a,b,c\na,,6,7\nb,4,,\nc,3,,"));
    expect([moves[0].exactShare, moves[1].dominatedBy]).toEqual(["1", []]);
    expect(warnings).toMatchObject([{ code: "unknown-pair", moves: ["b", "c"] }]);
  });

  test("few games are flagged only where the verdict rests on them", async () => {
    const { warnings } = await analyze(parseChart("deck,vs,wins,losses\na,b,70,30\na,c,4,1\nb,c,2,1"));
    expect(warnings).toMatchObject([{ code: "few-games", moves: ["a", "c"] }]);
  });

  test("a rule with memory is simulated, and nothing is called exact", async () => {
    const game = rules("ring: r, s, p\nx is thrice");
    const analysis = await analyze(game, { seed: 5 });
    expect(analysis).toMatchObject({ simulation: { seed: 5, throws: 12 }, warnings: [{ code: "simulated" }] });
    expect(JSON.stringify(analysis)).not.toContain("exact");
    // In 12 throws, 60.9% of matches reach a third x, and a match has 3 plays of x on average.
    expect(analysis.moves[0].score).toBeCloseTo(-0.609 / 3, 1.6);
    expect(await analyze(game, { seed: 5 })).toEqual(analysis);
  });
});

test("copies of a move split its share, and pull the most even equilibrium their way", async () => {
  const withCopies = (margins, copies) => {
    const moves = copies.flatMap((count, move) => new Array(count).fill(move));
    return createChart(
      namesFor(moves.length),
      moves.map((a) => moves.map((b) => 5 + margins[a][b])),
    );
  };
  const cycle = await analyze(
    withCopies(
      [
        [0, 1, -1],
        [-1, 0, 1],
        [1, -1, 0],
      ],
      [2, 1, 1],
    ),
  );
  expect([
    cycle.unique,
    cycle.moves.map(({ share, exactMinShare, exactMaxShare }) => [share * 6, exactMinShare, exactMaxShare]),
  ]).toEqual([
    false,
    [
      [1, "0", "1/3"],
      [1, "0", "1/3"],
      [2, "1/3", "1/3"],
      [2, "1/3", "1/3"],
    ],
  ]);
  // The first two tie and differ only against a move that is never played, so all four of them share alike.
  const level = await analyze(
    withCopies(
      [
        [0, 0, 1],
        [0, 0, 2],
        [-1, -2, 0],
      ],
      [3, 1, 2],
    ),
  );
  expect(level.moves.map(({ share }) => Number(share.toFixed(9)))).toEqual([0.25, 0.25, 0.25, 0.25, 0, 0]);
  expect(
    (
      await analyze(
        withCopies(
          [
            [0, 1],
            [-1, 0],
          ],
          [1, 2],
        ),
      )
    ).unique,
  ).toBe(true);
});
