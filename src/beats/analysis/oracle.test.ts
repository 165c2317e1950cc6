import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../core/random.ts";
import { analyze, createChart } from "../index.ts";
import { antisymmetric, exactChart, namesFor } from "../testing/charts.ts";
import { equilibriumCorners, rangeOf } from "../testing/oracle.ts";

const RUNS = Number(process.env.PARLOUR_RUNS ?? 60);
const small = fc.constantFrom(0n, 0n, 0n, 1n, -1n, 2n, -2n);
const sized = (powers) => fc.tuple(small, fc.constantFrom(...powers)).map(([digit, power]) => digit * 10n ** power);
const nudged = fc.tuple(small, small).map(([big, nudge]) => big * 10n ** 18n + nudge);

async function agreesWithTheOracle(size, margins) {
  const cells = [...margins];
  const matrix = antisymmetric(size, () => cells.pop(), 0n);
  const corners = equilibriumCorners(matrix);
  const ranges = matrix.map((_, move) => rangeOf(corners, move));
  const { moves, unique, value } = await analyze(exactChart(matrix));
  expect([value, unique]).toEqual(["0", ranges.every(([least, most]) => least === most)]);
  expect(moves.map((move) => [move.exactMinShare ?? move.exactShare, move.exactMaxShare ?? move.exactShare])).toEqual(
    ranges,
  );

  const shares = moves.map(({ share }) => share);
  expect(shares.reduce((a, b) => a + b)).toBeCloseTo(1, 8);
  for (const [move, row] of matrix.entries()) {
    const earned = row.reduce((total, cell, other) => total + Number(cell) * shares[other], 0);
    const scale = Math.max(1, ...row.map((cell) => Math.abs(Number(cell))));
    expect(Math.abs(earned - moves[move].score) / scale).toBeLessThan(1e-8);
    if (ranges[move][1] !== "0") expect(moves[move].viable).toBe(true);
  }
  // At the most entropy, a small step toward any corner gains none.
  const entropy = (mix) => -mix.reduce((total, share) => total + (share > 0 ? share * Math.log(share) : 0), 0);
  for (const weights of corners) {
    const total = Number(weights.reduce((a, b) => a + b));
    const stepped = shares.map((share, move) => share + 1e-3 * (Number(weights[move]) / total - share));
    expect(entropy(stepped) - entropy(shares)).toBeLessThan(1e-8);
  }
}

test.each([
  ["degenerate charts", small],
  ["payoffs far apart", sized([0n, 3n, 12n, 25n])],
  ["margins too fine for floats", nudged],
])("%s agree with a search of every corner", async (_, margin) => {
  const margins = fc.array(margin, { minLength: 10, maxLength: 10 });
  await fc.assert(fc.asyncProperty(fc.integer({ min: 2, max: 5 }), margins, agreesWithTheOracle), {
    seed: 6,
    numRuns: RUNS,
  });
});

test("a large chart's fractions are an equilibrium, checked in integers", async () => {
  const random = Random.seeded(3);
  const matrix = antisymmetric(80, () => BigInt(random.below(2e9) - 1e9) * 10n ** 9n + BigInt(random.below(1e9)), 0n);
  const shares = (await analyze(exactChart(matrix))).moves.map(({ exactShare }) =>
    `${exactShare}/1`.split("/").map(BigInt),
  );
  const common = shares.reduce((product, [, bottom]) => (product % bottom === 0n ? product : product * bottom), 1n);
  const weights = shares.map(([top, bottom]) => (top * common) / bottom);
  expect(weights.reduce((a, b) => a + b)).toBe(common);
  expect(weights.every((weight) => weight >= 0n)).toBe(true);
  expect(matrix.every((row) => row.reduce((total, cell, move) => total + cell * weights[move], 0n) <= 0n)).toBe(true);
});

test("clones split their original's share evenly, and may take none or all of it", async () => {
  const random = Random.seeded(8);
  const base = antisymmetric(21, () => BigInt(random.below(2001) - 1000), 0n);
  const originals = [...base.keys(), ...base.keys(), 0, 1, 2];
  const before = (await analyze(exactChart(base))).moves;
  const { moves } = await analyze(exactChart(originals.map((a) => originals.map((b) => base[a][b]))));
  for (const [index, original] of originals.entries()) {
    expect(moves[index].share).toBeCloseTo(before[original].share / (original < 3 ? 3 : 2), 9);
    expect([moves[index].exactMinShare, moves[index].exactMaxShare]).toEqual(["0", before[original].exactShare]);
  }
});

test("with roles, each side's mix holds the other to the value", async () => {
  const table = fc.integer({ min: 1, max: 5 }).chain((width) =>
    fc.array(fc.array(fc.integer({ min: -2, max: 3 }), { minLength: width, maxLength: width }), {
      minLength: 1,
      maxLength: 5,
    }),
  );
  const holds = async (cells) => {
    const chart = createChart(namesFor(cells.length), cells, {
      columnMoves: namesFor(cells[0].length),
      scale: "signed",
    });
    const { value, moves, columnMoves } = await analyze(chart);
    const [top, bottom = 1] = value.split("/").map(Number);
    const rows = cells.map((row) => row.reduce((total, cell, column) => total + cell * columnMoves[column].share, 0));
    const columns = cells[0].map((_, column) =>
      cells.reduce((total, row, move) => total + row[column] * moves[move].share, 0),
    );
    expect(Math.max(...rows)).toBeCloseTo(top / bottom, 8);
    expect(Math.min(...columns)).toBeCloseTo(top / bottom, 8);
    for (const [column, paid] of columns.entries())
      expect(columnMoves[column].score).toBeCloseTo(top / bottom - paid, 8);
  };
  await fc.assert(fc.asyncProperty(table, holds), { seed: 6, numRuns: RUNS });
});
