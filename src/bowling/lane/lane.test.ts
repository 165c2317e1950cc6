import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { assertSurvives, damagedText } from "../../core/testing/damage.ts";
import { formatGame, formatLaneLog, Lane, parseLaneLog, readScores } from "../index.ts";
import { bytes, repeat, thrownBy } from "../testing/games.ts";

const SAMPLE = readFileSync(new URL("fixtures/lane-v1.jsonl", import.meta.url), "utf8");
const TEAMS = [
  { name: "Owls", bowlers: ["Ann", "Ben"] },
  { name: "Foxes", bowlers: ["Cy", "Di", "Ed"] },
];

const eventOf = (event) =>
  typeof event === "number"
    ? { type: "ball", count: event }
    : Array.isArray(event)
      ? { type: "ball", standing: event }
      : event;
const play = (setup, ...events) => events.map(eventOf).reduce((lane, event) => lane.after(event), Lane.start(setup));
const alone = (...events) => play({ bowlers: ["Ann"] }, ...events);
const sheets = (lane) => lane.board.cards.map(({ game }) => formatGame(game));
const order = (setup, count) =>
  Array.from({ length: count }, (_, balls) => play(setup, ...repeat(balls, [10])).turn.bowler).join(" ");
const correct = (frame, ball, detail) => ({ type: "correct", bowler: "ann", frame, ball, ...detail });

describe("the pinsetter", () => {
  const respot = (pins, count = pins.length) => [{ type: "respot", pins, count }];

  test.each([
    ["a strike", [[]], [{ type: "new-rack" }]],
    ["a leave", [[7, 10]], [{ type: "clear-deadwood" }]],
    ["a second ball", [[7, 10], [7]], [{ type: "new-rack" }]],
    ["a foul on the first ball", [{ type: "foul", standing: [5] }], respot([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])],
    ["a dead first ball", [{ type: "dead-ball" }], [{ type: "new-rack" }]],
    ["a dead second ball", [[7, 10], { type: "dead-ball" }], respot([7, 10])],
    ["a dead ball after a bare count", [7, { type: "dead-ball" }], respot(null, 3)],
    ["an undo", [[4, 7], [], { type: "undo" }], respot([4, 7])],
    ["a strike corrected to nine", [[], correct(1, 1, { standing: [10] })], respot([10])],
    ["a correction to an earlier frame", [3, 4, [5], correct(1, 2, { count: 5 })], []],
    ["the last ball", repeat(12, [10]), []],
  ])("after %s", (_, events, commands) => {
    expect(alone(...events).commands).toEqual(commands);
  });

  test("candlepin leaves the deadwood, and no-tap sweeps the last pin", () => {
    expect(play({ bowlers: ["Ann"], rules: "candlepin" }, [5]).commands).toEqual([]);
    expect(play({ bowlers: ["Ann"], rules: "no-tap-9" }, [5]).commands).toEqual([{ type: "new-rack" }]);
  });
});

describe("whose turn", () => {
  test.each([
    [{ bowlers: ["Ann", "Ben", "Cy"] }, "Ann Ben Cy Ann"],
    [{ bowlers: ["Ann", "Ben"], rules: "candlepin" }, "Ann Ann Ben Ben Ann"],
    [{ teams: TEAMS }, "Ann Cy Ben Di Ed Ann"],
    [{ teams: TEAMS, baker: true }, "Ann Cy Ben Di Ann Ed Ben Cy"],
    [{ bowlers: ["A", "B", "C", "D", "E"], baker: true }, "A B C D E A B C D E E E"],
  ])("%j", (setup, expected) => {
    expect(order(setup, expected.split(" ").length)).toBe(expected);
  });

  test("a latecomer waits for the frame in hand, and then catches up", () => {
    const joined = [10, 10, 7, { type: "join", bowler: "Ben" }];
    const up = (...more) => alone(...joined, ...more).turn.bowler;
    expect([up(), up(2), up(2, 10, 10), up(2, 10, 10, 10)]).toEqual(["Ann", "Ben", "Ben", "Ann"]);
  });

  test("a bowler who leaves keeps the card, and can come back to it", () => {
    const lane = play({ bowlers: ["Ann", "Ben"] }, 7, { type: "leave", bowler: "Ann" }, 10);
    expect([lane.turn.bowler, sheets(lane)]).toEqual(["Ben", ["7", "X"]]);
    expect(lane.after({ type: "join", bowler: "ANN" }).turn).toMatchObject({ bowler: "Ann", ball: 2 });
  });

  test("teams have totals", () => {
    expect(play({ teams: TEAMS }, 3, 4, 1, 1, 5, 0).board.teams).toMatchObject([{ total: 12 }, { total: 2 }]);
  });
});

