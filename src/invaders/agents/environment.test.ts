import { describe, expect, it } from "vitest";
import { Action, Batch, createBot, Environment, verifyReplay } from "../index.ts";
import { codeOf, fixture, sameBytes } from "../testing/games.ts";

/** Plays to the end of the episode, or for so many steps, and gives a copy of each step. */
function steps(environment, choose, most = Number.POSITIVE_INFINITY) {
  const taken = [];
  while (taken.length < most && !taken.at(-1)?.terminated && !taken.at(-1)?.truncated) {
    const step = environment.step(choose(environment.game, taken.length));
    taken.push({ ...step, observation: String(step.observation) });
  }
  return taken;
}

function started(seed, options) {
  const environment = new Environment(options);
  environment.reset(seed);
  return environment;
}

const cycling = (_, step) => step % 6;

describe("Environment", () => {
  it("has ALE's six actions, in its order", () => {
    expect(Object.entries(Action).join(" ")).toBe("NOOP,0 FIRE,1 RIGHT,2 LEFT,3 RIGHT_FIRE,4 LEFT_FIRE,5");
  });

  it("gives the same episode for the same seed, and another for another", () => {
    const episode = (seed) => JSON.stringify(steps(started(seed), cycling, 300));
    expect(episode(7)).toBe(episode(7));
    expect(episode(7)).not.toBe(episode(8));
  });

  it("starts when the cannon appears, after up to so many idle frames more", () => {
    const frames = (options) => new Set(Array.from({ length: 60 }, (_, seed) => started(seed, options).game.frame));
    expect(frames({ randomStart: 0 })).toEqual(new Set([129]));
    expect(frames({ randomStart: 3 })).toEqual(new Set([129, 130, 131, 132]));
  });

  it("holds an action for the frames of a step", () => {
    const environment = started(1, { frameSkip: 5, stickyActions: 0, randomStart: 0 });
    const { info, observation } = environment.step(Action.RIGHT);
    expect([info.frame, observation[0]]).toEqual([134, 21]);
  });

  it("repeats the last action a quarter of the time by default", () => {
    const environment = started(1, { frameSkip: 1, practice: true });
    const wanted = [];
    const change = () => wanted[wanted.push(environment.game.field.action === 2 ? 3 : 2) - 1];
    steps(environment, change, 4000);
    const stuck = environment.game
      .toReplay()
      .inputs.slice(-4000)
      .filter((action, index) => action !== wanted[index]);
    expect(stuck.length / 4000).toBeCloseTo(0.25, 1);
  });

  it("rewards a held button only with auto-fire", () => {
    const points = (autoFire) => steps(started(1, { autoFire }), () => Action.RIGHT_FIRE, 200).at(-1).info.score;
    expect(points(false)).toBeLessThanOrEqual(10);
    expect(points(true)).toBeGreaterThan(10);
  });

  it("gives points gained as the reward, past 10,000 too, and saves the episode as a replay", () => {
    const environment = started(4);
    environment.game.field.player.score = 9980;
    const taken = steps(environment, createBot("random"));
    expect(taken.at(-1)).toMatchObject({ terminated: true, truncated: false, info: { lives: 0 } });
    expect(taken.at(-1).info.score).toBeGreaterThan(10_000);
    expect(taken.reduce((sum, { reward }) => sum + reward, 9980)).toBe(taken.at(-1).info.score);

    environment.reset();
    const { info } = steps(environment, createBot("random")).at(-1);
    expect(verifyReplay(environment.game.toReplay())).toMatchObject(info);
  });

  it("truncates at the very frame, and then wants a reset", () => {
    const environment = started(1, { maxFrames: 501 });
    expect(steps(environment, cycling).at(-1)).toMatchObject({
      truncated: true,
      terminated: false,
      info: { frame: 501 },
    });
    expect([environment, new Environment()].map((each) => codeOf(() => each.step(0)))).toEqual([
      "needs-reset",
      "needs-reset",
    ]);
  });

  it("restores the generator, the last action, the options and the inputs so far", () => {
    const original = started(3, { stickyActions: 0.9, frameSkip: 2 });
    steps(original, cycling, 333);
    const copy = new Environment();
    copy.restore(original.snapshot());
    expect(JSON.stringify(steps(copy, cycling))).toBe(JSON.stringify(steps(original, cycling)));
    expect([copy.options, copy.game.toReplay()]).toEqual([original.options, original.game.toReplay()]);
    expect(copy.reset().info).toEqual(original.reset().info);
  });

  it("with episodic life ends an episode at each lost life, and carries on with the game unless it is seeded", () => {
    const environment = started(5, { episodicLife: true });
    const ends = Array.from({ length: 4 }, () => {
      const { terminated, info } = steps(environment, cycling).at(-1);
      const copy = new Environment();
      expect(copy.restore(environment.snapshot()).terminated).toBe(true);
      const next = environment.reset().info;
      expect([copy.reset().info, copy.options.episodicLife]).toEqual([next, true]);
      return [terminated, info.lives, next.frame === info.frame];
    });
    expect(ends.join(" ")).toBe("true,2,true true,1,true true,0,false true,2,true");
    steps(environment, cycling);
    expect(environment.reset(5).info.lives).toBe(3);
  });

  it("restores a snapshot in version 2, and takes episodic life to be off in one of version 1", () => {
    const environment = new Environment();
    expect(environment.restore(fixture("environment-v2.snapshot"))).toMatchObject({
      terminated: true,
      info: { lives: 2 },
    });
    expect(environment.restore(fixture("environment-v1.snapshot")).terminated).toBe(false);
    expect(environment.options.episodicLife).toBe(false);
  });

  it("restores a snapshot that another process stored", () => {
    const [stored, live] = [new Environment({ observation: "pixels" }), started(11, { observation: "pixels" })];
    for (let step = 0; step < 200; step++) live.step(step % 6);
    stored.restore(fixture("environment-v1.snapshot"));
    for (let step = 0; step < 100; step++) {
      expect(sameBytes(stored.step(step % 5).observation, live.step(step % 5).observation)).toBe(true);
    }
  });

  it.each([{ frameSkip: 0 }, { stickyActions: 1.5 }, { observation: "ram" }, { players: 2 }])(
    "refuses %j",
    (options) => {
      expect(codeOf(() => new Environment(options))).toBe("bad-option");
    },
  );
});

