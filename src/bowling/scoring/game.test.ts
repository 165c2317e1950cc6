import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { neededFor, ParlourError, RULES, scoreGame } from "../index.ts";
import { legalBalls, RULE_NAMES, repeat, thrownBy } from "../testing/games.ts";

describe("ten-pin", () => {
  test.each([
    [repeat(20, [0]), 0],
    [repeat(10, [5, 4]), 90],
    [[...repeat(10, [6, 4]), 6], 160],
    [repeat(12, [10]), 300],
    [[...repeat(5, [10, 6, 4]), 10], 200],
    [[1, 0, 1, 1, 1, 2, 1, 3, 1, 4, 1, 5, 1, 6, 1, 7, 1, 8, 2, 2], 49],
    [[...repeat(10, [9, 1]), 9], 190],
  ])("%j scores %i", (balls, total) => {
    expect(scoreGame(Object.freeze(balls))).toMatchObject({ total, finished: true, maxPossible: total, next: null });
  });

  test("scores the rule book's example", () => {
    expect(scoreGame("X X X 72 (8)/ F9 X 7/ 9- XX8").running).toEqual([30, 57, 76, 85, 95, 104, 124, 143, 152, 180]);
  });

  test("a frame that waits for its bonus has no score yet", () => {
    const game = scoreGame(repeat(10, [6, 4]));
    expect(game).toMatchObject({
      finished: false,
      total: 144,
      maxPossible: 164,
      next: { frame: 10, ball: 3, first: true },
    });
    expect(game.running.slice(8)).toEqual([144, null]);
  });

  test.each([
    ["X 7", 280],
    ["9-", 279],
    ["", 300],
  ])("after %j the best finish is %i", (marks, best) => {
    expect(scoreGame(marks).maxPossible).toBe(best);
  });

  test.each([
    [[-1], 1, "impossible-ball"],
    [[3, 4, 11], 2, "impossible-ball"],
    [[10, 10, 5, 6], 3, "impossible-ball"],
    [[2.5], 1, "impossible-ball"],
    [[Number.NaN], 1, "impossible-ball"],
    [["7"], 1, "bad-ball"],
    [[null], 1, "bad-ball"],
    [[...repeat(9, [10]), 10, 5, 6], 10, "impossible-ball"],
    [[...repeat(9, [10]), 10, 6, 10], 10, "impossible-ball"],
    [repeat(21, [4]), 10, "game-over"],
    [[{ standing: [7, 10] }, { standing: [4] }], 1, "impossible-ball"],
    [[{ count: 7, standing: [7, 10] }], 1, "pins-disagree"],
    [[10, { standing: [7, 7] }], 2, "bad-pins"],
    [[{ standing: [11] }], 1, "bad-pins"],
  ])("%j is refused in frame %i", (balls, frame, code) => {
    const error = thrownBy(() => scoreGame(balls));
    expect(error).toBeInstanceOf(ParlourError);
    expect(error).toMatchObject({ code, frame, message: expect.stringContaining(`Frame ${frame}`) });
  });

  test("a foul scores nothing, also as a bonus ball, and its pins are stood up again", () => {
    const game = scoreGame([10, { count: 8, foul: true }, 10, 7, { foul: true }]);
    expect(game.running.slice(0, 3)).toEqual([20, 37, 44]);
    expect(game.frames[1][1].outcome).toBe("spare");
  });

  test("pins can follow a count, and a count can follow pins", () => {
    expect(scoreGame([7, { standing: [10] }, { standing: [4, 7] }, 1]).running.slice(0, 2)).toEqual([9, 18]);
  });

  test("no caller can spoil the balls that games share", () => {
    const [frame] = scoreGame("8[7-10]1").frames;
    for (const shared of [frame, frame[0], frame[0].standing]) expect(Object.isFrozen(shared)).toBe(true);
  });
});

describe("the other rule sets", () => {
  test.each([
    ["no-tap-9", [9, 9, 8, 2, 7, 2], [28, 48, 65, 74]],
    ["no-tap-9", [0, 9, 3, 3], [9, 15]],
    ["no-tap-8", [8, 9, 7, 2], [27, 46, 55]],
    ["candlepin", [10, 3, 4, 2, 6, 4, 5, 3, 2], [17, 26, 41, 51]],
    ["duckpin", [10, 3, 4, 2, 6, 4, 5, 3, 2], [17, 26, 41, 51]],
    ["five-pin", [15, 13, 0, 2, 5, 10, 11, 2, 0], [28, 43, 69, 82]],
  ])("%s: %j runs %j", (rules, balls, running) => {
    expect(scoreGame(balls, { rules }).running.filter((total) => total !== null)).toEqual(running);
  });

  test("current-frame has no bonus balls", () => {
    expect(scoreGame("X X X 72 8/ F9 X 7/ 9- X", { rules: "current-frame" })).toMatchObject({
      total: 212,
      finished: true,
    });
  });

  test("no-tap holds at every fresh rack of the tenth", () => {
    expect(scoreGame(repeat(12, [9]), { rules: "no-tap-9" }).total).toBe(300);
  });

  test.each([[[1]], [[14]], [[13, 3]], [[2, 6, 3]]])("five-pin refuses %j, which no pins add up to", (balls) => {
    expect(thrownBy(() => scoreGame(balls, { rules: "five-pin" })).code).toBe("impossible-ball");
  });

  test("a five-pin foul keeps its pins and costs 15", () => {
    const game = scoreGame([{ count: 15, foul: true }, ...repeat(11, [15])], { rules: "five-pin" });
    expect([game.running[9], game.penalty, game.total]).toEqual([450, 15, 435]);
  });

  test.each(RULE_NAMES)("%s: scores once given stand, and the best finish never rises", (rules) => {
    expect(scoreGame([], { rules }).maxPossible).toBe(RULES[rules].perfectGame);
    const holds = (balls) => {
      const [before, after] = [scoreGame(balls.slice(0, -1), { rules }), scoreGame(balls, { rules })];
      const settled = before.running.filter((total) => total !== null);
      expect(after.running.slice(0, settled.length)).toEqual(settled);
      expect(after.maxPossible).toBeLessThanOrEqual(before.maxPossible);
      expect(after.running[9] !== null).toBe(after.finished);
    };
    fc.assert(fc.property(legalBalls(rules), holds), { seed: 10, numRuns: 60 });
  });
});

describe("what is needed", () => {
  const afterNine = scoreGame(repeat(9, [9, 0]));

  test.each([
    [81, { status: "reached" }],
    [88, { status: "possible", nextBall: 0, balls: [7] }],
    [105, { status: "possible", nextBall: 10, marks: ["X", "X", "4"] }],
    [111, { status: "possible", nextBall: 10, balls: [10, 10, 10] }],
    [112, { status: "out-of-reach" }],
  ])("for %i, from 81 in the ninth", (target, needed) => {
    expect(neededFor(afterNine, target)).toMatchObject(needed);
  });

  test("counts the bonus that is still owed", () => {
    expect(neededFor(scoreGame(repeat(9, [10])), 252).balls).toEqual([4]);
  });
});
