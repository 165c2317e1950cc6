import fc from "fast-check";
import { expect, test } from "vitest";
import { assertSurvives, damagedText } from "../../core/testing/damage.ts";
import { formatGame, parseBalls, scoreGame } from "../index.ts";
import { legalBalls, RULE_NAMES, thrownBy } from "../testing/games.ts";

const countsOf = (text, rules) =>
  scoreGame(text, { rules })
    .frames.flat()
    .map(({ count }) => count);

test.each([
  "X 7/ 9- X -8 8/ -6 X X X81",
  "x, 7/, 90, x, g8, 8/, f6, x, x, x81",
  "X7/9-X-88/-6XXX81",
  "X|7/|9-|X|-8|8/|-6|X|X|X||81",
  " X  7/ 9–\tX  –8 ⑧/ –6  X  X X (8)1",
  "X 7 / 9 - X - 8 S8 / - 6 X X X 8 1",
  "X 73 90 X 08 82 06 X X X81",
  "X 7/ 9- X -8 8/ -6 XXX 8 1",
  "10 7/ 9- 10 -8 8/ -6 10 10 10 81",
  "10 7 3 9 0 10 0 8 8 2 0 6 10 10 10 8 1",
  "10 7,3 9,0 10 0,8 8,2 F,6 10 10 10,8,1",
  "10 | 7 3 | 9 0 | 10 | 0 8 | 8 2 | 0 6 | 10 | 10 | 10 8 1",
])("%j is the same game of 167, the first time and from memory", (text) => {
  const running = [20, 39, 48, 66, 74, 84, 90, 120, 148, 167];
  expect([scoreGame(text).running, scoreGame(text).running]).toEqual([running, running]);
});

test.each([
  ["X 10 90", [10, 1, 0, 9, 0]],
  ["81 10 72", [8, 1, 1, 0, 7, 2]],
  ["10 10 3", [10, 10, 3]],
  ["X 81", [10, 8, 1]],
])("in %j, the rest of the game says what 10 and 81 mean", (text, counts) => {
  expect(countsOf(text)).toEqual(counts);
});

test.each([
  ["X 3 4- 5-", 2, "frame-too-short"],
  ["10 | 3 | 6 4", 2, "frame-too-short"],
  ["X 7-2 X", 2, "frame-too-long"],
  ["X 9/ /5", 3, "misplaced-mark"],
  ["-X 9-", 1, "misplaced-mark"],
  ["X 7/ 9Q", 3, "bad-mark"],
  ["X 87", 2, "impossible-ball"],
  ["11", 1, "impossible-ball"],
  ["9 0 10 19 5 1", 3, "impossible-ball"],
  ["10 7/ 81", 1, "ambiguous-mark"],
  ["X X X X X X X X X X6X", 10, "misplaced-mark"],
  ["X X X X X X X X X 81 X", 10, "game-over"],
])("%j is refused in frame %i", (text, frame, code) => {
  expect(thrownBy(() => scoreGame(text))).toMatchObject({ frame, code });
});

test("candlepin's X is a ten made with three balls, never a strike", () => {
  for (const text of ["// 342 6/ 53X", "10 342 6/ 532"])
    expect(countsOf(text, "candlepin")).toEqual([10, 3, 4, 2, 6, 4, 5, 3, 2]);
  expect(thrownBy(() => scoreGame("X 342", { rules: "candlepin" })).code).toBe("ambiguous-mark");
  expect(countsOf("X 342", "duckpin")).toEqual([10, 3, 4, 2]);
});

test.each([
  ["X L-2 H/ A2-", [15, 13, 0, 2, 5, 10, 11, 2, 0]],
  ["X 1302 510 112-", [15, 13, 0, 2, 5, 10, 11, 2, 0]],
  ["H2/ H23 H233", [7, 8, 5, 2, 3, 7, 3, 3]],
  ["C/O/ hs52", [10, 5, 8, 5, 2]],
])("five-pin's %j", (text, counts) => {
  expect(countsOf(text, "five-pin")).toEqual(counts);
});

test("a no-tap game that was written as ten-pin says why it does not fit", () => {
  expect(thrownBy(() => scoreGame("X 9/ 81", { rules: "no-tap-9" })).message).toContain(
    "a first ball of 9 is a strike",
  );
});

test.each(RULE_NAMES)("%s: a game reads back from its marks, with its pins, splits and fouls", (rules) => {
  const facts = ({ frames }) =>
    frames.map((balls) => balls.map((ball) => ({ ...ball, standing: ball.standing?.join() || undefined })));
  const readsBack = (balls) => {
    const game = scoreGame(balls, { rules });
    expect(facts(scoreGame(formatGame(game), { rules }))).toEqual(facts(game));
  };
  fc.assert(fc.property(legalBalls(rules), readsBack), { seed: 11, numRuns: 150 });
});

test("the next balls are read in the light of those before", () => {
  expect(parseBalls("/", { after: [7] })).toEqual([3]);
  expect(parseBalls("S81")).toEqual([{ count: 8, split: true }, 1]);
  expect(parseBalls("13", { rules: "five-pin" })).toEqual([13]);
  expect(thrownBy(() => parseBalls("11")).code).toBe("impossible-ball");
  expect(thrownBy(() => parseBalls("X 7")).code).toBe("frame-too-long");
});

test("a game past the limit is refused", () => {
  expect(thrownBy(() => scoreGame("X ".repeat(1001))).code).toBe("limit-exceeded");
});

test.each(["tenpin", "candlepin", "five-pin"])("%s: damaged marks give a game or our own error", async (rules) => {
  const samples = damagedText("X 7/ S81 8[7-10]1[10] F/", "10 | 3 4 2 | 6 4", "X L-2 H2/ 5[F]32 // 6///");
  await assertSurvives(samples, (text) => scoreGame(text, { rules }));
});
