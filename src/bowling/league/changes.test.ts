// Teams and bowlers that join, leave or move in mid-season, and weeks that must stay as they were bowled.
import { describe, expect, test } from "vitest";
import { checkBylaws, leagueLineups, leagueRoster, leagueSchedule, readScores } from "../index.ts";
import { bytes } from "../testing/games.ts";
import { bylawsWith, DOUBLES, league, resultOf } from "../testing/leagues.ts";

const NIGHT = ["1,Ann,160,140", "1,Ben,120,151", "1,Cy,170,190", "1,Di,120,100"];
const singles = (...names) => names.map((name) => ({ name, bowlers: { [name.toLowerCase()]: 150 } }));
const pairs = ({ matches }) => matches.map(({ teams }) => teams.join("v")).join(" ");
const standing = (report, week, team) => resultOf(report, week, team).bowlers.map(({ name }) => name);

describe("a team", () => {
  const FOUR = singles("A", "B", "C", "D");
  const WEEK = ["1,a,100,100", "1,b,110,110", "1,c,120,120", "1,d,130,130"];

  test("that joins changes no earlier week, and gets no bye in one", async () => {
    const before = await league({ teams: FOUR, bye: "win" }, WEEK);
    const after = await league({ teams: [...FOUR, { ...singles("E")[0], from: 2 }], bye: "win" }, WEEK);
    expect([after.weeks, after.standings]).toEqual([before.weeks, before.standings]);
    expect(pairs(after.next)).toContain("E");
  });

  test("that withdraws leaves the later weeks, given ones too, and cannot bowl in them", async () => {
    const settings = {
      teams: FOUR.with(1, { ...FOUR[1], until: 1 }),
      schedule: [
        {
          week: 2,
          matches: [
            ["A", "B"],
            ["C", "D"],
          ],
        },
      ],
    };
    const weeks = leagueSchedule(await bylawsWith(settings)).map(pairs);
    expect(weeks.slice(0, 2)).toEqual(["AvB CvD", "A CvD"]);
    expect(weeks.slice(1).join()).not.toContain("B");
    expect((await league(settings, ["2,b,1,1,B"])).problems).toMatchObject([{ code: "wrong-team" }]);
  });

  test("that joins for a position round is placed last", async () => {
    const teams = [{ ...singles("E")[0], from: 2 }, ...FOUR];
    expect(pairs((await league({ teams, positionRounds: [2] }, WEEK)).next)).toBe("DvB CvA E");
  });
});

describe("a bowler who changes team", () => {
  const teams = [
    { name: "Owls", bowlers: { Ann: { average: 150, moves: [{ week: 2, team: "foxes" }] }, Ben: 130 } },
    { name: "Foxes", bowlers: { Cy: 180, Di: { average: 110, moves: [{ week: 2 }, { week: 4, team: 1 }] } } },
  ];

  test("keeps her games and her average, and leaves the old team its points", async () => {
    const report = await league({ teams }, [...NIGHT, "2,Ann,200,200", "2,Cy,100,100", "2,Ben,1,1"]);
    expect(resultOf(report, 1, "Owls")).toEqual(resultOf(await league({}, NIGHT), 1, "Owls"));
    expect([standing(report, 2, "Foxes"), standing(report, 2, "Owls")]).toEqual([
      ["Ann", "Cy"],
      ["Ben", "Vacancy"],
    ]);
    expect(report.bowlers.filter(({ name }) => name === "Ann")).toMatchObject([
      { team: "Foxes", games: 4, average: 175 },
    ]);
  });

  test("can leave and come back", async () => {
    const bylaws = await bylawsWith({ teams });
    const owls = (week) =>
      leagueRoster(bylaws, week)
        .get("Owls")
        .map(({ name }) => name);
    expect([1, 3, 4].map(owls)).toEqual([["Ann", "Ben"], ["Ben"], ["Ben", "Di"]]);
  });
});

describe("a lineup", () => {
  const POINTS = { points: { game: 0, series: 0, bowlerGame: 1 } };

  test("decides who meets whom, whatever the order of the rows", async () => {
    const lineups = [
      { week: 1, team: "owls", bowlers: ["ben", "Ann"] },
      { week: 1, team: "Foxes", bowlers: ["Cy", "Di"] },
    ];
    // Ben loses twice to Cy, and Ann beats Di twice. In roster order Ben would tie Di's first game.
    for (const rows of [NIGHT, NIGHT.toReversed()]) {
      expect(resultOf(await league({ ...POINTS, lineups }, rows), 1, "Owls")).toMatchObject({ won: 2, lost: 2 });
    }
    expect(resultOf(await league(POINTS, NIGHT), 1, "Owls").won).toBe(1.5);
  });

  test.each([
    [
      ["1,Ben,120,151", "1,Ann,160,140"],
      ["Ben", "Ann"],
    ],
    [["1,Ben,120,151"], ["Ann", "Ben"]],
    [
      ["1,Ann,160,", "1,Sam,,150,,Ann", "1,Ben,120,151"],
      ["Ann", "Sam", "Ben"],
    ],
    [
      ["1,Vacancy,vacant,vacant,Owls", "1,Ben,120,151"],
      ["Vacancy", "Ben"],
    ],
  ])("taken from %j gives the same results", async (owls, order) => {
    const settings = { ...POINTS, substitutes: { Sam: 150 } };
    const rows = [...owls, ...NIGHT.slice(2)];
    const scores = await readScores(bytes(`Week,Bowler,Game 1,Game 2,Team,Sub for\n${rows.join("\n")}`));
    const lineups = leagueLineups(await bylawsWith(settings), scores);
    expect(lineups.find(({ team }) => team === "Owls").bowlers).toEqual(order);
    expect(await league({ ...settings, lineups }, rows.toReversed())).toEqual(await league(settings, rows));
  });
});

test("a substitute cannot bowl one game for both sides", async () => {
  const report = await league({ substitutes: ["Sam"] }, ["1,Ann,1,1", "1,Sam,2,2,,Ben", "1,Cy,3,3", "1,Sam,4,4,,Di"]);
  expect(report.problems).toMatchObject([
    { code: "duplicate-game", line: 5, message: expect.stringContaining("both sides") },
  ]);
  expect(report.weeks[0].matches[0].status).toBe("held");
});

test("a form gets every fault, by its path and in the form's own words", async () => {
  const nameOf = (path) => `<${path.at(-1)}>`;
  expect((await checkBylaws({ games: "lots", vacancy: 999, teams: DOUBLES }, { nameOf })).faults).toMatchObject([
    { path: ["games"], message: '<games> must be a whole number from 1 to 12, not "lots".' },
    { path: ["vacancy"] },
  ]);
  expect((await checkBylaws({ weeks: 4, splitAfter: [5], teams: DOUBLES }, { nameOf })).faults).toMatchObject([
    { path: ["splitAfter"], message: "Week 5 is past the end of the season. Raise <weeks>, which is 4." },
  ]);
});

test.each([
  [1, 1],
  [2, 1],
  [3, 2],
  [4, 2],
  [5, 3],
])("a lineup of %i needs %i in version 2, and 1 before it", async (lineup, fewest) => {
  expect((await bylawsWith({ version: 2, lineup })).legalLineup).toBe(fewest);
  expect((await bylawsWith({ lineup })).legalLineup).toBe(1);
});
