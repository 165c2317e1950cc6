import { describe, expect, test } from "vitest";
import { BUILT_IN_GAMES, balancedRules, builtInGame, chartOfGame, Game, Match, parseRules } from "../index.ts";
import { refusal } from "../testing/charts.ts";

const wins = (game) => game.moves.flatMap((a) => game.moves.filter((b) => game.beats(a, b)).map((b) => `${a}>${b}`));
const play = (move, count = 1, draw = 0) => ({ move, count, draw });

describe("fixed games", () => {
  test("rps has three wins, and nothing else holds", () => {
    expect(wins(builtInGame("rps"))).toEqual(["rock>scissors", "paper>rock", "scissors>paper"]);
  });

  test("rpsls is the ring rock, scissors, lizard, paper, spock", () => {
    const ring = parseRules("ring: rock, scissors, lizard, paper, spock").game;
    expect(wins(builtInGame("rpsls")).sort()).toEqual(wins(ring).sort());
  });

  test.each([7, 9, 11, 15, 25, 101])("in rps-%i each move beats half of the others", (size) => {
    const { cells } = chartOfGame(builtInGame(`rps-${size}`));
    expect(cells.map((row) => row.filter((cell) => cell === 1).length)).toEqual(new Array(size).fill((size - 1) / 2));
  });

  test("the smaller rings nest, and the larger ones do not", () => {
    for (const [small, large] of [
      [7, 9],
      [9, 11],
      [11, 15],
    ]) {
      expect(wins(builtInGame(`rps-${large}`))).toEqual(expect.arrayContaining(wins(builtInGame(`rps-${small}`))));
    }
    const lightning = [15, 25, 101].map((size) => builtInGame(`rps-${size}`).beats("lightning", "tree"));
    expect(lightning).toEqual([true, false, true]);
  });

  test("names are found in any case, and a near miss gets a suggestion", () => {
    expect(builtInGame("rps-101").beats("Video Game", "math")).toBe(true);
    expect(refusal(() => builtInGame("rps").beats("rock", "sissors")).message).toContain('Did you mean "scissors"?');
    expect(refusal(() => builtInGame("rpsl")).code).toBe("unknown-game");
    expect(BUILT_IN_GAMES.map((name) => builtInGame(name).name)).toEqual(BUILT_IN_GAMES);
  });
});

describe("odd moves", () => {
  const game = builtInGame("rps-weird");

  test("peace beats anything but peace", () => {
    expect(game.moves.filter((move) => !game.beats(play("peace"), play(move)))).toEqual(["peace"]);
  });

  test("random wins on half of its draws, and never against itself", () => {
    expect([0.49, 0.5].map((draw) => game.beats(play("random", 1, draw), "rock"))).toEqual([true, false]);
    expect(game.beats(play("random"), play("random"))).toBe(false);
    expect(game.chance("random", "rock")).toBe(0.5);
    expect(refusal(() => game.beats("random", "rock")).code).toBe("needs-a-draw");
  });

  test("thrice wins on its third play only, however often it is asked about", () => {
    const asked = [1, 1, 1, 2, 3, 3, 4, 6].map((count) => game.beats(play("thrice", count), "rock"));
    expect(asked).toEqual([false, false, false, false, true, true, false, false]);
    expect(game.chance("thrice", "rock")).toBeUndefined();
  });

  test("a round is a tie where both beat each other", () => {
    expect([2, 3].map((count) => game.outcome(play("peace"), play("thrice", count)))).toEqual([1, 0]);
  });

  test("a match counts each player's own plays, and not a throw that it refuses", () => {
    const match = new Match(game);
    match.play("rock", "thrice");
    expect(() => match.play("thrice", "nothing")).toThrow();
    expect([1, 2, 3, 4].map(() => match.play("thrice", "rock").outcome)).toEqual([0, 0, 1, 0]);
    expect(match.score).toEqual({ wins: 1, losses: 0, ties: 4 });
  });

  test("a seed fixes the draws, and they are even", () => {
    const wonWith = (seed) => {
      const match = new Match(game, { seed });
      return Array.from({ length: 2000 }, () => match.play("random", "rock").outcome);
    };
    expect(wonWith(1)).toEqual(wonWith(1));
    expect(wonWith(1)).not.toEqual(wonWith(2));
    expect(wonWith(1).filter(Boolean).length).toBeCloseTo(1000, -2.2);
  });
});

describe("a user's own rule", () => {
  test("plugs in, and leaves the old game as it was", () => {
    const rps = builtInGame("rps");
    const game = rps.extend({ moves: ["ox"], rules: [{ beats: (a, b) => a.move.length + 2 < b.move.length }] });
    expect([game.beats("ox", "paper"), game.beats("ox", "rock"), rps.moves.length]).toEqual([true, false, 3]);
    expect(chartOfGame(game).simulation).toBeUndefined();
  });

  test("that reads its draw without stating a chance is simulated, not taken as fixed", () => {
    const rule = { beats: (a, b) => a.move === "a" && b.move === "b" && a.draw < 0.25 };
    const chart = chartOfGame(new Game({ moves: ["a", "b"], rules: [rule] }));
    expect(chart.simulation).toBeDefined();
    expect(chart.cells[0][1]).toBeCloseTo(0.25, 1.7);
  });

  test("cannot state an impossible chance", () => {
    const game = new Game({ moves: ["a", "b"], rules: [{ beats: () => false, chance: () => 2 }] });
    expect(refusal(() => chartOfGame(game)).code).toBe("bad-chance");
  });
});

describe("balanced rules", () => {
  test.each([[3], [9], [4, true], [10, true], [["a b", "beats", "x, y", "and", "#1"]]])("%j", (moves, ties) => {
    const { cells } = chartOfGame(parseRules(balancedRules(moves, { ties })).game);
    expect(cells.length).toBe(moves.length ?? moves);
    for (const row of cells) {
      expect(row.reduce((a, b) => a + b)).toBe(0);
      expect(row.filter((cell) => cell === 0).length).toBe(ties ? 2 : 1);
    }
  });

  test.each([0, 1, 2, 4, 100])("there are none for %i moves", (size) => {
    expect(refusal(() => balancedRules(size)).code).toBe("no-balanced-game");
  });
});
