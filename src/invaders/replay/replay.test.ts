import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { assertSurvives, damagedText } from "../../core/testing/damage.ts";
import { formatReplay, Game, Playback, parseReplay, verifyReplay } from "../index.ts";
import { textsIn } from "../testing/fields.ts";
import { codeOf, fixture, playedGame, sameBytes } from "../testing/games.ts";

const SAMPLE = formatReplay(playedGame("random", 900).toReplay());
const edited = (change) => JSON.stringify({ ...JSON.parse(SAMPLE), ...change });
const check = (text) => verifyReplay(parseReplay(text));

describe("a replay", () => {
  it("gives back any inputs and settings, through its text", () => {
    const run = fc
      .tuple(fc.nat(5), fc.integer({ min: 1, max: 70 }))
      .map(([action, length]) => Array(length).fill(action));
    const settings = fc.record({ players: fc.constantFrom(1, 2), prompt: fc.boolean(), highScore: fc.nat(20_000) });
    const roundTrips = (runs, chosen) => {
      const game = new Game(chosen);
      for (const action of runs.flat()) game.update(action);
      const replay = parseReplay(formatReplay(game.toReplay()));
      expect([[...replay.inputs], replay.settings]).toEqual([runs.flat(), game.settings]);
      expect(verifyReplay(replay)).toEqual(game.status);
    };
    fc.assert(fc.property(fc.array(run, { maxLength: 12 }), settings, roundTrips), { seed: 2, numRuns: 40 });
  });

  it("is the same whether it is taken at the end or after GAME OVER has been typed", () => {
    const game = playedGame("random", 100_000);
    const atEnd = formatReplay(game.toReplay());
    while (game.phase !== "ended") game.update(2);
    expect(formatReplay(game.toReplay())).toBe(atEnd);
  });

  // If this fails, the rules have changed. Undo that, and put a new rule behind a new setting.
  it.each([
    ["hunter-v1.replay", { frame: 23175, scores: [6170], wave: 7, over: true }],
    ["hunter-v2.replay", { frame: 3000, scores: [810], wave: 1, over: false }],
    ["two-players-v1.replay", { frame: 8572, scores: [150, 340], wave: 1, over: true }],
  ])("that was stored as %s still plays out the same", (name, result) => {
    expect(check(String(fixture(name)))).toMatchObject(result);
  });

  it.each([
    [
      "a changed input",
      SAMPLE.replace(/(?<="inputs":"\d*)\D/, (letter) => (letter === "n" ? "f" : "n")),
      "do not lead to",
    ],
    ["changed settings", edited({ settings: { lives: 6 } }), "do not lead to"],
    ["inputs after the end", edited({ inputs: "900000n" }), "go on after the game ends"],
    ["an unknown action", edited({ inputs: "12nx" }), 'character 4 of its inputs is "x"'],
    ["a count alone", edited({ inputs: "n12" }), "end with a count"],
    ["impossible settings", edited({ settings: { lives: 99 } }), '"lives" must be'],
    ["its end missing", SAMPLE.slice(0, -20), "cut short"],
    ["a newer format", edited({ version: 3 }), "version 3 of the format, and this Parlour has 2"],
    ["other rules", edited({ rules: 2 }), "revision 2 of the rules, and this Parlour has 1"],
    ["other content", '{"a":1}', "not an Invaders replay"],
    ["another game's format", edited({ format: "parlour-asteroids-replay" }), "It is a game of asteroids."],
    ["too many frames", edited({ inputs: "5000001n" }), "limit of 5,000,000 frames"],
    ["a count of 400 digits", edited({ inputs: `${"9".repeat(400)}n` }), "limit of 5,000,000 frames"],
    ["too many bytes", SAMPLE.padEnd(16_000_001), "limit of 16,000,000 bytes"],
    ["endless brackets", `${SAMPLE.slice(0, -2)},"x":${"[".repeat(1e6)}`, "more than a replay does"],
  ])("is refused with %s", (_, text, message) => {
    expect(() => check(text)).toThrow(message);
  });

  it("gives its true result or our own error, however it is damaged", async () => {
    const truth = check(SAMPLE);
    await assertSurvives(damagedText(SAMPLE), (text) => expect(check(text)).toEqual(truth));
  });
});

describe("Playback", () => {
  const replay = playedGame("hunter", 9000).toReplay();

  it("seeks to the very state that playing reaches, forwards and backwards", () => {
    const playback = new Playback(replay);
    for (const frame of [8500, 4096, 4095, 0, 9000, 8192, 17]) {
      const game = new Game();
      for (const action of replay.inputs.subarray(0, frame)) game.update(action);
      expect(sameBytes(playback.seek(frame).game.snapshot(), game.snapshot()), `frame ${frame}`).toBe(true);
    }
  });

  it("stands still at the end of an unfinished game, and refuses to seek past it", () => {
    const playback = new Playback(replay).seek(9000);
    expect([playback.update(), playback.done, playback.game.status]).toEqual([[], true, playback.result]);
    expect(codeOf(() => playback.seek(9001))).toBe("bad-option");
  });

  it("shows the whole of GAME OVER at the last frame of a finished game, and can go back from there", () => {
    const playback = new Playback(playedGame("idle", 100_000).toReplay());
    const { frame } = playback.result;
    expect(textsIn(playback.seek(frame).game)).toContainEqual({ text: "GAME OVER", x: 72, y: 56 });
    expect([playback.game.status, playback.seek(frame - 1).game.phase]).toEqual([playback.result, "play"]);
  });

  it("lets a player take over, and the new game's replay holds both parts", () => {
    const game = new Game().restore(new Playback(replay).seek(3000).game.snapshot());
    for (let frame = 0; frame < 100; frame++) game.update(4);
    expect(verifyReplay(game.toReplay())).toEqual({ ...game.status, frame: 3100 });
  });
});
