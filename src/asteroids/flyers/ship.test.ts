import { describe, expect, it } from "vitest";
import { Action, actionFor } from "../action.ts";
import { cosine, directionOf, sine } from "../geometry.ts";
import { fieldWith, placeRock, placeSaucer, play, playUntil, rangeOf, SHOT } from "../testing/spaces.ts";

function turnedTo(heading) {
  const field = fieldWith();
  while (field.space.ship.heading !== heading) field.update(Action.LEFT);
  return field;
}

describe("directions", () => {
  it("are 127 times the sine and the cosine, and can be found again from a vector", () => {
    for (let direction = 0; direction < 256; direction++) {
      const [x, y] = [Math.cos, Math.sin].map((trig) => trig((direction * Math.PI) / 128));
      expect(Math.hypot(cosine(direction) - 127 * x, sine(direction) - 127 * y)).toBeLessThan(0.71);
      expect(directionOf(Math.round(4000 * x), Math.round(4000 * y))).toBe(direction);
    }
  });
});

describe("the ship", () => {
  it("starts at rest at (4192, 3168), pointing right, and turns 3/256 a frame, with left winning", () => {
    const field = fieldWith();
    const { ship } = field.space;
    expect([{ ...ship.motion }, ship.heading]).toEqual([{ x: 4192, y: 3168, vx: 0, vy: 0 }, 0]);
    play(field, 10, actionFor({ left: true, right: true }));
    expect(ship.heading).toBe(30);
    play(field, 11, Action.RIGHT);
    expect(ship.heading).toBe(253);
  });

  it("reaches its top speed in about 129 frames, on each axis apart", () => {
    const field = fieldWith();
    expect(playUntil(field, () => field.space.ship.motion.vx === 63, Action.THRUST)).toBe(128);
    const aslant = turnedTo(160);
    play(aslant, 200, Action.THRUST);
    expect(aslant.space.ship.motion).toMatchObject({ vx: -64, vy: -64 });
  });

  it.each([0, 128])("loses half its speed in about 177 frames, and comes to rest, from heading %i", (heading) => {
    const field = turnedTo(heading);
    const { motion } = field.space.ship;
    play(field, 200, Action.THRUST);
    expect(Math.abs(playUntil(field, () => Math.abs(motion.vx + 0.5) < 32) - 177)).toBeLessThan(5);
    play(field, 1600);
    expect(motion.vx).toBe(0);
  });

  it("wraps both ways", () => {
    const { motion } = fieldWith().space.ship;
    const moved = (...start) => [motion.set(...start), motion.move(), motion.x, motion.y].slice(2);
    expect([moved(8190, 6140, 5, 9), moved(2, 3, -5, -9)]).toEqual([
      [3, 5],
      [8189, 6138],
    ]);
  });

  it("scores for a rock that it rams, is a wreck for 192 frames, and returns after 129 more", () => {
    const field = fieldWith();
    placeRock(field, 1, 4192 + 140, 3168);
    expect(play(field, 1)).toMatchObject([{ type: "rock-hit", points: 100 }, { type: "ship-hit" }]);
    expect([field.player.lives, playUntil(field, () => field.space.ship.isFlying)]).toEqual([2, 192 + 129]);
  });

  it.each([
    [-5, 0, true],
    [-4, 0, false],
    [3, 3, false],
    [4, 3, true],
    [0, -4, false],
    [0, 4, true],
  ])("with a rock %i and %i cells from the centre finds it clear: %s", (across, up, isClear) => {
    const field = fieldWith();
    field.space.ship.hitBy(SHOT, field.space);
    placeRock(field, 1, (16 + across) * 256, (12 + up) * 256);
    play(field, 400);
    expect(field.space.ship.isFlying).toBe(isClear);
  });

  it("waits for the saucer to go before it returns", () => {
    const field = fieldWith();
    field.space.ship.hitBy(SHOT, field.space);
    placeSaucer(field, "large", 0, 3000).motion.vx = 16;
    expect(playUntil(field, () => field.space.ship.isFlying)).toBe(512);
  });
});

describe("hyperspace", () => {
  const jump = (seed, rocks) => {
    const field = fieldWith({ seed, rocks });
    play(field, 6, Action.THRUST);
    field.update(Action.HYPERSPACE);
    const frames = playUntil(field, () => field.space.ship.isFlying || field.space.ship.isLost);
    return { frames, dies: field.player.lives === 2, ...field.space.ship.motion };
  };
  const jumps = (rocks) => Array.from({ length: 800 }, (_, seed) => jump(seed, rocks));

  it("takes 48 frames, stops the ship, and lands it in cells 3 to 28 across and 3 to 20 up", () => {
    const all = jumps(19);
    const ranges = [({ frames }) => frames, ({ vx }) => vx, ({ x }) => x >> 8, ({ y }) => y >> 8].map((of) =>
      rangeOf(all.map(of)),
    );
    expect(ranges.join(" ")).toBe("48,48 0,0 3,28 3,20");
    expect(all.filter(({ dies }) => dies)).toEqual([]);
  });

  it.each([
    [4, 8],
    [5, 7],
    [6, 7],
    [7, 6],
    [18, 1],
    [19, 0],
  ])("with %i rocks is fatal for %i of the 32 draws", (rocks, fatal) => {
    const deaths = Array.from({ length: 32 }, (_, draw) => {
      const field = fieldWith({ rocks });
      field.space.random = { below: () => draw };
      play(field, 1, Action.HYPERSPACE);
      return play(field, 48, Action.NOOP, "ship-hit");
    });
    expect(deaths.flat()).toHaveLength(fatal);
  });
});

describe("the ship's shots", () => {
  const flying = ({ space }) => space.shipShots.filter(({ ticksLeft }) => ticksLeft > 0);

  it("each need a fresh press, unless fire is automatic, and there are four", () => {
    expect(play(fieldWith(), 60, Action.FIRE)).toHaveLength(1);
    expect(play(fieldWith({ autoFire: true }), 40, Action.FIRE).map(({ at }) => at)).toEqual([1, 13, 25, 37]);
    const field = fieldWith();
    for (let frame = 0; frame < 40; frame++) field.update(frame % 2);
    expect(flying(field)).toHaveLength(4);
  });

  it("start 94 units ahead at 63 a frame, and add the ship's velocity up to 111", () => {
    const field = fieldWith();
    field.update(Action.FIRE);
    expect({ ...flying(field)[0].motion }).toEqual({ x: 4192 + 94 + 63, y: 3168, vx: 63, vy: 0 });
    play(field, 200, Action.THRUST);
    field.update(Action.THRUST_FIRE);
    expect([flying(field)[0].motion.vx, field.player.lives]).toEqual([111, 3]);
  });

  it("live for 69 to 72 frames", () => {
    const lives = [0, 1, 2, 3].map((wait) => {
      const field = fieldWith();
      play(field, wait);
      return playUntil(field, () => flying(field).length === 0, Action.FIRE);
    });
    expect(lives).toEqual([72, 71, 70, 69]);
  });

  it("can hit the ship itself", () => {
    const field = fieldWith();
    field.update(Action.FIRE);
    flying(field)[0].motion.x = 4192 - 300;
    expect([play(field, 5).map(({ type }) => type), flying(field)]).toEqual([["ship-hit"], []]);
  });
});
