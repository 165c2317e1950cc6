import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { assertSurvives, damagedBytes } from "../core/testing/damage.ts";
import { createBot, drawPixels, Environment, Game } from "./index.ts";
import { codeOf, fixture, playedGame, sameBytes } from "./testing/games.ts";

describe("Game", () => {
  it("starts with the first invader, and no prompt", () => {
    const game = new Game();
    game.update();
    const rack = { x: 24, y: 128, alive: 55 };
    expect(game.status).toEqual({ frame: 1, score: 0, lives: 3, wave: 1, over: false, rack, player: 1, scores: [0] });
    expect(drawPixels(game).subarray(128 * 224, 136 * 224)).toContain(255);
  });

  it("scores exactly what its events announce", () => {
    const [game, bot] = [new Game(), createBot("hunter")];
    const points = { kill: 0, "saucer-score": 0 };
    while (game.status.wave < 3) {
      for (const event of game.update(bot(game))) if ("points" in event) points[event.type] += event.points;
    }
    expect(points.kill).toBe(2 * 990);
    expect(game.status.score).toBe(points.kill + points["saucer-score"]);
  });

  it("stops counting frames when it is over", () => {
    const game = playedGame("random", 100_000);
    const { status } = game;
    for (let frame = 0; frame < 500; frame++) expect(game.update(1)).toEqual([]);
    expect([game.status, status.over, game.phase]).toEqual([status, true, "ended"]);
  });

  it.each([6, -1, 1.5, Number.NaN, "1", null, {}])("refuses the action %j", (action) => {
    expect(codeOf(() => new Game().update(action))).toBe("bad-action");
  });

  it.each([
    [{ lives: 7 }, '"lives" must be a whole number from 3 to 6, not 7.'],
    [{ practice: "yes" }, '"practice" must be true or false, not "yes".'],
    [{ practise: true }, 'There is no option "practise". Did you mean "practice"?'],
    [null, "The options must be an object, not null."],
  ])("refuses the settings %j", (settings, message) => {
    expect(() => new Game(settings)).toThrow(message);
  });
});

describe("a snapshot", () => {
  it("carries on with the same events and pictures in another game, from any moment", () => {
    const carriesOn = (seed, frame, name, players, prompt) => {
      const game = playedGame(name, frame, { seed, players, prompt });
      const copy = playedGame("random", 2500, { seed: 99, lives: 6, autoFire: true }).restore(game.snapshot());
      const bot = createBot("random", { seed });
      expect(sameBytes(drawPixels(copy), drawPixels(game))).toBe(true);
      const actions = Array.from({ length: 1700 }, () => bot(game));
      const eventsOf = (each) => JSON.stringify(actions.map((action) => each.update(action)));
      expect(eventsOf(copy)).toBe(eventsOf(game));
      expect(sameBytes(drawPixels(copy), drawPixels(game))).toBe(true);
      expect(sameBytes(copy.snapshot(), game.snapshot())).toBe(true);
    };
    const [frame, name] = [fc.noBias(fc.nat(5000)), fc.constantFrom("random", "hunter")];
    const property = fc.property(fc.nat(), frame, name, fc.constantFrom(1, 2), fc.boolean(), carriesOn);
    fc.assert(property, { seed: 1978, numRuns: 15 });
  });

  it("misses nothing at any frame of a game: a copy made afresh for each plays the same game", () => {
    const { inputs, settings, checksum } = playedGame("hunter", 4500, { players: 2 }).toReplay();
    let game = new Game(settings);
    for (const action of inputs) {
      game = new Game().restore(game.snapshot());
      game.update(action);
    }
    expect(game.toReplay().checksum).toBe(checksum);
  });

  it("is read from the middle of a buffer", () => {
    const game = playedGame("random", 900);
    const shifted = Buffer.concat([Buffer.alloc(1), game.snapshot()]).subarray(1);
    expect(new Game().restore(shifted).status).toEqual(game.status);
  });

  it("opens in its first stored version", () => {
    const game = new Game().restore(fixture("game-v1.snapshot"));
    expect(game.frame).toBe(2100);
    expect(game.toReplay().checksum).toBe(playedGame("random", 2100, { seed: 3 }).toReplay().checksum);
  });

  it("is refused when damaged, and the game stays as it was", async () => {
    const snapshot = playedGame("random", 900).snapshot();
    const game = playedGame("random", 300);
    const before = game.snapshot();
    const damaged = damagedBytes(snapshot).filter((bytes) => !sameBytes(bytes, snapshot));
    await assertSurvives(damaged, (bytes) => game.restore(bytes), 200);
    expect(sameBytes(game.snapshot(), before)).toBe(true);
  });

  it("is refused when it is something else, or from another release", () => {
    const newer = new Game().snapshot().fill(2, 4, 5);
    const codes = [new Environment().snapshot(), "text", newer].map((bytes) => codeOf(() => new Game().restore(bytes)));
    expect(codes).toEqual(["bad-snapshot", "bad-snapshot", "unsupported-version"]);
  });
});
