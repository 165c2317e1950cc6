import { expect, test } from "vitest";
import { readScores } from "../index.ts";
import { bytes } from "../testing/games.ts";

const read = (text, options) => readScores(bytes(text), options);

async function gamesIn(text, options) {
  const { games, problems, warnings } = await read(text, options);
  expect([problems, warnings]).toEqual([[], []]);
  return games
    .map(({ bowler, week, date, game, total }) => [bowler, week, date, game, total].filter(Boolean).join(" "))
    .join();
}

test.each([
  "Bowler,Week 1 Game 1,Week 1 Game 2,Week 2 Game 1,Week 2 Game 2\nAnn,150,160,170,180",
  "Season 2026\nName;W1G1;W1G2;W2G1;W2G2;W3G1;W3G2;Total;Avg\nAnn;150;160;170;180;;;660;165",
  "Name,Game 1 (Wk 1),Game 2 (Wk 1),Game 1 (Wk 2),Game 2 (Wk 2)\nAnn,150,160,170,180",
  "name,week_1_g1,week_1_g2,week_1_total,week_2_g1,week_2_g2,week_2_total\nAnn,150,160,310,170,180,350",
  ",Week 1,,Week 2,\nBowler,G1,G2,G1,G2,Total\nAnn,150,160,170,180,660",
  "Bowler,Week 1,Week 1,Week 2,Week 2\n,1,2,1,2\nAnn,150,160,170,180",
])("reads a season across the columns of %j", async (text) => {
  expect(await gamesIn(text)).toBe("Ann 1 1 150,Ann 1 2 160,Ann 2 1 170,Ann 2 2 180");
});

test.each([
  ["Bowler,Week 1,Week 2\nAnn,150,160", "Ann 1 150,Ann 2 160"],
  ["Bowler,Week 4 Game 1,Week 4 Game 2\nAnn,150,160", "Ann 4 1 150,Ann 4 2 160"],
  ["Bowler,7/3/2026,14/3/2026\nAnn,150,160", "Ann 2026-03-07 150,Ann 2026-03-14 160"],
  ["Bowler,2026-03-07 G1,2026-03-14 G1\nAnn,150,160", "Ann 2026-03-07 1 150,Ann 2026-03-14 1 160"],
  ["Week 3 scores\nAnn,150,160", "Ann 3 1 150,Ann 3 2 160"],
  ["Week 1,Ann,150\nWeek 2,Ann,160", "Ann 1 150,Ann 2 160"],
  ["Season,2026-03-07,2026-06-14\nBowler,G1,G2\nAnn,150,160", "Ann 1 150,Ann 2 160"],
  ["Bowler,Date,Entered,Score\nAnn,2026-03-07,2026-03-08,\nAnn,2026-03-14,2026-03-15,150", "Ann 2026-03-14 150"],
])("tells nights from other weeks and dates in %j", async (text, games) => {
  expect(await gamesIn(text)).toBe(games);
});

test.each(["Week 1: 150\nWeek 2: 160", "Week 3,2026-09-15\nAnn,150,160"])("%j is no wide sheet", async (text) => {
  expect((await read(text)).games.map(({ total }) => total)).toEqual([150, 160]);
});

test("a wide sheet takes a named column, checks each series and has a limit", async () => {
  expect(await gamesIn("Kuka,W1 G1,W2 G1\nAnn,150,160", { columns: { bowler: "Kuka" } })).toBe(
    "Ann 1 1 150,Ann 2 1 160",
  );
  expect((await read("Name,W1 G1,W1 G2,W1 Series\nAnn,150,160,320")).problems).toMatchObject([
    { code: "wrong-series" },
  ]);
  const weeks = Array.from({ length: 201 }, (_, week) => `Week ${week + 1}`);
  await expect(read(`Name,${weeks}\nAnn,150`)).rejects.toMatchObject({ code: "limit-exceeded" });
});

test.each([
  "Bowler,Game 1,Game 2,Game 3\n,pins,pins,pins\nAnn,90,80,70",
  "Bowler,Game 1,Game 2,Game 3,Date\n(name),[pins],(0-300),Scratch,yyyy-mm-dd\nAnn,90,80,70",
  "Bowler,G1,G2,G3\nAnn,90,80,70\nWith handicap,190,180,170\nPoints won,1,0,1\nSeason average,90,80,70",
  "Date,Bowler,G1,G2,G3\n,Ann,90,80,70\nHigh,,90,80,70",
  "Ann,90,80,70,240",
])("takes no unit or sum for a game in %j", async (text) => {
  expect(await gamesIn(text)).toBe("Ann 1 90,Ann 2 80,Ann 3 70");
});

