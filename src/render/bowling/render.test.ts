import { expect, test } from "vitest";
import { readBylaws, scoreLeague } from "../../bowling/index.ts";
import { leagueTables } from "./league-tables.ts";
import { scoresheetSvg } from "./scoresheet.ts";
import { sheetCsv } from "./sheet-table.ts";
import { printablePage } from "./standings-page.ts";

const HOSTILE = "<script>&";

test("the scoresheet circles splits, by mark or by pins, and keeps a name as text", () => {
  const game = { rules: "tenpin", marks: "S81 8[7-10]/ 8[6-10]/ X", total: 47, finished: false };
  const svg = scoresheetSvg([
    { ...game, bowler: HOSTILE },
    { rules: "tenpin", total: 187, finished: true },
  ]);
  expect(svg.match(/<circle/g)).toHaveLength(2);
  expect([...svg.matchAll(/class="(?:running|total)"[^>]*>(\d+)/g)].map(([, score]) => score)).toEqual([
    "9",
    "27",
    "47",
    "47",
    "187",
  ]);
  expect(svg).toContain("&lt;script&gt;&amp;");
  expect(svg).not.toContain(HOSTILE);
});

test("the standings keep names as text on the page and in a spreadsheet", async () => {
  const teams = [
    { name: HOSTILE, bowlers: ["Ann"] },
    { name: "=1+1", bowlers: ["Cy"] },
  ];
  const bylaws = await readBylaws(new TextEncoder().encode(JSON.stringify({ teams, games: 2 })));
  const games = [150, 150, 100, 200].map((total, at) => ({
    week: 1,
    bowler: at < 2 ? "Ann" : "Cy",
    rules: "tenpin",
    total,
    finished: true,
  }));
  const tables = leagueTables(scoreLeague(bylaws, { games }));
  expect(tables.map(({ title }) => title)).toEqual([
    "Standings",
    "Week 1 results",
    "Next: week 2",
    "Averages and handicaps",
    "Team leaders",
    "Leaders",
    "Week 1 scores",
  ]);
  expect(printablePage(HOSTILE, tables)).not.toContain(HOSTILE);
  expect(sheetCsv("League", tables)).toContain("1,'=1+1,1.5,1.5,50.0,300,200,300\n");
});

test.each([
  [150, "Champion", [["Owls"]]],
  [100, "A roll-off is due, for weeks 1 to 1", [["Owls"], ["Foxes"]]],
])("a finished season's sheet opens with how it ended", async (pins, title, rows) => {
  const text = "weeks: 1\ngames: 1\nteams: [{name: Owls, bowlers: [Ann]}, {name: Foxes, bowlers: [Cy]}]";
  const game = (bowler, total) => ({ week: 1, bowler, rules: "tenpin", total, finished: true });
  const report = scoreLeague(await readBylaws(new TextEncoder().encode(text)), {
    games: [game("Ann", pins), game("Cy", 100)],
  });
  expect(leagueTables(report)[0]).toMatchObject({ title, rows });
});
