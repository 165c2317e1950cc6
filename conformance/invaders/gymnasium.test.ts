import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { hasGymnasium, NO_GYMNASIUM, python } from "../../bench/python.ts";
import { Environment } from "../../src/invaders/index.ts";
import { parlour, scratchFolder } from "../../test/support/command.ts";

/** Any warning is an error, since `check_env` reports most faults as warnings. */
function run(code, ...args) {
  const { status, stdout, stderr } = python(
    "-W",
    "error",
    "-c",
    `import gymnasium, invaders_env, json, sys\n${code}`,
    ...args,
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

beforeAll(() => expect(hasGymnasium(), NO_GYMNASIUM).toBe(true));

describe("the Gymnasium example", () => {
  it.each(["state", "grid", "pixels"])("passes check_env with %s observations", (kind) => {
    const code = `
from gymnasium.utils.env_checker import check_env
with gymnasium.make("parlour/Invaders-v0", observation=sys.argv[1]) as env:
    check_env(env.unwrapped)
    print(env.observation_space.shape)`;
    expect(run(code, kind).trim()).toBe({ state: "(78,)", grid: "(32, 28)", pixels: "(256, 224)" }[kind]);
  });

  it("plays the library's episode, across a snapshot, and saves it as a replay", () => {
    const path = join(scratchFolder(), "episode.replay");
    const code = `
with invaders_env.InvadersEnv(auto_fire=True, sticky_actions=0.1) as first, invaders_env.InvadersEnv() as second:
    first.reset(seed=9)
    points = sum(first.step(step % 6)[1] for step in range(150))
    second.restore(first.snapshot())
    for step in range(150, 300):
        observation, reward, _, _, info = second.step(step % 6)
        points += reward
    second.save_replay(sys.argv[1])
    print(json.dumps([observation.tolist(), points, info]))`;
    const environment = new Environment({ autoFire: true, stickyActions: 0.1 });
    environment.reset(9);
    const { observation, info } = Array.from({ length: 300 }, (_, step) => environment.step(step % 6)).at(-1);
    expect(JSON.parse(run(code, path))).toEqual([[...observation], info.score, info]);
    expect(parlour(["invaders", "replay", path, "--json"]).json).toMatchObject(info);
  });

  it("takes False to turn off sticky actions and random starts, and films at the rate of its steps", () => {
    const code = `
with invaders_env.InvadersEnv(sticky_actions=False, random_start=False, practice=False, frame_skip=1) as env:
    start = env.reset(seed=3)[1]["frame"]
    xs = {int(env.step(2 + step % 2)[0][0]) - (1 - step % 2) for step in range(60)}
    print(start, *xs, round(env.metadata["render_fps"]))`;
    expect(run(code).trim()).toBe("129 16 60");
  });

  it("refuses an action that is not whole, and a way of rendering that it lacks", () => {
    const code = `
with invaders_env.InvadersEnv() as env:
    env.reset()
    for attempt in (lambda: env.step(2.7), lambda: invaders_env.InvadersEnv("human")):
        try:
            attempt()
        except ValueError as error:
            print(error)`;
    expect(run(code)).toMatch(/from 0 to 5, not 2.7.\s+render_mode is "rgb_array"/);
  });

  it("runs as a program", () => {
    expect(python("-m", "invaders_env").stdout).toMatch(/^A random agent scored [1-9]\d+ in \d+ frames/);
  });
});
