// The expected figures were worked out by hand from the rules.
import { describe, expect, test } from "vitest";
import { leagueRows, readScores } from "../index.ts";
import { bytes } from "../testing/games.ts";
import { bylawsWith, DOUBLES, league, resultOf } from "../testing/leagues.ts";

const HANDICAP = { handicap: { percent: 90, basis: 200 } };
const FOXES = ["1,Cy,170,190", "1,Di,120,100"];
const NIGHT = ["1,Ann,160,140", "1,Ben,120,151", ...FOXES];
const inWeek = (week, rows = NIGHT) => rows.map((row) => row.replace("1", week));
const points = ({ standings }) =>
  standings.map(({ team, won, lost, unearned }) => `${team} ${won}-${lost}-${unearned}`);
const owls = async (settings, rows, week = 1) => resultOf(await league(settings, rows), week, "Owls");
const withOwls = (bowlers) => ({ teams: [{ name: "Owls", bowlers }, DOUBLES[1]] });
const singles = (...names) => names.map((name) => ({ name, bowlers: { [name.toLowerCase()]: 150 } }));

describe("handicap", () => {
  test("is each bowler's, truncated, and then added up", async () => {
    const bowlers = { a: 133, b: 159, c: 145, d: 153, e: 194 };
    const report = await league({ ...withOwls(bowlers), handicap: { percent: 90, basis: 230 } }, ["1,a,1,1", ...FOXES]);
    expect(resultOf(report, 1, "Owls").bowlers.map(({ handicap }) => handicap)).toEqual([87, 63, 76, 69, 32]);
    expect(resultOf(report, 1, "Owls").games[0].handicap).toBe(327);
  });

  test.each([
    [{ percent: 70, basis: 240 }, 63 + 77],
    [{ percent: 100, basis: 140 }, 0 + 10],
    [{ percent: 100, basis: 140, negative: true }, -10 + 10],
    [{ percent: 100, basis: 220, max: 75 }, 70 + 75],
    [{ percent: 75, basis: 410, by: "team" }, 97],
    [{ percent: 75, by: "difference" }, 7],
  ])("%j", async (handicap, pins) => {
    expect((await owls({ handicap }, NIGHT)).games[0].handicap).toBe(pins);
  });
});

describe("the average that a bowler bowls on", () => {
  const weeks = [...NIGHT, ...inWeek(2), ...inWeek(3)];
  const bens = async (settings) => {
    const report = await league(settings, weeks);
    return [1, 2, 3].map((week) => resultOf(report, week, "Owls").bowlers[1].average);
  };

  test.each([
    ["the entering one, for a night", {}, [130, 135, 135]],
    ["the entering one, for a set number of games", { averages: { enteringGames: 4 } }, [130, 130, 135]],
    ["a newcomer's first night, applied back", withOwls({ Ann: 150, Ben: null }), [135, 135, 135]],
    [
      "a fixed one for newcomers",
      { ...withOwls({ Ann: 150, Ben: null }), averages: { newcomer: 100 } },
      [100, 135, 135],
    ],
    ["held by a drop limit", { ...withOwls({ Ann: 150, Ben: 170 }), averages: { dropLimit: 10 } }, [170, 160, 160]],
  ])("is %s", async (_, settings, averages) => {
    expect(await bens(settings)).toEqual(averages);
  });
});

describe("absences", () => {
  test.each([
    [{}, 120],
    [{ absent: { lessPercent: 15 } }, 110],
    [{ absent: { score: 100 } }, 100],
  ])("%j scores %i, with the handicap of the full average, and enters no average", async (settings, pins) => {
    for (const ben of [["1,Ben,absent,A"], []]) {
      const report = await league({ ...HANDICAP, ...settings }, ["1,Ann,160,140", ...ben, ...FOXES]);
      expect(resultOf(report, 1, "Owls").bowlers[1]).toMatchObject({
        handicap: 63,
        games: [{ pins, status: "absent" }, { pins }],
      });
      expect(report.bowlers[1]).toMatchObject({ name: "Ben", games: 0, average: null, nextAverage: 130 });
    }
  });

  test("a vacancy scores 120, with the handicap of that score", async () => {
    const { games } = await owls({ ...HANDICAP, ...withOwls({ Ann: 150 }) }, ["1,Ann,160,140", ...FOXES]);
    expect(games[0]).toMatchObject({ scratch: 280, handicap: 45 + 72 });
  });

  test("a substitute bowls on an average of their own, for a night or a game", async () => {
    const settings = { ...HANDICAP, substitutes: { Sam: 190 } };
    expect((await owls(settings, ["1,Ann,160,140", "1,Sam,200,201,,Ben", ...FOXES])).games[0]).toMatchObject({
      scratch: 360,
      handicap: 54,
    });
    const { games } = await owls(settings, ["1,Ann,160,140", "1,Ben,120,", "1,Sam,,201,Owls", ...FOXES]);
    expect(games.map(({ total }) => total)).toEqual([280 + 108, 341 + 54]);
  });

  test("on a long roster, the lowest absentee fills the place; a bowler who has left does not", async () => {
    const names = async (bowlers) =>
      (await owls({ lineup: 2, ...withOwls(bowlers) }, inWeek(2, ["1,Ann,160,140", ...FOXES]), 2)).bowlers.map(
        ({ name }) => name,
      );
    expect(await names({ Ann: 150, Ben: 130, Eve: 125 })).toEqual(["Ann", "Eve"]);
    expect(await names({ Ann: 150, Ben: 130, Eve: { average: 125, until: 1 } })).toEqual(["Ann", "Ben"]);
  });
});

