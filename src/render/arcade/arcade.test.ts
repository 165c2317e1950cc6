import { describe, expect, it } from "vitest";
import { Action, actionFor, SCREEN } from "../../invaders/index.ts";
import { Buttons } from "./buttons.ts";
import { formatPlayTime, Pacer } from "./pacer.ts";

describe("Pacer", () => {
  it.each([30, 60, 144, 240])("plays 3572 frames in a minute at %i Hz", (hertz) => {
    const pacer = new Pacer(SCREEN.framesPerSecond);
    const frames = Array.from({ length: 60 * hertz }, () => pacer.framesFor(1000 / hertz));
    expect(frames.reduce((sum, count) => sum + count)).toBe(3572);
  });

  it("does not catch up after a stall", () => {
    expect(new Pacer(SCREEN.framesPerSecond).framesFor(60_000)).toBe(14);
  });

  it("tells the time", () => {
    expect([0, 3572, 3573, 108_000].map((frames) => formatPlayTime(frames, SCREEN.framesPerSecond))).toEqual([
      "0:00",
      "0:59",
      "1:00",
      "30:13",
    ]);
  });
});

describe("Buttons", () => {
  const actions = (buttons, frames) => Array.from({ length: frames }, () => actionFor(buttons.next()));

  it("shows every tap that fell between two frames", () => {
    const buttons = new Buttons();
    for (const isDown of [true, false, true, false]) buttons.set("fire", "key", isDown);
    expect(actions(buttons, 5)).toEqual([Action.FIRE, Action.NOOP, Action.FIRE, Action.NOOP, Action.NOOP]);
  });

  it("holds a button until every source lets go, or all are released", () => {
    const buttons = new Buttons();
    buttons.set("left", "key", true);
    buttons.set("left", "finger", true);
    buttons.set("left", "key", false);
    expect(actions(buttons, 3)).toEqual(Array(3).fill(Action.LEFT));
    buttons.releaseAll();
    expect(actionFor(buttons.next())).toBe(Action.NOOP);
  });
});
