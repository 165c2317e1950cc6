import { expect, test } from "vitest";
import { league } from "../../testing/leagues.ts";

const leadersOf = ({ leaders }, award) =>
  leaders
    .find((list) => list.award === award)
    ?.leaders.map(({ name, score }) => `${name} ${score}`)
    .join(", ");
const opened = (average, games, pins = average * games) => ({ average, opening: { games, pins } });

test("a bowler needs two-thirds of the games, is listed once, and may be held to one prize", async () => {
  const teams = [
    { name: "Owls", bowlers: { Ida: opened(200, 34), Tom: opened(140, 31) } },
    { name: "Foxes", bowlers: { Li: opened(180, 21), Max: opened(170, 22) } },
  ];
  const settings = { teams, weeks: 18, openingWeek: 17, handicap: { percent: 90, basis: 220 } };
  const rows = ["18,Ida,268,255", "18,Tom,211,100", "18,Li,279,100", "18,Max,230,100"];
  const lists = async (awards) => {
    const report = await league({ ...settings, awards }, rows);
    return ["scratch-game", "handicap-game"].map((award) => leadersOf(report, award));
  };
  expect(await lists({})).toEqual(["Ida 268, Max 230, Tom 211", "Ida 286, Tom 283, Max 275"]);
  expect(await lists({ onePrize: ["scratch-game", "handicap-game"] })).toEqual([
    "Ida 268, Max 230, Tom 211",
    "Tom 283, Max 275",
  ]);
  expect(await lists({ onePrize: ["handicap-game", "scratch-game"], minPercent: 40, places: 1 })).toEqual([
    "Ida 268",
    "Li 315",
  ]);
});

test("most improved keeps the fraction, as in the Canadian rule book's example", async () => {
  const teams = [
    { name: "Owls", bowlers: { Ann: opened(170, 90, 15810) } },
    { name: "Foxes", bowlers: { Cy: opened(162, 105, 17600) } },
  ];
  expect(leadersOf(await league({ teams, weeks: 35, games: 3, openingWeek: 35 }, []), "most-improved")).toBe(
    "Ann 5.666, Cy 5.619",
  );
});

test("a newcomer's start is the first twelve games of a short season", async () => {
  const teams = [
    { name: "Owls", bowlers: ["Ann"] },
    { name: "Foxes", bowlers: { Cy: 150 } },
  ];
  const rows = [1, 2, 3, 4, 5, 6, 7].flatMap((week) => [
    `${week},Ann,${week < 7 ? "100,101" : "170,164"}`,
    `${week},Cy,150,150`,
  ]);
  expect(leadersOf(await league({ teams, weeks: 7 }, rows), "most-improved")).toBe("Ann 10");
});

test.each([
  ["300,150", "perfect-game game-over-average series-over-average"],
  ["X X X X X X X X X XX7,100", "eleven-in-a-row game-over-average"],
  ["X 9/ X 9/ X 9/ X 9/ X 9/X,100", "dutch-200"],
  ["9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/9,100", "all-spare"],
  ["224,215", ""],
  ["225,215", "game-over-average series-over-average"],
])("on an average of 150, %s earns: %s", async (games, kinds) => {
  const { honours } = await league({}, [`1,Ann,${games}`, "1,Ben,130,130", "1,Cy,180,180", "1,Di,110,110"]);
  expect(honours.map(({ kind }) => kind).join(" ")).toBe(kinds);
});

test("a perfect game bowled ahead with no opponent is not one", async () => {
  const rows = ["1,Ann,300,100,,,2026-08-28", "1,Ben,130,130,,,2026-08-28", "1,Cy,180,180", "1,Di,110,110"];
  expect((await league({ start: "2026-09-01" }, rows)).honours.map(({ kind }) => kind)).toEqual(["game-over-average"]);
});