describe("points", () => {
  test.each([
    [{}, ["Foxes 2-1-0", "Owls 1-2-0"]],
    [{ points: { game: 2, series: 1 } }, ["Foxes 3-2-0", "Owls 2-3-0"]],
    [{ handicap: { percent: 100, basis: 200 } }, ["Owls 2.5-0.5-0", "Foxes 0.5-2.5-0"]],
    [{ points: { game: 0, series: 0, bowlerGame: 1, bowlerSeries: 2 } }, ["Foxes 4.5-3.5-0", "Owls 3.5-4.5-0"]],
    [{ points: { game: 1, series: 0, pinsPerPoint: 50 } }, ["Foxes 12-1-0", "Owls 12-1-0"]],
  ])("%j", async (settings, expected) => {
    expect(points(await league(settings, NIGHT))).toEqual(expected);
  });

  test.each([
    ["earn", "C 1-0-2"],
    ["win", "C 3-0-0"],
    ["none", "C 0-0-0"],
  ])("on a bye: %s", async (bye, expected) => {
    expect(
      points(await league({ bye, teams: singles("A", "B", "C") }, ["1,a,1,1", "1,b,2,2", "1,c,140,139"])),
    ).toContain(expected);
  });

  test("a forfeit loses everything, and the opponent must still earn its points", async () => {
    const report = await league({}, ["1,Ann,absent,absent", "1,Cy,170,160", "1,Di,120,100"]);
    expect(points(report)).toEqual(["Foxes 2-0-1", "Owls 0-3-0"]);
    expect(report.standings).toMatchObject([{ percent: 66.7 }, { scratchPins: 0 }]);
  });

  test("a game short of the legal lineup counts 0 in the series", async () => {
    expect(await owls({ legalLineup: 2 }, ["1,Ann,160,250", "1,Ben,A,250", ...FOXES])).toMatchObject({
      total: 500,
      won: 1,
      lost: 2,
    });
  });
});

