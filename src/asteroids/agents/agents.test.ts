import { describe, expect, it } from "vitest";
import { Batch, createBot, Environment, STATE_BOUNDS, STATE_INDEX, verifyReplay } from "../index.ts";
import { fixture, playedGame } from "../testing/games.ts";

function* episode(name, options, seed = 1) {
  const [environment, bot] = [new Environment(options), createBot(name)];
  for (
    let step = environment.reset(seed);
    !step.terminated && !step.truncated;
    step = environment.step(bot(environment.game))
  ) {
    yield { ...step, environment };
  }
}

describe("the hunter", () => {
  it.each([1, 2, 3, 4, 5])("clears three waves with seed %i", (seed) => {
    expect(playedGame("hunter", 5000, { seed }).status.wave).toBeGreaterThan(3);
  });
});

describe("an environment", () => {
  it("plays another game in each episode, each of which is a replay", () => {
    const environment = new Environment();
    const seeds = [5, undefined, 5].map((seed) => {
      let step = environment.reset(seed);
      let points = 0;
      for (let count = 0; !step.terminated; points += step.reward) step = environment.step(count++ % 14);
      expect(verifyReplay(environment.game.toReplay())).toMatchObject({ ...step.info, score: points, over: true });
      return environment.game.settings.seed;
    });
    expect([seeds[0] === seeds[1], seeds[0] === seeds[2]]).toEqual([false, true]);
  });

  it("restores a stored snapshot, and plays as the same game of a batch does", () => {
    const [stored, batch] = [new Environment(), new Batch(2)];
    stored.restore(fixture("environment-v2.snapshot"));
    batch.reset(10);
    for (let step = 0; step < 100; step++) batch.step([0, step % 5]);
    expect(String(stored.step(9).observation)).toBe(String(batch.step([0, 9]).observations.subarray(179)));
  });

  it.each(["hunter", "random"])(
    "gives a state that keeps its bounds, and says what the screen shows, as %s plays",
    (name) => {
      const { low, high } = STATE_BOUNDS;
      for (const { observation, environment } of episode(name, { maxFrames: 4000 })) {
        expect(observation.every((value, index) => value >= low[index] && value <= high[index])).toBe(true);
        const [told, drawn] = [[], []];
        for (let index = STATE_INDEX.ship; index < observation.length; index += 5) {
          if (observation[index]) told.push(`${observation[index + 1] / 8},${(6143 - observation[index + 2]) / 8}`);
        }
        const draw = (outline, x, y) => /^(ship|saucer|rock)/.test(outline.name) && drawn.push(`${x},${y}`);
        environment.game.draw({ draw, write() {} });
        expect(told.sort().join()).toBe(drawn.sort().join());
      }
    },
  );

  it.each([
    ["grid", [24, 32], [0, 1, 2, 3, 4, 5]],
    ["pixels", [192, 256], [0, 255]],
  ])("gives %s in the shape %j, with the values %j", (observation, shape, values) => {
    const seen = new Set();
    for (const name of ["idle", "hunter"]) {
      for (const step of episode(name, { observation, frameSkip: 12, maxFrames: 720 }))
        for (const value of step.observation) seen.add(value);
    }
    expect([new Environment({ observation }).observationSpace.shape, [...seen].sort()]).toEqual([shape, values]);
  });
});
