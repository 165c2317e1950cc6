import { expect, test } from "vitest";
import { readScores, scoreLeague } from "../index.ts";
import { bytes } from "../testing/games.ts";
import { bylawsWith, league, resultOf } from "../testing/leagues.ts";

const HANDICAP = { handicap: { percent: 100, basis: 201 } };
const FOXES = ["1,Cy,180,180", "1,Di,110,110"];
const fromText = async (settings, text) => {
  const scores = await readScores(bytes(text));
  expect([scores.problems, scores.warnings]).toEqual([[], []]);
  return scoreLeague(await bylawsWith(settings), scores);
};

test("a part-game gives the team its frames and a tenth of the absent score for each one missed", async () => {
  const teams = [
    { name: "Owls", bowlers: { Ann: 163 } },
    { name: "Foxes", bowlers: { Cy: 150 } },
  ];
  const report = await league({ teams }, ["1,Ann,170,96 after 6", "1,Cy,150,150"]);
  expect(resultOf(report, 1, "Owls").games[1].scratch).toBe(157);
  expect(report.bowlers[0]).toMatchObject({ games: 1, pins: 170, highSeries: null });
  expect((await readScores(bytes("Bowler,Score\nAnn,96 in 3"))).problems).toMatchObject([{ code: "impossible-total" }]);
});

test("an extra game is the bowler's and not the team's", async () => {
  const report = await league({ substitutes: { Sam: 150 } }, [
    "1,Ann,150,150",
    "1,Ben,130,130",
    "1,Sam,x250,x200,Owls",
    ...FOXES,
  ]);
  expect([resultOf(report, 1, "Owls").scratch, report.problems]).toEqual([560, []]);
  expect(report.bowlers.at(-1)).toMatchObject({ games: 2, pins: 450, highGame: 250 });
});

// The Owls' handicaps are 51 and 71, and the Foxes' 21 and 91.
test.each([
  [undefined, [211, 216]],
  ["sum", [272, 272]],
  ["none", [150, 160]],
])("a night of Baker games alone, with the handicap %s", async (handicap, totals) => {
  const text = "Week,Team,Bowler,Type,Game 1,Game 2\n1,Owls,,Baker,150,170\n1,Foxes,,Baker,160,140";
  const report = await fromText({ ...HANDICAP, baker: { handicap } }, text);
  expect(["Owls", "Foxes"].map((team) => resultOf(report, 1, team).games[0].total)).toEqual(totals);
  expect(report.bowlers.map(({ games }) => games)).toEqual([0, 0, 0, 0]);
});

test("a Baker game that names its bowlers finds their team, and goes by their averages", async () => {
  const text = "Week,Baker,Score\n1,Ann/Sam,150\n1,Cy/Di,150";
  const report = await fromText({ ...HANDICAP, games: 1, substitutes: { Sam: 190 } }, text);
  expect(resultOf(report, 1, "Owls").games).toMatchObject([{ handicap: 31, baker: true }]);
});

test("a mixed night has no bowlers' points in its Baker game, which on a bye is earned against the mean", async () => {
  const settings = { points: { game: 1, series: 0, bowlerGame: 1 } };
  const owls = ["1,Ann,200", "1,Ben,200", "1,Baker,,131,Owls"];
  expect(
    resultOf(await league(settings, [...owls, "1,Cy,100", "1,Di,100", "1,Baker,,100,Foxes"]), 1, "Owls"),
  ).toMatchObject({ won: 4, lost: 0 });
  const forfeit = ["1,Cy,A,A", "1,Di,A,A"];
  expect(resultOf(await league(settings, [...owls, ...forfeit]), 1, "Owls")).toMatchObject({ won: 4 });
  expect(resultOf(await league(settings, [...owls.with(2, "1,Baker,,129,Owls"), ...forfeit]), 1, "Owls")).toMatchObject(
    { won: 3, unearned: 1 },
  );
});

test.each([
  [["1,Ann,150", "1,Ben,130", "1,Baker,,150,Owls", ...FOXES], "baker-in-league"],
  [["1,Baker,150,150,Owls", "1,Baker,160,,Owls", "1,Baker,150,150,Foxes"], "duplicate-game"],
  [["1,Baker,150,150"], "unknown-team"],
])("%j is a problem, and wins no points", async (rows, code) => {
  const report = await league({}, rows);
  expect([report.problems[0].code, report.standings[0].won]).toEqual([code, 0]);
});

test("a bowler called Baker is a bowler", async () => {
  const teams = [
    { name: "Owls", bowlers: { Baker: 150 } },
    { name: "Foxes", bowlers: { Cy: 150 } },
  ];
  expect((await league({ teams }, ["1,Baker,170,150", "1,Cy,150,150"])).bowlers[0].pins).toBe(320);
});

test("a Baker game with no score waits, though a bowler is absent all night, unless it is marked as forfeited", async () => {
  const rows = ["1,Ann,150", "1,Ben,A,A", "1,Cy,150", "1,Di,150", "1,Baker,,150,Foxes"];
  expect((await league({}, rows)).weeks[0].matches[0].status).toBe("postponed");
  expect(resultOf(await league({}, [...rows, "1,Baker,,A,Owls"]), 1, "Owls").games[1].forfeited).toBe(true);
});
