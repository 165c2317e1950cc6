// The expected figures were worked out by hand from the rules.
import { describe, expect, test } from "vitest";
import { leagueSchedule } from "../index.ts";
import { bylawsWith, league, resultOf } from "../testing/leagues.ts";

const singles = (...names) => names.map((name) => ({ name, bowlers: { [name.toLowerCase()]: 150 } }));
const night = (week, scores) =>
  Object.entries(scores).map(([who, games]) => `${week},${who},${[games, games].flat().slice(0, 2)}`);
const table = (standings) => standings.map(({ place, team, won }) => `${place} ${team} ${won}`).join(", ");
const pairs = ({ matches }) => matches.map(({ teams }) => teams.join("v")).join(" ");
const FOUR = singles("A", "B", "C", "D");

describe("a season that is not split", () => {
  // A and C each win all three points, and C has more pins.
  const LEVEL = night(1, { a: 150, b: 100, c: 200, d: 110 });

  test("has a champion only once every match is decided", async () => {
    const rows = night(1, { a: 150, b: 100, c: [200, 100], d: 110 });
    const champion = async (settings, given) => (await league({ teams: FOUR, ...settings }, given)).champion;
    expect([
      await champion({ weeks: 2 }, rows),
      await champion({ weeks: 1 }, rows.slice(0, 2)),
      await champion({ weeks: 1 }, rows),
    ]).toEqual([null, null, "A"]);
  });

  test("that ends level on points has no winner, though pins order the table", async () => {
    const report = await league({ teams: FOUR, weeks: 1 }, LEVEL);
    expect(report).toMatchObject({
      champion: null,
      rollOffDue: { teams: ["C", "A"], from: 1, to: 1 },
      warnings: [{ code: "roll-off-due" }],
    });
    expect(table(report.standings)).toBe("1 C 3, 1 A 3, 3 D 0, 4 B 0");
    expect(table((await league({ teams: FOUR, weeks: 2 }, LEVEL)).standings)).toBe("1 C 3, 2 A 3, 3 D 0, 4 B 0");
  });

  test("is settled by a roll-off, or by another if that is tied", async () => {
    const settings = { teams: FOUR, weeks: 3, rollOffs: [2, 3] };
    const waiting = await league(settings, LEVEL);
    expect([pairs(waiting.next), waiting.warnings]).toEqual(["CvA", []]);
    const tied = [...LEVEL, ...night(2, { a: 150, c: 150 })];
    expect(await league(settings, tied)).toMatchObject({ champion: null, rollOffDue: { teams: ["C", "A"] } });
    expect(await league(settings, [...tied, ...night(3, { a: 160, c: 150 })])).toMatchObject({
      champion: "A",
      rollOffDue: null,
      standings: waiting.standings,
    });
  });

  test("three level teams go by pins, once all have bowled", async () => {
    const settings = { teams: singles(..."ABCDEF"), weeks: 2, rollOffs: [2], bye: "win" };
    const rows = [...night(1, { a: 190, b: 100, c: 180, d: 100, e: 170, f: 100 }), ...night(2, { a: 150, c: 140 })];
    expect((await league(settings, rows)).champion).toBe(null);
    expect((await league(settings, [...rows, ...night(2, { e: 151 })])).champion).toBe("E");
  });
});

describe("a split season", () => {
  const SPLIT = { teams: FOUR, weeks: 3, splitAfter: [1], rollOffs: [3] };
  const FIRST = night(1, { a: 190, b: 170, c: [140, 150], d: 141 });

  test("ends with its halves' winners, whose games count in averages and in no table", async () => {
    // Week 2 is A v C and B v D.
    const rows = [...FIRST, ...night(2, { a: [100, 200], b: 200, c: 140, d: 141 })];
    const before = await league(SPLIT, rows);
    expect([before.rollOffDue, pairs(before.next)]).toEqual([{ teams: ["A", "B"], from: 1, to: 2 }, "AvB"]);
    const report = await league(SPLIT, [...rows, ...night(3, { a: 200, b: 150 })]);
    expect(report).toMatchObject({
      champion: "A",
      standings: before.standings,
      otherStandings: before.otherStandings,
      warnings: [],
    });
    expect(report.bowlers[0]).toMatchObject({ games: 6, pins: 1080 });
  });

  test("needs no roll-off where one team wins both halves", async () => {
    const report = await league(SPLIT, [...FIRST, ...night(2, { a: 200, b: [100, 200], c: 140, d: 141 })]);
    expect([report.champion, report.next.matches]).toEqual(["A", []]);
  });

  test("a roll-off between the halves costs nobody a meeting", async () => {
    const weeks = async (settings) => leagueSchedule(await bylawsWith({ teams: FOUR, ...settings })).map(pairs);
    expect((await weeks({ rollOffs: [2] })).slice(0, 4)).toEqual((await weeks({})).slice(0, 3).toSpliced(1, 0, ""));
  });
});

test("a team called BYE holds its place on the schedule, and none in the table", async () => {
  const teams = [FOUR[0], { name: "BYE" }, FOUR[2], FOUR[3]];
  const report = await league({ teams, positionRounds: [2] }, night(1, { a: 150, c: 100, d: 110 }));
  expect([pairs(report.weeks[0]), pairs(report.next), table(report.standings)]).toEqual([
    "A CvD",
    "AvD C",
    "1 A 3, 2 D 3, 3 C 0",
  ]);
  await expect(bylawsWith({ teams: [FOUR[0], { name: "Byes" }] })).rejects.toThrow('"teams: bowlers" is missing');
});

test.each([
  ["none", 0, 3],
  ["earn", 0, 3],
  ["win", 3, 0],
])("with bye: %s, a poor night against a forfeit wins %i", async (bye, won, unearned) => {
  const report = await league({ bye, teams: singles("A", "B") }, ["1,a,absent,absent", "1,b,60,60"]);
  expect(resultOf(report, 1, "B")).toMatchObject({ won, unearned });
});

test("one bowler of five is a forfeit in version 2, and a warning in version 1 unless the bylaws allow it", async () => {
  const five = (name, average) => ({
    name,
    bowlers: Object.fromEntries([1, 2, 3, 4, 5].map((n) => [name + n, average])),
  });
  const rows = night(1, { A1: 100, B1: 160, B2: 160, B3: 160, B4: 160, B5: 160 });
  const outcome = async (settings) => {
    const { standings, warnings } = await league({ teams: [five("A", 200), five("B", 150)], ...settings }, rows);
    return [standings[0].team, ...warnings.map(({ code }) => code)];
  };
  expect([await outcome({}), await outcome({ legalLineup: 1 }), await outcome({ version: 2 })]).toEqual([
    ["A", "no-legal-lineup"],
    ["A"],
    ["B"],
  ]);
});

test.each([
  [true, 120, [4, 0, 0], [0, 4, 0]],
  [false, 120, [2, 2, 0], [0, 2, 2]],
  [false, 170, [2, 2, 0], [2, 2, 0]],
])("absentees-win: %s, against a bowler of 180 who rolls %i", async (absenteesWin, pins, owls, foxes) => {
  const points = { game: 0, series: 0, bowlerGame: 1, absenteesWin };
  const report = await league({ points }, night(1, { Ann: "A", Ben: 200, Cy: pins, Di: 110 }));
  const record = ({ won, lost, unearned }) => [won, lost, unearned];
  expect(["Owls", "Foxes"].map((team) => record(resultOf(report, 1, team)))).toEqual([owls, foxes]);
});
