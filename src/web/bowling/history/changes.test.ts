import { expect, test } from "vitest";
import { matchGames } from "../../../bowling/index.ts";
import { combined, suggestedFor, withCorrection, withDerivedIds, withImport, withSession } from "./changes.ts";

const game = (id, marks, total) => ({ id, bowler: "Ann", rules: "tenpin", finished: false, marks, total });
const EMPTY = { games: [], filed: {} };
const totals = ({ games }) => games.map(({ total }) => total);

test("a session that is filed again brings only what has changed at the lane", () => {
  const filed = withSession(EMPTY, "s", [
    game("s-1", "9-", 9),
    game("s-2", "8-", 8),
    game("s-3", "7-", 7),
    game("s-4", "1-", 1),
  ]);
  const edited = { ...filed, games: [game("s-1", "6-", 6), { ...filed.games[2], bowler: "Anne" }, filed.games[3]] };
  const again = withSession(edited, "s", [game("s-1", "9-", 9), game("s-2", "8-", 8), game("s-3", "72", 9)]);
  expect(again.games).toMatchObject([{ total: 6 }, { bowler: "Anne", total: 9 }]);
  expect(totals(withSession(again, "t", [game("t-1", "6-", 6)]))).toEqual([6, 9, 6]);
});

test("version 1's equal games get ids of their own, and joining a history with itself changes nothing", () => {
  const old = [game(undefined, "9-", 9), game(undefined, "9-", 9)];
  const history = { games: withDerivedIds(old), filed: {} };
  expect(new Set(history.games.map(({ id }) => id)).size).toBe(2);
  expect(totals(combined(history, { games: withDerivedIds([...old, game(undefined, "X", 0)]), filed: {} }))).toEqual([
    9, 9, 0,
  ]);
});

test("an import follows each decision, and never gives two games one id", () => {
  const known = [game("a", "9-", 9)];
  const matches = matchGames(known, [game("a", "8-", 8)]);
  const taken = (decide) => withImport(known, matches, decide);
  expect([suggestedFor, () => "keep", () => "add"].map((decide) => totals({ games: taken(decide) }))).toEqual([
    [8],
    [9],
    [9, 8],
  ]);
  expect(taken(() => "add")[1].id).not.toBe("a");
});

test("a correction keeps the game's other frames, pins and fouls", () => {
  const correction = { type: "correct", bowler: "", frame: 2, ball: 1, count: 10 };
  expect(withCorrection(game("a", "8[7-10]1 9- F7", 25), correction)).toMatchObject({
    marks: "8[7-10]1 X F7",
    total: 33,
  });
});