describe("the season", () => {
  const FOUR = { teams: singles("A", "B", "C", "D"), start: "2026-01-05" };
  const [AB, CD] = [
    ["1,a,100,100", "1,b,110,110"],
    ["1,c,120,120", "1,d,130,130"],
  ];

  test("a position round pairs the teams by their standings", async () => {
    const { next } = await league({ ...FOUR, positionRounds: [2], firstLane: 7 }, [...AB, ...CD]);
    expect(next).toMatchObject({
      date: "2026-01-12",
      matches: [{ lanes: [7, 8], teams: ["D", "B"] }, { teams: ["C", "A"] }],
    });
  });

  test("a postponed match waits, and when made up uses the averages of its day and moves no position round", async () => {
    const settings = { ...FOUR, positionRounds: [2] };
    const second = ["2,a,90,90", "2,b,90,90", "2,c,200,200", "2,d,90,90"];
    const waiting = await league(settings, [...AB, ...second]);
    expect([waiting.weeks[0].matches[1].status, waiting.problems, waiting.warnings]).toEqual(["postponed", [], []]);
    const madeUp = await league(settings, [...AB, ...second, ...CD.map((row) => `${row},,,2026-01-15`)]);
    expect(resultOf(madeUp, 1, "C").bowlers[0].average).toBe(200);
    expect(resultOf(madeUp, 2, "C")).toEqual(resultOf(waiting, 2, "C"));
    expect(madeUp.weeks[1].matches.map(({ teams }) => teams)).toEqual([
      ["B", "A"],
      ["C", "D"],
    ]);
  });

  test("scores from one side only give no points, and a warning", async () => {
    const report = await league(FOUR, [...AB, CD[0], "3,a,100,100"]);
    expect(report).toMatchObject({ week: 1, warnings: [{ code: "scores-missing" }, { code: "bowled-ahead" }] });
    expect(points(report)).toContain("C 0-0-0");
  });

  test("in a split season points start again, and averages go on", async () => {
    const report = await league({ splitAfter: [1] }, [...NIGHT, "2,Ann,200,200", "2,Ben,200,200", ...inWeek(2, FOXES)]);
    expect([report, ...report.otherStandings].map((part) => points(part)[0])).toEqual([
      "Owls 3-0-0",
      "Foxes 2-1-0",
      "Owls 4-2-0",
    ]);
    expect(report.bowlers[0]).toMatchObject({ games: 4, average: 175, highGame: 200, highSeries: 400 });
  });

  test("a league that moves over starts from its opening totals", async () => {
    const bowlers = { Ann: { average: 170, opening: { games: 9, pins: 1347 } }, Ben: 130 };
    const teams = [{ name: "Owls", bowlers, opening: { won: 7.5, lost: 1.5, pins: 2500 } }, DOUBLES[1]];
    const report = await league({ teams, openingWeek: 3 }, [...inWeek(4), "3,Ann,100,100"]);
    expect(resultOf(report, 4, "Owls").bowlers[0].average).toBe(149);
    expect(report.standings[0]).toMatchObject({ won: 8.5, lost: 3.5, scratchPins: 3071 });
    expect(report.problems).toMatchObject([{ code: "week-already-counted", line: 6 }]);
  });

  test("an earlier week can be looked at again", async () => {
    expect(await league({}, [...NIGHT, ...inWeek(2)], { week: 1 })).toEqual(await league({}, NIGHT));
  });
});

describe("rows that do not fit hold their match", () => {
  test.each([
    [["1,Ann,160,140", "1,Benn,120,151"], "unknown-bowler", 'Did you mean "Ben"?'],
    [["1,Ann,160,140", "1,Ben,120,151,Foxes"], "wrong-team", 'bowls for "Owls"'],
    [["1,Ann,160,140", "1,Sam,120,151"], "unknown-team", "Sub for"],
    [["1,Ann,160,140", "1,Ann,120,151"], "duplicate-game", "s.csv, line 2"],
    [["1,Ann,160,140", "1,Sam,1,1,Owls", "1,Ben,120,151"], "too-many-bowlers", "Ann, Sam, Ben"],
  ])("%j", async (rows, code, words) => {
    const report = await league({ substitutes: ["Sam"] }, [...rows, ...FOXES]);
    expect(report.problems).toMatchObject([{ code, file: "s.csv", message: expect.stringContaining(words) }]);
    expect([report.weeks[0].matches[0].status, report.standings[0].won]).toEqual(["held", 0]);
  });

  test("a date in the wrong year is not taken for a postponement", async () => {
    const { problems } = await league({ start: "2026-01-05" }, ["1,Ann,160,140,,,2025-01-05", ...FOXES]);
    expect(problems[0]).toMatchObject({ code: "unknown-week", line: 2 });
  });

  test("a score that cannot be read is not taken for an absence", async () => {
    expect((await league({}, ["1,Ann,160,140", "1,Ben,120,1511", ...FOXES])).weeks[0].matches[0].status).toBe("held");
  });
});

test("rows are placed by date, alias, case, accent and order", async () => {
  const bylaws = await bylawsWith({
    start: "2026-01-05",
    skip: ["2026-01-12"],
    ...withOwls({ "José Ruiz": { aliases: ["Pepe"] } }),
  });
  const scores = await readScores(
    bytes('Date,Name,Score\n19 Jan 2026,"RUIZ, JOSE",150\n19 Jan 2026,pepe,160\n12 Jan 2026,Cy,100'),
  );
  expect(leagueRows(bylaws, scores)).toMatchObject({
    games: [1, 2].map((game) => ({ week: 2, team: "Owls", bowler: "José Ruiz", game })),
    problems: [{ code: "unknown-week", line: 4 }],
  });
});

test("the working shows the arithmetic", async () => {
  const { bowlers, working } = await owls({ handicap: { percent: 90, basis: 200 } }, [...NIGHT, ...inWeek(2)], 2);
  expect(bowlers[1].working).toEqual([
    "Average: 271 pins ÷ 2 games = 135.5, truncated to 135",
    "Handicap: 90% of (200 − 135) = 58.5, truncated to 58",
  ]);
  expect(working).toContain("Pins in game 1: 160 + 120 = 280; handicap 45 + 58 = 103; total 383");
});
