import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parseReplay, verifyReplay } from "../../asteroids/index.ts";
import { decode } from "../kit/storage/format.ts";
import { entriesFor, nameOf, withEntries } from "./high-scores.ts";
import { savedGameFormat } from "./saved-games.ts";

describe("a saved game", () => {
  it("opens in its first stored version", () => {
    const format = savedGameFormat("asteroids");
    const saved = decode(format, readFileSync(new URL("fixtures/game-v1.json", import.meta.url), "utf8"));
    expect([format.name(saved), verifyReplay(parseReplay(saved.replay)).scores]).toEqual([
      "Your game: 980 points so far",
      saved.scores,
    ]);
  });
});

describe("the table of high scores", () => {
  const rows = (table) => table.map((entry) => `${nameOf(entry)} ${entry.score}`);

  it("keeps the best ten, with the older of two equal scores first, and no player who did not score", () => {
    const games = [50, 70, 0, 70, 10, 20, 30, 40, 60, 80, 90, 15].map((score, id) => entriesFor(`g${id}`, [score], ""));
    const table = games.reduce(withEntries, []);
    expect(table.map(({ id }) => id).join(" ")).toBe("g10 g9 g1 g3 g8 g0 g7 g6 g5 g11");
  });

  it("joins two copies of a game, in either order and however often, with its name and its later score", () => {
    const early = entriesFor("g", [100, 30], "short").map((entry, index) => ({
      ...entry,
      name: index === 0 ? "Ann" : "",
    }));
    const late = entriesFor("g", [250, 30], "much longer");
    for (const joined of [
      withEntries(early, late),
      withEntries(late, early),
      withEntries(withEntries(early, late), early),
    ]) {
      expect([rows(joined), joined[1].replay]).toEqual([["Ann 250", "Player 2 30"], "much longer"]);
    }
  });
});
