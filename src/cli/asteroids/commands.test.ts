import { readFileSync } from "node:fs";
import { join } from "node:path";
import { decode } from "fast-png";
import { describe, expect, it } from "vitest";
import { parlour, scratchFolder } from "../../../test/support/command.ts";
import { Action, actionFor } from "../../asteroids/index.ts";
import { HighScoreFile } from "../arcade/high-score.ts";
import { keyboardFor } from "../arcade/keyboard.ts";
import { Playing } from "../arcade/playing.ts";
import { driver } from "../arcade/testing/driver.ts";
import { GAME } from "./game.ts";

describe("asteroids run and replay", () => {
  it("report frame 1 with the ship and the first wave", () => {
    expect(parlour(["asteroids", "run", "--frames", "1", "--json"]).json).toMatchObject({
      frame: 1,
      score: 0,
      lives: 3,
      wave: 1,
      over: false,
      rocks: { large: 4, medium: 0, small: 0 },
    });
  });

  it("agree through a file, which can be drawn and filmed, and which the other game refuses", () => {
    const [replay, png, gif] = ["a.replay", "a.png", "a.gif"].map((name) => join(scratchFolder(), name));
    const { json } = parlour([
      "asteroids",
      "run",
      "--frames",
      "3000",
      "--bot",
      "hunter",
      "--seed",
      "4",
      "-o",
      replay,
      "--json",
    ]);
    expect([json.wave > 1, json.settings.seed]).toEqual([true, 4]);
    expect(parlour(["asteroids", "replay", replay, "-o", png, "--json"]).json).toEqual(json);
    expect(decode(readFileSync(png))).toMatchObject({ width: 512, height: 384 });
    parlour(["asteroids", "replay", replay, "--frames", "25", "--scale", "1", "-o", gif]);
    // Each picture's control block says that it shows for 4 hundredths of a second.
    expect(readFileSync(gif, "hex").match(/21f904..0400/g)).toHaveLength(11);
    expect(parlour(["invaders", "replay", replay])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("It is a game of asteroids"),
    });
  });
});

describe("keys without releases", () => {
  const framesOf = (button, keys) => {
    const keyboard = keyboardFor(GAME.controls, false);
    return Array.from({ length: 40 }, (_, frame) => {
      if (keys[frame]) keyboard.key(keys[frame], "press");
      return actionFor({ [button]: keyboard.next()[button] }) === Action.NOOP ? [] : frame;
    })
      .flat()
      .join(" ");
  };

  it("turn a little for a tap, more for a quick second one, and steadily while held, until fire", () => {
    expect(framesOf("left", { 0: "left", 20: "left", 30: "left" })).toBe("0 1 20 21 30 31 32 33 34");
    expect(framesOf("right", { 0: "d", 2: "d", 4: "d", 7: "space" })).toBe("0 1 2 3 4 5 6");
  });

  it("give one shot, one jump or a burst of thrust for a tap, and keep firing between two presses of F", () => {
    expect([framesOf("fire", { 3: "space" }), framesOf("hyperspace", { 3: "down" })]).toEqual(["3", "3"]);
    expect(framesOf("thrust", { 0: "up" }).split(" ")).toHaveLength(14);
    expect(framesOf("fire", { 0: "f", 5: "left", 30: "f" })).toBe("0 12 24");
  });
});

describe("asteroids play", () => {
  it("explains its keys, shows which way the ship points on a small terminal, and keeps the high score", () => {
    const path = join(scratchFolder(), "asteroids.json");
    const playing = new Playing(GAME, { seed: 1 }, new HighScoreFile(path));
    const terminal = driver(playing);
    terminal.press("space");
    expect(terminal.look(63, 21)).toMatch(/PLAYER 1 READY[\s\S]*F to keep firing/);
    terminal.wait(2.1);
    // An arrowhead, and to the right of it the dot to aim with.
    expect(terminal.look()).toMatch(/^ +│ {29,30}[⠁-⣿]{3} {3,4}[⠁⠂⠄⡀⠈⠐⠠⢀] /m);
    terminal.press("f");
    for (; !playing.lastGame.over; terminal.wait(0.2)) terminal.press("left");
    expect(new HighScoreFile(path).best).toBe(playing.lastGame.status.score);
    expect(playing.lastGame.status.score).toBeGreaterThan(500);
  });
});
