import { expect, test } from "vitest";
import { builtInGame, parseChart, playField } from "../index.ts";
import { FOUR_DECKS } from "../testing/records.ts";

const CHART = parseChart(FOUR_DECKS);
const column = ({ moves }, field) => moves.map((move) => move[field]);
const near = (figures, digits) => figures.map((figure) => expect.closeTo(figure, digits));

test("a given field has the known win rates, errors and chances of being best", () => {
  const result = playField(CHART, { field: { A: 50, B: 30, c: "10", D: 10 }, prior: 1 });
  expect(column(result, "winRate")).toEqual([0.53, 0.47, 0.5, 0.44]);
  expect(column(result, "standardError")).toEqual(near([0.03, 0.0427, 0.0641, 0.0934], 4));
  expect(column(result, "chanceBest")).toEqual(near([0.491, 0.096, 0.256, 0.157], 1.6));
  expect(result.verdict).toMatch(/^A does best .* 53%, but the games are too few/);
});

test("the default field is how often each was played, and it breaks even against itself", () => {
  const { moves } = playField(CHART);
  expect(moves.map(({ share }) => share * 230)).toEqual(near([70, 80, 55, 25], 9));
  expect(moves.reduce((sum, { share, winRate }) => sum + share * winRate, 0)).toBeCloseTo(0.5, 9);
});

test("a pair that never met comes from the ratings, and widens the error", () => {
  const gap = playField(parseChart("a,b,wins,losses\nx,y,70,30\ny,z,70,30"), { field: { z: 1 } });
  expect(column(gap, "covered")).toEqual([0, 1, 1]);
  expect(gap.moves[0].winRate).toBeGreaterThan(0.75);
  expect(gap.moves[0].standardError).toBeGreaterThan(gap.moves[1].standardError);
  expect(gap.warnings.map(({ code }) => code)).toContain("unknown-pair");
});

test("rules have sure answers", () => {
  const result = playField(builtInGame("rps"), { field: { rock: 3, scissors: 1 } });
  expect(Object.fromEntries(result.moves.map(({ name, winRate }) => [name, winRate]))).toEqual({
    rock: 0.625,
    paper: 0.75,
    scissors: 0.125,
  });
});

test.each([
  [{ field: { E: 1 } }, "unknown-move"],
  [{ field: { A: 0 } }, "bad-option"],
  [{ field: { A: -1, B: 2 } }, "bad-option"],
  [{ prior: -1 }, "bad-option"],
])("%j is refused", (options, code) => {
  expect(() => playField(CHART, options)).toThrow(expect.objectContaining({ code }));
});

test("the error over many rare opponents that were never met is that of their priors", () => {
  // Under a prior of 1 an unplayed pair is uniform, with a variance of 1/12.
  const others = Array.from({ length: 200 }, (_, index) => `m${index}`);
  const chart = parseChart(`a,b,wins,losses\nx,y,1,1\n${others.map((name) => `y,${name},1,1`).join("\n")}`);
  const { moves } = playField(chart, { field: Object.fromEntries(others.map((name) => [name, 1])), prior: 1 });
  expect(moves[0].standardError).toBeCloseTo(Math.sqrt(1 / 12 / 200), 2.7);
});