test("Max is a bowler, and a third game may equal the first two", async () => {
  expect(await gamesIn("Name,Score\nMax,150")).toBe("Max 150");
  expect(await gamesIn("Ann 90 80 170\nBen 190 180 370")).toBe("Ann 1 90,Ann 2 80,Ann 3 170,Ben 1 190,Ben 2 180");
});

test.each([
  ["Name,G1,G2,,Name,G1,G2\nAnn,150,160,,Ben,100,110", { code: "repeated-column", line: 1 }],
  ["Name,Score,Score\nAnn,150,160", { code: "repeated-column", line: 1 }],
  ["Name,Score\nAnn,150\n,160", { code: "no-bowler", line: 3 }],
])("says what %j leaves out", async (text, warning) => {
  expect((await read(text)).warnings).toMatchObject([warning]);
});

test("a diary's date may have a note after it", async () => {
  expect(await gamesIn("Sat 14 March 2026: new ball\n150\nSat 21 March 2026 - lanes were dry\n180")).toBe(
    "2026-03-14 150,2026-03-21 180",
  );
  expect((await read("2026-03-14: absent\n2026-03-21 - Ann X 7/ 9-")).games).toHaveLength(1);
});

test.each([
  ["Ann - 150 162", "Ann 1 150,Ann 2 162"],
  ["2026-03-21 – 150, 162", "2026-03-21 1 150,2026-03-21 2 162"],
  ["Ann Lee - X 7/ 9-", "Ann Lee 48"],
  ["Ann - 7 9 -", "Ann 16"],
])("tells a dash after a label from a miss in %j", async (text, games) => {
  expect(await gamesIn(text)).toBe(games);
});

test("a spreadsheet's error is a bad score, not a bad frame", async () => {
  expect((await read("Name,G1,G2\nAnn,#DIV/0!,150")).problems).toMatchObject([{ code: "bad-score", line: 2 }]);
});

test.each([
  "Date,Ann,Ben\n2026-03-07,150,162\n2026-03-14,,99",
  "Family night\nDate;Lane;Ann;Ben;Notes\n7.3.2026;34;150,0;162;pizza\n14.3.2026;29;;99;\nAverage;;150;130;",
  "Date,Ann,Ben,Total\n2026-03-07,150,162,312\n2026-03-14,,99,99",
  "Date,Ann,Ben,Average\n2026-03-07,5/5/5/5/5/5/5/5/5/5/5,162,156\n2026-03-14,,99,99",
])("reads a column for each bowler in %j, and says so", async (text) => {
  const { games, problems, warnings } = await read(text);
  expect(games.map(({ bowler, date, total }) => [bowler, date, total])).toEqual([
    ["Ann", "2026-03-07", 150],
    ["Ben", "2026-03-07", 162],
    ["Ben", "2026-03-14", 99],
  ]);
  expect([problems, warnings]).toMatchObject([
    [],
    [{ code: "bowler-columns", message: expect.stringContaining('columns "Ann", "Ben" are') }],
  ]);
});

test("numbers the games of bowlers' columns, and loses only a bad cell", async () => {
  const { games, problems } = await read("Game,Ann,Ben\n1,150,162\n2,310,99");
  expect(games.map(({ bowler, game, total }) => `${bowler} ${game} ${total}`)).toEqual([
    "Ann 1 150",
    "Ben 1 162",
    "Ben 2 99",
  ]);
  expect(problems).toMatchObject([{ line: 3 }]);
});

test("a bowler who joins late in the sheet is still found", async () => {
  const { games } = await read(`Week,Ann,Ben,Kit\n${"1,150,162,\n".repeat(40)}2,,,35`);
  expect(games.at(-1)).toMatchObject({ bowler: "Kit", week: 2, total: 35 });
});

test("figures beside a score are not bowlers", async () => {
  expect(await gamesIn("Date,Score,Calories,Minutes\n2026-03-07,150,210,45")).toBe("2026-03-07 150");
});

test("YAML whose aliases multiply is refused as past a limit", async () => {
  const levels = [..."bcdefgh"].map((key, at) => `${key}: &${key} [${Array(9).fill(`*${"abcdefg"[at]}`)}]`);
  const { problems } = await read(["a: &a [1, 1]", ...levels].join("\n"), { file: "scores.yaml" });
  expect(problems).toMatchObject([{ code: "limit-exceeded", message: expect.stringContaining("aliases") }]);
});