describe("corrections", () => {
  test.each([
    ["keep a spare a spare", [7, 3, 10], correct(1, 1, { count: 8 }), "8/ X"],
    ["keep a ball that still fits", [7, 2, 10], correct(1, 1, { count: 6 }), "62 X"],
    ["drop the ball after a strike", [7, 2, 3, 4], correct(1, 1, { count: 10 }), "X 34"],
    ["take the rest of the frame", [10, 3, 4], correct(1, 1, { count: 9, rest: [1] }), "9/ 34"],
    ["keep the count of pins that cannot have stood", [[7, 10], [7]], correct(1, 1, { standing: [4, 6] }), "8[4-6]1"],
    ["make a foul", [7, 2], correct(1, 2, { foul: true }), "7F"],
    [
      "drop a fill ball that was not earned",
      [...repeat(9, [10]), 7, 3, 5],
      correct(10, 2, { count: 2 }),
      "X X X X X X X X X 72",
    ],
  ])("%s", (_, balls, correction, marks) => {
    expect(sheets(alone(...balls, correction))).toEqual([marks]);
    expect(sheets(alone(...balls, correction, { type: "undo" }))).toEqual(sheets(alone(...balls)));
  });
});

test.each([
  [[10, 3, 4], correct(1, 1, { count: 9 }), "frame-too-short"],
  [[3, 4], correct(1, 1, { count: 9 }), "impossible-ball"],
  [[...repeat(9, [10]), 7, 3, 5], correct(10, 1, { count: 10 }), "frame-too-short"],
  [[3], correct(1, 1, { count: 9, game: 2 }), "no-such-ball"],
  [[3, 4], correct(1, 1, { count: 10, rest: [3] }), "frame-too-long"],
  [[3], correct(2, 1, { count: 9 }), "no-such-ball"],
  [[7], 4, "impossible-ball"],
  [[], { type: "undo" }, "nothing-to-undo"],
  [[], { type: "ball", count: 3, bowler: "Ben" }, "out-of-turn"],
  [[], { type: "ball", count: "3" }, "bad-event"],
  [[], { type: "constructor" }, "bad-event"],
  [[], { type: "join", bowler: "ann" }, "duplicate-bowler"],
  [[], { type: "leave", bowler: "Bo" }, "unknown-bowler"],
  [repeat(12, [10]), 1, "game-over"],
])("after %j, %j is refused", (balls, event, code) => {
  expect(thrownBy(() => alone(...balls, event)).code).toBe(code);
});

test("a ball of an earlier game can be corrected", () => {
  const lane = alone(...repeat(12, [10]), { type: "new-game" }, 7, correct(10, 3, { count: 9, game: 1 }));
  expect([lane.records.map(({ total }) => total), lane.commands]).toEqual([[299, 0], []]);
});

describe("the log", () => {
  test("the sample of version 1 resumes, and is written the same", async () => {
    const { lane } = parseLaneLog(SAMPLE);
    expect([lane.board.game, lane.turn.bowler, sheets(lane)]).toEqual([2, "Cy", ["X", ""]]);
    expect(formatLaneLog(lane)).toBe(SAMPLE);
    expect((await readScores(bytes(SAMPLE))).games).toMatchObject([
      { bowler: "Ann", marks: "7/" },
      { team: "Foxes" },
      { game: 2 },
    ]);
  });

  test("cut off at any byte, it keeps every whole event", () => {
    for (let end = SAMPLE.indexOf("\n"); end < SAMPLE.length; end++) {
      const text = SAMPLE.slice(0, end);
      const { lane, warnings } = parseLaneLog(text);
      expect(lane.events).toHaveLength(text.match(/\}$/gm).length - 1);
      expect(warnings).toHaveLength(/[}\n]$/.test(text) ? 0 : 1);
    }
  });

  test("damage before the end is an error, not a shorter game", () => {
    expect(thrownBy(() => parseLaneLog(SAMPLE.replace('"foul"}', '"fo')))).toMatchObject({
      code: "damaged-log",
      line: 5,
    });
    expect(thrownBy(() => parseLaneLog(SAMPLE.replace('"version":1', '"version":2'))).code).toBe("unknown-version");
  });

  test("a damaged log gives a lane or our own error", async () => {
    await assertSurvives(damagedText(SAMPLE), parseLaneLog, 600);
  });
});

test("a log that was cut inside a character keeps its names", () => {
  const whole = new TextEncoder().encode(
    `${formatLaneLog(Lane.start({ bowlers: ["Åsa"] }))}{"type":"join","bowler":"é`,
  );
  expect(parseLaneLog(whole.subarray(0, -1))).toMatchObject({
    lane: { setup: { bowlers: ["Åsa"] } },
    warnings: [{ code: "torn-event" }],
  });
});
