import { expect, test } from "vitest";
import { bowlerStats, readScores } from "../index.ts";
import { bytes } from "../testing/games.ts";

const statsOf = async (text, options) => bowlerStats((await readScores(bytes(text), options)).games);
const NINE_OPENS = "81 ".repeat(9);

test.each([
  ["X7/", { racks: 11, strikes: 1, spareChances: 10, spares: 1, openFrames: 9 }],
  ["XX7", { racks: 12, strikes: 2, spareChances: 9, spares: 0, doubleChances: 2, doubles: 1 }],
  ["9/7", { racks: 11, strikes: 0, spareChances: 10, spares: 1, singlePinChances: 1, singlePinSpares: 1 }],
  ["X72", { racks: 11, strikes: 1, spareChances: 10, spares: 0, openFrames: 9 }],
  ["X-/", { racks: 11, strikes: 1, spares: 1, firstBallPins: 82 }],
  ["9/9", { racks: 11, singlePinChances: 1 }],
  ["F9", { racks: 10, firstBallPins: 72, singlePinChances: 0, openFrames: 10 }],
])("a tenth frame of %s", async (tenth, counts) => {
  expect(await statsOf(`Ann: ${NINE_OPENS}${tenth}`)).toMatchObject([counts]);
});

test("totals count in averages but in no rate, and unfinished games the other way round", async () => {
  const [ann] = await statsOf(`Name,Frames,Total\nAnn,,150\nANN,${"X ".repeat(12)},300\nann,X 7/,\nAnn,,149`);
  expect(ann).toMatchObject({
    name: "Ann",
    games: 3,
    pins: 599,
    average: 199,
    highGame: 300,
    racks: 14,
    cleanGames: 1,
    gamesWithBalls: 1,
  });
});

test("series and the trend go by date", async () => {
  const [ann] = await statsOf("Date,G1,G2,G3\n2026-01-12,200,210,\n2026-01-05,100,150,101");
  expect(ann.highSeries).toBe(351);
  expect(ann.trend).toEqual([
    { date: "2026-01-05", games: 3, pins: 351, average: 117, averageToDate: 117 },
    { date: "2026-01-12", games: 2, pins: 410, average: 205, averageToDate: 152 },
  ]);
});

test("splits are unknown without pins or marks, and none where a file marks them elsewhere", async () => {
  expect(await statsOf("Ann: 81 X")).toMatchObject([{ racksWithSplitData: 0 }]);
  expect(await statsOf("Ann: 81 X\nBen: S8/ S71")).toMatchObject([
    { racksWithSplitData: 2, splits: 0 },
    { racksWithSplitData: 2, splits: 2, splitChances: 2, splitSpares: 1 },
  ]);
});

test("conversion by leave", async () => {
  const [{ leaves }] = await statsOf("Ann: 9[10]/ 8[7-10]1 9[10]- 9[10]");
  expect(leaves).toMatchObject([
    { pins: [10], times: 3, chances: 2, spares: 1 },
    { pins: [7, 10], name: "bedposts", split: true, times: 1, spares: 0 },
  ]);
});

test("Baker frames go to who bowled them, and the game into nobody's average", async () => {
  const stats = await statsOf("Team,Baker,Frames\nOwls,Ann/Ben/Cy,X 7/ 9- X 81 9- X 6/ 9- XX7");
  expect(stats).toMatchObject([
    { name: "Ann", games: 0, average: null, racks: 6, strikes: 5, frames: 4 },
    { name: "Ben", racks: 3, spareChances: 3, spares: 2 },
    { name: "Cy", racks: 3, singlePinChances: 3, singlePinSpares: 0 },
  ]);
});

test("five-pin counts middle hits and letters, and a three-ball clear is no spare", async () => {
  const [ann] = await statsOf("Ann: X C/ 10[1-2]32 2[2-3-4-5]--", { rules: "five-pin" });
  expect(ann).toMatchObject({ headPinHits: 3, racksWithPinData: 4, spares: 1, spareChances: 3 });
  expect(ann.leaves[0]).toMatchObject({ name: "chop-off", times: 2, spares: 1 });
});
