import { expect, it, vi } from "vitest";
import { createBot, Environment } from "../../src/invaders/index.ts";

it("looking ahead beats playing at random, and loses no life", async () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  await import("./look-ahead.ts");
  const [score, frames, lives] = log.mock.lastCall[0].match(/\d+/g).map(Number);

  const [environment, bot] = [new Environment({ autoFire: true, maxFrames: 2000 }), createBot("random")];
  let step = environment.reset(1);
  while (!step.terminated && !step.truncated) step = environment.step(bot(environment.game));
  expect([score > step.info.score, frames, lives]).toEqual([true, 2000, 3]);
});
