import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bowlerStats, groupedStats, readCarriedAverages, readScores, selectGames, writeScores } from "../index.ts";
import { bytes } from "../testing/games.ts";

const gamesIn = async (text) => (await readScores(bytes(text))).games;
const DIARY = await gamesIn(`Bowler,Date,League,Ball,Oil pattern,Location,Practice,Score
Ann,,,,,,,90
Ann,2026-07-31,Monday,Blue,Shark,North,no,200
Ann,2026-08-01,monday,Red,House,North,no,150
Ann,2026-09-01,,blue,House,South,yes,101`);

test.each([
  [{ ball: "BLUE" }, [200, 101]],
  [{ league: "Monday", oilPattern: "house" }, [150]],
  [{ centre: "South" }, [101]],
  [{ from: "2026-08-01" }, [150, 101]],
  [{ to: "2026-08-01" }, [200, 150]],
  [{ practice: false }, [90, 200, 150]],
])("%j selects %j", (filter, totals) => {
  expect(selectGames(DIARY, filter).map(({ total }) => total)).toEqual(totals);
});

test.each([
  ["ball", "Blue 150, Red 150, null 90"],
  ["league", "Monday 175, null 95"],
  ["season", "2025–26 200, 2026–27 125, null 90"],
])("by %s: %s", (by, expected) => {
  expect(
    groupedStats(DIARY, by)
      .map(({ value, bowlers }) => `${value} ${bowlers[0].average}`)
      .join(", "),
  ).toBe(expected);
});

test("a composite is all pins over all games, without practice", async () => {
  const { carried } = await readCarriedAverages(bytes('Name,League,Gms,Pins,Avg\nAnn,Monday,30,"5,400",180'));
  const rows = [...Array(12).fill("Ann,Thursday,205"), ...Array(9).fill("Ann,Practice,210")];
  const [stats] = bowlerStats(await gamesIn(`Bowler,League,Score\n${rows.join("\n")}`), { carried });
  expect(stats).toMatchObject({
    games: 51,
    highGame: 210,
    composite: { pins: 7860, games: 42, average: 187, highest: { league: "Monday", average: 180 } },
  });
  expect(() => bowlerStats([], { carried: [{ bowler: "Ann", games: 1, pins: 301 }] })).toThrow("cannot have 301");
});

test("a series can be of another length", async () => {
  expect(bowlerStats(await gamesIn("Bowler,G1,G2,G3,G4\nAnn,100,110,120,130"), { series: 4 })[0].highSeries).toBe(460);
});

test.each([
  ["Date,Ball,House\n2026-03-14,150,160", "Ball 150, House 160"],
  ['{"Ball": [150], "House": 160}', "Ball 150, House 160"],
])("in %j, Ball and House are bowlers", async (text, expected) => {
  expect((await gamesIn(text)).map(({ bowler, total }) => `${bowler} ${total}`).join(", ")).toBe(expected);
});

test("a mapping passes its conditions down, and a League of yes or no is no name", async () => {
  const text = JSON.stringify([
    { event: "Trios", league: true, oilPattern: "Shark", games: [150] },
    { league: false, games: [160] },
  ]);
  expect((await gamesIn(text)).map(({ league, oilPattern }) => `${league} ${oilPattern}`)).toEqual([
    "Trios Shark",
    "undefined undefined",
  ]);
});

test.each(["csv", "json"])("an export of version 2 opens, and comes back the same through %s", async (format) => {
  const { games } = await readScores(readFileSync(new URL("../records/fixtures/scores-v2.json", import.meta.url)));
  const facts = [
    { league: "Monday", ball: "Blue", oilPattern: "House", centre: "North", extra: true, total: 200, finished: true },
    { practice: true, framesBowled: 6, total: 96, finished: false },
  ];
  expect(games).toMatchObject(facts);
  expect((await readScores(await writeScores({ games }, { format }))).games).toMatchObject(facts);
});
