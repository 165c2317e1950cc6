import { describe, expect, it } from "vitest";
import { Action, Game } from "../../invaders/index.ts";
import { Buttons } from "./buttons.ts";
import { formatPlayTime, Pacer } from "./pacer.ts";
import { pictureOf, Tint, tintAt } from "./picture.ts";

describe("the picture", () => {
  it("is tinted by place: red for the saucer, green for the shields, the cannon and the spares", () => {
    const column = (x) => [31, 32, 61, 62, 183, 184, 239, 240].map((y) => "-GWR"[tintAt(x, y)]).join("");
    expect([column(15), column(16), column(133), column(134)]).toEqual([
      "WRRWWGGW",
      "WRRWWGGG",
      "WRRWWGGG",
      "WRRWWGGW",
    ]);
  });

  it("scales each pixel to a square", () => {
    const { width, height, pixels } = pictureOf(new Game(), 3);
    expect([width, height]).toEqual([672, 768]);
    const rows = [716, 717, 719].map((y) => [...new Set(pixels.subarray(y * width, (y + 1) * width))]);
    expect(rows).toEqual([[Tint.DARK], [Tint.GREEN], [Tint.GREEN]]);
  });
});

describe("Pacer", () => {
  it.each([30, 60, 144, 240])("plays 3572 frames in a minute at %i Hz", (hertz) => {
    const pacer = new Pacer();
    const frames = Array.from({ length: 60 * hertz }, () => pacer.framesFor(1000 / hertz));
    expect(frames.reduce((sum, count) => sum + count)).toBe(3572);
  });

  it("does not catch up after a stall", () => {
    expect(new Pacer().framesFor(60_000)).toBe(14);
  });

  it("tells the time", () => {
    expect([0, 3572, 3573, 108_000].map(formatPlayTime)).toEqual(["0:00", "0:59", "1:00", "30:13"]);
  });
});

describe("Buttons", () => {
  const actions = (buttons, frames) => Array.from({ length: frames }, () => buttons.nextAction());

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
    expect(buttons.nextAction()).toBe(Action.NOOP);
  });
});
