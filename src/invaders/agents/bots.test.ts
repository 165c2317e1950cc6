import { describe, expect, it } from "vitest";
import { createBot, Environment, Game } from "../index.ts";
import { playedGame } from "../testing/games.ts";

const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);

describe("the hunter", () => {
  it("clears three waves with most of 20 seeds, each in a game of its own", () => {
    const clearedAt = new Set();
    // Eleven settle the median, so the rest need not be played.
    for (const seed of SEEDS) {
      if (clearedAt.size === 11) break;
      const [game, bot] = [new Game(), createBot("hunter", { seed })];
      while (!game.over && game.field.player.wave <= 3) game.update(bot(game));
      if (!game.over) clearedAt.add(game.frame);
    }
    expect(clearedAt.size).toBe(11);
  });

  it("does so with skipped frames and sticky actions too", () => {
    const waves = SEEDS.slice(0, 5).map((seed) => {
      const [environment, bot] = [new Environment(), createBot("hunter", { seed })];
      let step = environment.reset(seed);
      while (!step.terminated && step.info.wave <= 3) step = environment.step(bot(environment.game));
      return step.info.wave;
    });
    expect(waves.filter((wave) => wave > 3).length).toBeGreaterThan(2);
  });
});

describe("the other bots", () => {
  it("do nothing, or everything", () => {
    const actionsOf = (name) => new Set(playedGame(name, 300).toReplay().inputs);
    expect([actionsOf("idle"), actionsOf("random")]).toEqual([new Set([0]), new Set([0, 1, 2, 3, 4, 5])]);
  });

  it("are suggested for a mistyped name", () => {
    expect(() => createBot("hunted")).toThrow('There is no bot "hunted". Did you mean "hunter"?');
    expect(() => createBot("toString")).toThrow("Choose from idle, random, hunter.");
  });
});
