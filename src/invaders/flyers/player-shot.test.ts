import { describe, expect, it } from "vitest";
import { Action } from "../action.ts";
import { PLAYER_BURST } from "../shapes/shots.ts";
import * as fields from "../testing/fields.ts";

const { aimAt, fieldWith, invadersIn, litIn, play, playUntil, playUntilEvent, shoot, spritesIn, stillField } = fields;
const { rowOf } = fields;
const shotsIn = (events) => events.filter(({ type }) => type === "shot").map(({ at }) => at);
const killsIn = (events) => events.filter(({ type }) => type === "kill");

describe("the player's shot", () => {
  it.each([24, 150])(
    "rises 4 pixels a frame from x = %i, bursts after 44 moves, and blocks firing for 16 frames",
    (x) => {
      const field = stillField({ only: [[0, 11]] });
      aimAt(field, x);
      play(field, 1);
      play(field, 1, Action.FIRE);
      expect(spritesIn(field, "player-shot")).toMatchObject([{ x, y: 212 }]);
      play(field, 43);
      expect(spritesIn(field, "player-shot")).toMatchObject([{ x, y: 40 }]);
      play(field, 1);
      expect(spritesIn(field, "player-burst")).toMatchObject([{ x: x - 3, y: 34 }]);
      expect(playUntil(field, () => field.playerShot.isReady)).toBe(16);
    },
  );

  it("fires once for a held button, and misses a release during the flight", () => {
    const field = stillField({ only: [[0, 11]] });
    aimAt(field, 24);
    expect(shotsIn(play(field, 10, Action.FIRE))).toEqual([1]);
    play(field, 10);
    expect(shotsIn(play(field, 200, Action.FIRE))).toEqual([]);
    play(field, 1);
    expect(shotsIn(play(field, 1, Action.FIRE))).toEqual([1]);
  });

  it("fires whenever it can with auto-fire", () => {
    const field = stillField({ only: [[0, 11]], autoFire: true });
    aimAt(field, 24);
    expect(shotsIn(play(field, 130, Action.FIRE))).toEqual([1, 61, 121]);
  });

  it("kills a column from the bottom up, for 10, 10, 20, 20 and 30 points", () => {
    const field = stillField();
    aimAt(field, 64);
    const kills = killsIn(Array.from({ length: 6 }, () => shoot(field)).flat());
    expect(kills.map(({ points, x, y }) => [points, x, y])).toEqual([
      [10, 56, 128],
      [10, 56, 112],
      [20, 56, 96],
      [20, 56, 80],
      [30, 56, 64],
    ]);
    expect([field.player.score, field.fleet.group.alive]).toEqual([90, 50]);
  });

  it.each([
    [59, 0],
    [60, 1],
    [67, 1],
    [68, 0],
  ])("goes by lit pixels, not by cells: at x = %i it kills %i narrow invaders", (x, kills) => {
    const field = stillField({
      only: [
        [4, 3],
        [4, 11],
      ],
    });
    aimAt(field, x);
    expect(killsIn(shoot(field))).toHaveLength(kills);
  });

  it("stops the rack and the gun for the 16 frames of an explosion, but not the cannon", () => {
    const field = fieldWith({ autoFire: true });
    aimAt(field, 68);
    playUntilEvent(field, "kill", Action.FIRE);
    const [rack, x] = [invadersIn(field), field.cannon.x];
    expect(shotsIn(play(field, 15, Action.RIGHT_FIRE))).toEqual([]);
    expect(spritesIn(field, "invader-explosion")).toHaveLength(1);
    play(field, 1, Action.RIGHT);
    expect([spritesIn(field, "invader-explosion"), invadersIn(field), field.cannon.x]).toEqual([[], rack, x + 16]);
    play(field, 1);
    expect(invadersIn(field)).not.toEqual(rack);
  });

  it("kills the invader of the cell that it is in, whatever it really touched", () => {
    const field = stillField();
    // A speck in the gap between two invaders, whose cell is that of the one at x = 56.
    field.terrain.light({ width: 1, height: 1, rows: Int32Array.of(1) }, 57, 133);
    aimAt(field, 57);
    expect(litIn(field.fleet, 57, 0, 57, 255)).toEqual([]);
    expect(killsIn(shoot(field))).toMatchObject([{ x: 56, y: 128 }]);
  });

  it("bursts when it touches something in the cell of a dead invader", () => {
    const field = stillField({ only: rowOf(1) });
    field.terrain.light({ width: 1, height: 1, rows: Int32Array.of(1) }, 64, 133);
    aimAt(field, 64);
    play(field, 1);
    playUntil(field, () => spritesIn(field, "player-burst").length > 0, Action.FIRE);
    expect([spritesIn(field, "player-burst"), field.fleet.group.alive]).toMatchObject([[{ x: 61, y: 130 }], 11]);
  });

  it.each([
    [false, []],
    [true, [{ x: 0, y: 192 }]],
  ])("with the far shield bug set to %s, a hit on that shield kills %j", (farShieldBug, kills) => {
    const field = stillField({
      only: [
        [1, 1],
        [4, 5],
      ],
      rack: { x: 0, y: 208 },
      farShieldBug,
    });
    aimAt(field, 185);
    expect(killsIn(shoot(field))).toMatchObject(kills);
  });
});

describe("the shields", () => {
  it("are four, 22 by 16, with cut corners and an arch", () => {
    const field = fieldWith();
    const waist = litIn(field, 0, 200, 223, 200).map(([x]) => x);
    expect(waist).toEqual([32, 77, 122, 167].flatMap((x) => Array.from({ length: 22 }, (_, index) => x + index)));
    expect([litIn(field, 32, 192, 34, 192), litIn(field, 39, 205, 46, 207), litIn(field, 0, 208, 223, 238)]).toEqual([
      [],
      [],
      [],
    ]);
  });

  it("lose exactly the pixels under a shot and its burst", () => {
    const field = stillField();
    const before = litIn(field, 70, 190, 110, 215).map(String);
    aimAt(field, 80);
    shoot(field);
    const bite = litIn({ draw: (surface) => surface.draw(PLAYER_BURST, 77, 202) }, 70, 190, 110, 215).map(String);
    expect(litIn(field, 70, 190, 110, 215).map(String)).toEqual(before.filter((pixel) => !bite.includes(pixel)));
    expect(field.terrain.shieldPixels[1]).toBe(litIn(field, 77, 192, 98, 207).length);
  });

  it("can be shot through in the end", () => {
    const field = stillField();
    aimAt(field, 80);
    const kills = Array.from({ length: 6 }, () => killsIn(shoot(field)).length);
    expect([kills[0], kills.at(-1)]).toEqual([0, 1]);
  });
});
