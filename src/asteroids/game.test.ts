import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { assertSurvives, damagedBytes, damagedText } from "../core/testing/damage.ts";
import {
  Action,
  AttractMode,
  actionFor,
  createBot,
  drawPixels,
  formatReplay,
  Game,
  parseReplay,
  verifyReplay,
} from "./index.ts";
import { fixture, playedGame } from "./testing/games.ts";

const hex = (bytes) => Buffer.from(bytes).toString("hex");

describe("Game", () => {
  it("has the ship and the first wave in frame 1", () => {
    const game = new Game();
    game.update();
    const rocks = { large: 4, medium: 0, small: 0 };
    expect(game.status).toEqual({ frame: 1, score: 0, lives: 3, wave: 1, over: false, rocks, player: 1, scores: [0] });
    const drawn = [];
    game.draw({ draw: ({ name }, x, y) => name === "ship" && drawn.push(x, Math.round(y)), write() {} });
    expect(drawn).toEqual([524, 372]);
  });

  it("has ALE's fourteen actions, each of which is what its name says", () => {
    expect(
      Object.keys(Action).join(" ").replaceAll("THRUST", "UP").replaceAll("HYPERSPACE", "DOWN").replaceAll("_", ""),
    ).toBe("NOOP FIRE UP RIGHT LEFT DOWN UPRIGHT UPLEFT UPFIRE RIGHTFIRE LEFTFIRE DOWNFIRE UPRIGHTFIRE UPLEFTFIRE");
    const buttonsOf = (name) => Object.fromEntries(name.split("_").map((word) => [word.toLowerCase(), true]));
    expect(Object.keys(Action).map((name) => actionFor(buttonsOf(name)))).toEqual([...Array(14).keys()]);
    expect(() => new Game().update(14)).toThrow("from 0 to 13, not 14");
  });

  it("is the same for the same seed, and another for another", () => {
    const [a, b, c] = [2 ** 40, 2 ** 40, 0].map((seed) => hex(drawPixels(playedGame("idle", 300, { seed }))));
    expect([a === b, a === c]).toEqual([true, false]);
  });

  it("scores exactly what its events announce", () => {
    const [game, bot] = [new Game(), createBot("hunter")];
    let points = 0;
    while (game.status.wave < 4) for (const event of game.update(bot(game))) points += event.points ?? 0;
    expect(game.status.score).toBe(points);
  });

  it("gives two players a turn each for each ship, and then stands still", () => {
    const [game, bot] = [new Game({ players: 2, lives: 4 }), createBot("random")];
    const story = [];
    while (game.phase !== "ended") {
      for (const { type, player } of game.update(bot(game))) if (player) story.push(type === "turn" ? player : "over");
    }
    expect(story.join(" ")).toBe("2 1 2 1 2 1 over 2 over");
    expect(verifyReplay(game.toReplay())).toEqual(game.status);
  });

  it("shows a title over a demonstration that moves", () => {
    const attract = new AttractMode({ highScore: 120 });
    const before = hex(drawPixels(attract));
    for (let frame = 0; frame < 3100; frame++) attract.update();
    const texts = [];
    attract.draw({ draw() {}, write: (text) => texts.push(text) });
    expect([texts.slice(0, 2), hex(drawPixels(attract)) === before]).toEqual([
      ["BEST 120", "PARLOUR ASTEROIDS"],
      false,
    ]);
  });
});

describe("a snapshot", () => {
  it.each([
    ["hunter", 2500, { seed: 2 ** 50, autoFire: true }],
    ["random", 2000, { seed: 3, players: 2, prompt: true }],
  ])(
    "misses nothing at any frame of a game by %s: a copy made afresh for each plays the same game",
    (name, frames, settings) => {
      const [original, bot] = [new Game(settings), createBot(name)];
      let copy = new Game(settings);
      for (let frame = 0; frame < frames; frame++) {
        const action = bot(original);
        copy = new Game().restore(copy.snapshot());
        expect(JSON.stringify(copy.update(action))).toBe(JSON.stringify(original.update(action)));
      }
      expect([hex(copy.snapshot()), hex(drawPixels(copy))]).toEqual([
        hex(original.snapshot()),
        hex(drawPixels(original)),
      ]);
    },
  );

  it("opens in its first stored version, and plays on as it did", () => {
    const game = new Game().restore(fixture("game-v1.snapshot"));
    const { inputs, checksum } = parseReplay(String(fixture("hunter-v2.replay")));
    for (const action of inputs.subarray(2100)) game.update(action);
    expect(game.toReplay().checksum).toBe(checksum);
  });

  it("is refused when damaged, and the game stays as it was", async () => {
    const [snapshot, game] = [playedGame("random", 900).snapshot(), playedGame("random", 300)];
    const before = hex(game.snapshot());
    await assertSurvives(
      damagedBytes(snapshot).filter((bytes) => hex(bytes) !== hex(snapshot)),
      (bytes) => game.restore(bytes),
      200,
    );
    expect(hex(game.snapshot())).toBe(before);
  });
});

describe("a replay", () => {
  it("gives back any inputs and settings, through its text", () => {
    const run = fc
      .tuple(fc.nat(13), fc.integer({ min: 1, max: 40 }))
      .map(([action, length]) => Array(length).fill(action));
    const settings = fc.record({ players: fc.constantFrom(1, 2), prompt: fc.boolean(), seed: fc.maxSafeNat() });
    const roundTrips = (runs, chosen) => {
      const game = new Game(chosen);
      for (const action of runs.flat()) game.update(action);
      const replay = parseReplay(formatReplay(game.toReplay()));
      expect([[...replay.inputs], replay.settings, verifyReplay(replay)]).toEqual([
        runs.flat(),
        game.settings,
        game.status,
      ]);
    };
    fc.assert(fc.property(fc.array(run, { maxLength: 12 }), settings, roundTrips), { seed: 2, numRuns: 40 });
  });

  // If this fails, the rules have changed. Undo that, and put a new rule behind a new setting.
  it.each([
    ["hunter-v2.replay", { frame: 20000, scores: [104290], wave: 18, over: false }],
    ["two-players-v2.replay", { frame: 5248, scores: [140, 40], wave: 1, over: true }],
  ])("that was stored as %s still plays out the same", (name, result) => {
    expect(verifyReplay(parseReplay(String(fixture(name))))).toMatchObject(result);
  });

  it("gives its true result or our own error, however it is damaged", async () => {
    const game = playedGame("random", 600, { seed: 7 });
    await assertSurvives(damagedText(formatReplay(game.toReplay())), (text) =>
      expect(verifyReplay(parseReplay(text))).toEqual(game.status),
    );
  });
});