describe("Batch", () => {
  it("plays each game as an environment would, and restarts one on the step after it ends", () => {
    const options = { observation: "grid", maxFrames: 400 };
    const batch = new Batch(3, options);
    const { observations } = batch.reset(10);
    const singles = [10, 11, 12].map((seed) => ({ environment: started(seed, options), hasEnded: false }));
    let restarts = 0;
    for (let step = 0; step < 150; step++) {
      const result = batch.step(singles.map((_, index) => (step + index) % 6));
      expect(result.observations).toBe(observations);
      for (const [index, single] of singles.entries()) {
        restarts += Number(single.hasEnded);
        const expected = single.hasEnded ? single.environment.reset() : single.environment.step((step + index) % 6);
        single.hasEnded = expected.truncated;
        expect([result.rewards[index], result.truncated[index]]).toEqual([expected.reward, Number(expected.truncated)]);
        expect(sameBytes(observations.subarray(index * 896, (index + 1) * 896), expected.observation)).toBe(true);
      }
    }
    expect(restarts).toBe(6);
  });

  it("resets, saves and restores single games, and leaves the others alone", () => {
    const batch = new Batch(3);
    batch.reset(1);
    for (let step = 0; step < 99; step++) batch.step([1, 2, step % 6]);
    const frames = [...batch.step([0, 0, 0]).info.frame];
    batch.restore(0, batch.snapshot(2));
    const { info, observations } = batch.resetSome([1], [7]);
    expect([...info.frame]).toEqual([frames[2], started(7).game.frame, frames[2]]);
    expect(observations.subarray(0, 78)).toEqual(observations.subarray(156));
    expect([codeOf(() => batch.resetSome([0, 3])), info.frame[0]]).toEqual(["bad-option", frames[2]]);
  });

  it("moves no game if any action is wrong", () => {
    const batch = new Batch(2, { randomStart: 0 });
    batch.reset();
    expect([[0, 9], [0], undefined].map((actions) => codeOf(() => batch.step(actions)))).toEqual(
      Array(3).fill("bad-action"),
    );
    expect(batch.games.map(({ frame }) => frame)).toEqual([129, 129]);
  });
});
