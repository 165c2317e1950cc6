import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { assertSurvives, damagedText } from "../../core/testing/damage.ts";
import { leagueSchedule, readBylaws, scoreLeague, writeBylaws } from "../index.ts";
import { bytes } from "../testing/games.ts";
import { bylawsWith } from "../testing/leagues.ts";

const SAMPLE = readFileSync(new URL("fixtures/bylaws-v1.yaml", import.meta.url), "utf8");
const TEAMS = "teams:\n  - name: Owls\n    bowlers: [Ann]\n  - name: Foxes\n    bowlers: [Ben]\n";
const read = (text, options) => readBylaws(bytes(text), options);

test("the sample of version 1 opens, and is written so that it reads back the same", async () => {
  const bylaws = await read(SAMPLE);
  expect(bylaws).toMatchObject({
    name: "Tuesday Trios",
    handicap: { percent: 90, basis: 220 },
    splitAfter: [6],
    teams: { length: 5 },
  });
  expect(bylaws.teams[1].bowlers).toEqual([
    { name: "Dina Rossi", average: 186 },
    { name: "Eli Stone", average: 149 },
    { name: "Fay Nakamura" },
  ]);
  expect(await readBylaws(await writeBylaws(bylaws))).toEqual(bylaws);
});

test("so does the sample of version 2, and bylaws that rely on version 1's defaults", async () => {
  const bylaws = await read(readFileSync(new URL("fixtures/bylaws-v2.yaml", import.meta.url), "utf8"));
  expect(bylaws).toMatchObject({
    legalLineup: 2,
    teams: [{ bowlers: [{ moves: [{ week: 3, team: "Foxes" }] }, {}, {}] }, {}, { from: 3, until: 5 }],
    lineups: [{ week: 1, team: "Foxes", bowlers: ["Eli", "Vacancy", "Di"] }],
  });
  for (const each of [bylaws, await read(TEAMS)]) expect(await readBylaws(await writeBylaws(each))).toEqual(each);
});

test("takes settings as people type them", async () => {
  const text = `Name: No\nHANDICAP:\n  Percent: 80 %\n  Basis: 210\nPosition Rounds: 2\nsplit_after: 1, 2\nstart: 5 Jan 2026\npoints: {game: "1,5", series: ½}\n${TEAMS}`;
  expect(await read(text.replaceAll("\n", "\r"))).toMatchObject({
    ...{ name: "No", handicap: { percent: 80 }, positionRounds: [2], splitAfter: [1, 2] },
    ...{ start: "2026-01-05", points: { game: 1.5, series: 0.5 } },
  });
});

test.each([
  ["handicap:\n  precent: 90\n  basis: 200\n", 2, 'Did you mean "percent"?'],
  ["name: A\nhandicap:\n  percent: 0.9\n", 3, "a whole percentage"],
  ["handicap:\n  percent: 90\n", 1, "needs a basis"],
  ["handicap: 90\n", 1, "must hold settings"],
  ["handicap: {by: team, basis: 200}\nlineup: 5\n", 1, "such as 1000"],
  ["name: A\nstart: 03/04/2026\n", 2, "could be 2026-04-03"],
  ["start: 2026-01-05\nskip: [2026-01-13]\n", 2, "not a league night"],
  ["weeks: 4\nposition-rounds: [5]\n", 2, "past the end"],
  ["substitutes:\n  - Cy\n  - ANN\n", 3, "listed twice"],
  ["substitutes:\n  Cy: 150\n  Di: lots\n", 3, "an average"],
  ["schedule:\n  - week: 1\n    matches: [[Owls, Foxs]]\n", 2, 'Did you mean "Foxes"?'],
  ["games: 3\nGames: 4\n", 1, "set twice"],
  ["version: 3\n", 1, "a later Parlour"],
  ["lineups:\n  - {week: 1, team: Owls, bowlers: [Anne]}\n", 2, 'Did you mean "Ann"?'],
  ["substitutes:\n  Cy: {moves: {week: 2, team: Owl}}\n", 2, 'Did you mean "Owls"?'],
  ["substitutes:\n  Cy: {from: 2, until: 1}\n", 2, "before joining"],
  ["name: a: b\n", 1, "not valid YAML"],
  [`vacancy: ${"9".repeat(400)}\n`, 1, "a whole number"],
])("%j is refused at line %i", async (text, line, words) => {
  await expect(read(text + TEAMS, { file: "b.yaml" })).rejects.toMatchObject({
    file: "b.yaml",
    line,
    message: expect.stringContaining(words),
  });
});

test("damaged bylaws give a league or our own error", async () => {
  await assertSurvives(damagedText(SAMPLE), async (text) => scoreLeague(await read(text), { games: [] }), 250);
});

describe("the schedule", () => {
  const scheduleFor = async (count, settings) => {
    const teams = Array.from({ length: count }, (_, index) => ({ name: String(index + 1), bowlers: [] }));
    return leagueSchedule(await bylawsWith({ teams, weeks: undefined, ...settings }));
  };

  test.each([2, 3, 5, 6, 8, 12, 15, 24])(
    "%i teams all meet once before any meet again, and move about the lanes",
    async (count) => {
      const weeks = await scheduleFor(count);
      for (const { matches } of weeks) expect(new Set(matches.flatMap(({ teams }) => teams)).size).toBe(count);
      const matches = weeks
        .slice(0, weeks.length / 2)
        .flatMap((week) => week.matches)
        .filter(({ teams }) => teams.length === 2);
      expect(new Set(matches.map(({ teams }) => teams.toSorted().join())).size).toBe(matches.length);
      expect(matches).toHaveLength((count * (count - 1)) / 2);
      const visits = matches.flatMap(({ teams, lanes }) => teams.map((team) => `${team} ${lanes}`));
      expect(Math.max(...visits.map((visit) => visits.filter((other) => other === visit).length))).toBeLessThanOrEqual(
        3,
      );
    },
  );

  test("never changes, since leagues in mid-season depend on it", async () => {
    const weeks = (await scheduleFor(8)).map(({ matches }) => matches.map(({ teams }) => teams.join("v")).join(" "));
    expect([weeks[0], weeks[1], weeks[13]]).toEqual(["1v2 3v4 5v6 7v8", "4v7 8v6 1v3 2v5", "4v1 3v8 2v6 5v7"]);
  });

  test("a week can be given, and a position round costs no meeting", async () => {
    const plain = await scheduleFor(4);
    const weeks = await scheduleFor(4, { positionRounds: [2], schedule: [{ week: 1, matches: [[4, 1]] }] });
    expect(weeks[0].matches.map(({ teams }) => teams)).toEqual([["4", "1"], ["2"], ["3"]]);
    expect([weeks[1].matches, weeks[2].matches]).toEqual([[], plain[1].matches]);
  });
});
