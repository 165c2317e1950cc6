// The example season, from its roster to its payout. A separate program, which shares nothing with Parlour, worked
// out the expected figures in fractions from the bylaws and the rules.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  joinScores,
  leagueMoney,
  nextSeason,
  readBylaws,
  readPayments,
  readRoster,
  readScores,
  recapSheets,
  scoreLeague,
  writeBylaws,
} from "../index.ts";

const FOLDER = new URL("../../../examples/bowling/season/", import.meta.url);
const file = (name) => readFileSync(new URL(name, FOLDER));
const bylaws = await readBylaws(file("bylaws.yaml"));
const scores = joinScores(
  await Promise.all(
    readdirSync(new URL("scores", FOLDER)).map((name) => readScores(file(`scores/${name}`), { file: name })),
  ),
);
const report = scoreLeague(bylaws, scores);
const listed = (items, text) => items.map(text).join(", ");

test("the roster gives the bylaws' teams", async () => {
  const { teams, substitutes } = bylaws;
  expect(await readRoster(file("roster.csv"))).toEqual({ teams, substitutes, problems: [], warnings: [] });
  expect(await readBylaws(await writeBylaws(bylaws))).toEqual(bylaws);
});

test("week 4's recap sheet has the figures that the night is then scored with", () => {
  const [{ teams }] = recapSheets(bylaws, scoreLeague(bylaws, scores, { week: 3 }));
  expect(listed(teams[1].bowlers, ({ name, average, handicap }) => `${name} ${average}+${handicap}`)).toBe(
    "Dee Park 140+72, Eli Stone 170+45, Fay Quinn 163+51",
  );
  expect(teams[1].handicaps).toEqual([168, 168, 168, 56]);
  // Fay is absent, Eli is hurt after six frames of game 3, and game 4 is a Baker game.
  const voles = report.weeks[3].matches[0].results[1];
  expect(voles.games.map(({ total }) => total)).toEqual([645, 654, 597, 228]);
  expect(voles.bowlers[1].games[2]).toMatchObject({ pins: 160, framesBowled: 6 });
});

test("leaving the weeks' arithmetic out changes no figure", () => {
  const figures = (result) => JSON.stringify(result, (key, value) => (key === "working" ? undefined : value));
  expect(figures(scoreLeague(bylaws, scores, { explainWeeks: false }))).toBe(figures(report));
});

test("the halves' winners roll off for the title", () => {
  const points = (standings) => listed(standings, ({ team, won }) => `${team} ${won}`);
  expect(points(report.otherStandings[0].standings)).toBe("Herons 23, Wrens 18, Otters 18, Voles 13");
  expect(points(report.standings)).toBe("Otters 30, Wrens 19, Voles 15, Herons 8");
  expect(scoreLeague(bylaws, scores, { week: 6 })).toMatchObject({
    champion: null,
    rollOffDue: { teams: ["Herons", "Otters"] },
  });
  expect([points(report.weeks[6].matches[0].results), report.champion, report.problems]).toEqual([
    "Herons 9, Otters 3",
    "Herons",
    [],
  ]);
});

test("final averages have the roll-off and extra games, and no pacer's, Baker or part-game", () => {
  expect(
    report.bowlers.map(
      ({ name, pins, games, average, points }) => `${name} ${pins}/${games}=${average}, ${points.won}`,
    ),
  ).toEqual([
    ...["Ida Marsh 4165/21=198, 6", "Tom Reed 2900/18=161, 2", "Zoë Adler 2993/21=142, 3"],
    ...["Li Wu 3539/21=168, 3", "Max Cole 2989/18=166, 3", "Raúl Ortiz 3056/21=145, 2"],
    ...["Ana Silva 2802/18=155, 2", "Ben Okoro 3657/18=203, 4", "Cy Nolan 2664/18=148, 4"],
    ...["Dee Park 2465/18=136, 1", "Eli Stone 2985/17=175, 3", "Fay Quinn 1423/9=158, 2", "Sam Vale 837/5=167, 0"],
  ]);
  expect(
    listed(
      report.bowlers.filter(({ official }) => !official),
      ({ name }) => name,
    ),
  ).toBe("Fay Quinn, Sam Vale");
});

test.each([
  ["team-handicap-series", null, "1 Otters 2296, 2 Wrens 2264, 3 Voles 2246"],
  ["scratch-game", "Women", "1 Ida Marsh 268, 2 Ana Silva 215, 3 Li Wu 210"],
  ["handicap-game", "Women", "1 Ana Silva 278, 2 Zoë Adler 263, 3 Dee Park 260"],
  ["most-improved", "Women", "1 Ida Marsh 16.333, 2 Zoë Adler 3.523"],
  ["scratch-game", "Men", "1 Ben Okoro 241, 2 Eli Stone 209, 3 Tom Reed 196"],
  ["handicap-game", "Men", "1 Tom Reed 257, 1 Raúl Ortiz 257, 3 Eli Stone 251"],
  ["most-improved", "Men", "1 Ben Okoro 10.166, 2 Tom Reed 10.111, 3 Max Cole 2.055"],
])("the leaders for %s in %s", (award, division, expected) => {
  const { leaders } = report.leaders.find((list) => list.award === award && list.division === division);
  expect(listed(leaders, ({ place, name, score }) => `${place} ${name} ${score}`)).toBe(expected);
});

test("the money adds up to the cent", async () => {
  const money = leagueMoney(bylaws, report, (await readPayments(file("payments.csv"))).payments);
  expect(money).toMatchObject({
    dues: { total: 144000, lineage: 100800, secretary: 3600 },
    fund: 39600,
    remainder: 76,
    isFinal: true,
    problems: [],
  });
  expect(
    listed(
      money.accounts.filter(({ due, paid }) => due !== paid),
      ({ name, owes, credit }) => `${name} ${owes - credit}`,
    ),
  ).toBe("Tom Reed 4000, Li Wu -500, Fay Quinn 2750");
  expect(listed(money.payouts, ({ team, cents }) => `${team} ${cents}`)).toBe(
    "Otters 11058, Herons 9976, Wrens 7802, Voles 5188",
  );
  expect(
    listed(
      money.prizes.filter(({ isTeam }) => !isTeam),
      ({ name, cents }) => `${name} ${cents}`,
    ),
  ).toBe("Ida Marsh 1000, Ben Okoro 1000, Ana Silva 1000, Tom Reed 500, Raúl Ortiz 500, Ida Marsh 750, Ben Okoro 750");
});

test("next season starts on the official averages", () => {
  const next = nextSeason(bylaws, report);
  expect(listed(next.teams[3].bowlers, ({ name, average }) => `${name} ${average}`)).toBe(
    "Dee Park 136, Eli Stone 175, Fay Quinn 160",
  );
  expect(next).toMatchObject({
    start: undefined,
    prizes: bylaws.prizes,
    substitutes: [{ average: 167, number: "04544-366" }],
  });
});
