import { describe, expect, it } from "vitest";
import { glyphOf } from "../font.ts";
import { extentOf } from "../testing/fields.ts";
import * as shots from "./shots.ts";
import * as sprites from "./sprites.ts";

describe("the shapes", () => {
  it.each([
    ["MOTH", 2, [2, 13], [0, 7]],
    ["WALKER", 2, [3, 13], [0, 7]],
    ["WATCHER", 2, [4, 11], [0, 7]],
    ["INVADER_EXPLOSION", 1, [1, 13], [0, 7]],
    ["CANNON", 1, [2, 14], [0, 7]],
    ["SAUCER", 1, [4, 19], [1, 7]],
    ["SHIELD", 1, [0, 21], [0, 15]],
    ["PLAYER_SHOT", 1, [0, 0], [0, 3]],
    ["PLAYER_BURST", 1, [0, 7], [0, 7]],
    ["ROLLING_SHOT", 4, [0, 2], [0, 6]],
    ["SQUIGGLY_SHOT", 4, [0, 2], [0, 6]],
    ["PLUNGER_SHOT", 4, [0, 2], [0, 5]],
    ["ALIEN_BURST", 1, [0, 5], [0, 7]],
  ])("give %s the arcade's size in each of its %i poses", (name, poses, x, y) => {
    expect([{ ...sprites, ...shots }[name]].flat().map(extentOf)).toEqual(Array(poses).fill({ x, y }));
  });

  it("have a different picture for every letter and digit", () => {
    const pictures = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789="].map((letter) => String(glyphOf(letter).rows));
    expect(new Set(pictures).size).toBe(37);
  });
});
