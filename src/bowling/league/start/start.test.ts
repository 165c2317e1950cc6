import { expect, test } from "vitest";
import { nextSeason, readRoster } from "../../index.ts";
import { bytes } from "../../testing/games.ts";
import { bylawsWith, league } from "../../testing/leagues.ts";

const lineup = ({ teams, substitutes }) =>
  [...teams, { name: "subs", bowlers: substitutes }].map(
    ({ name, bowlers }) =>
      `${name}: ${bowlers.map((one) => [one.name, one.average, one.number].filter(Boolean).join(" ")).join(", ")}`,
  );

test.each([
  "Team,Bowler,Average,USBC ID\nOwls,Ann Lee,171,007\nowls,Max Sum,,\nBYE,,,\n,Sam Vale,160,",
  "Rosters 2026\n\nTeam name;First;Last;Avg;Member no\nOwls;Ann;Lee;171,8;007\n;Max;Sum;new;\nBYE\nSubs;Sam;Vale;160",
  "Team,Name,Average,Number\nOwls\n,Ann Lee,171,007\n,Max Sum,0\n,Vacant\n,Team total,171\nBYE\nSubstitutes\n,Sam Vale,160",
])("%j is one roster", async (text) => {
  const roster = await readRoster(bytes(text));
  expect([lineup(roster), roster.problems]).toEqual([
    ["Owls: Ann Lee 171 007, Max Sum", "BYE: ", "subs: Sam Vale 160"],
    [],
  ]);
});

test("a bad row is a problem with its line, and a sheet with no teams is refused", async () => {
  const { problems } = await readRoster(bytes("Team,Bowler,Average\nOwls,Ann,17l\nOwls,ann,150\nOwls,,150"));
  expect(problems.map(({ code, line }) => `${line} ${code}`)).toEqual([
    "2 bad-number",
    "3 duplicate-bowler",
    "4 no-bowler",
  ]);
  await expect(readRoster(bytes("Side,Bowler\nOwls,Ann"))).rejects.toMatchObject({ code: "missing-column" });
  expect(lineup(await readRoster(bytes("Side,Bowler\nOwls,Ann"), { columns: { team: "Side" } }))[0]).toBe("Owls: Ann");
});

test("next season has the teams as they ended, or a new roster with last season's averages", async () => {
  const teams = [
    { name: "Owls", bowlers: { Ann: { average: 150, moves: [{ week: 2, team: "Foxes" }] }, Ben: null } },
    { name: "Foxes", bowlers: { Cy: { average: 180, until: 1 }, Di: 110 } },
  ];
  const settings = { teams, averages: { officialGames: 2 } };
  const [bylaws, report] = [
    await bylawsWith(settings),
    await league(settings, ["1,Ann,160,161", "1,Ben,99,A", "1,Cy,170,170", "1,Di,200,A"]),
  ];
  expect(lineup(nextSeason(bylaws, report))).toEqual(["Owls: Ben 99", "Foxes: Di 110, Ann 160", "subs: Cy 170"]);
  const roster = await readRoster(bytes("Team,Bowler,Average\nA,Ann\nB,Cy,175"));
  expect(lineup(nextSeason(bylaws, report, roster))).toEqual(["A: Ann 160", "B: Cy 175", "subs: "]);
});

test("averages under an unknown heading get a warning", async () => {
  const { warnings } = await readRoster(bytes("Team,Bowler,Schnitt,Phone\nOwls,Ann,150.5,5551234"));
  expect(warnings).toMatchObject([{ code: "unused-figures", message: expect.stringContaining("Schnitt") }]);
});
