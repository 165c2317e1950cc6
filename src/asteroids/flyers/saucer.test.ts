import { describe, expect, it, vi } from "vitest";
import { Action } from "../action.ts";
import { fieldWith, placeRock, placeSaucer, play, playUntil, rangeOf, SHOT } from "../testing/spaces.ts";

/** The next saucers, each sent across at once where it can hit nothing: the frames that it was waited for, and its size. */
function visits(count, options) {
  const field = fieldWith({ saucers: true, ...options });
  const { saucer } = field.space;
  return Array.from({ length: count }, () => {
    const wait = playUntil(field, () => saucer.isFlying);
    saucer.motion.set(8191, 5000, 16, 0);
    field.update(Action.NOOP);
    return { wait, size: saucer.size };
  });
}

describe("a saucer comes", () => {
  it("508 frames into a wave, and then after 6 ticks fewer each time, down to 32", () => {
    const ticks = visits(22).map(({ wait }) => Math.ceil(wait / 4));
    expect([ticks.slice(0, 4), ticks.slice(18)]).toEqual([
      [127, 140, 134, 128],
      [38, 32, 32, 32],
    ]);
  });

  it("only while the ship is there to count the time", () => {
    const field = fieldWith({ saucers: true });
    field.space.ship.hitBy(SHOT, field.space);
    expect(playUntil(field, () => field.space.saucer.isFlying)).toBe(320 + 508);
  });

  it.each([
    [1, 5, true],
    [1, 6, false],
    [3, 7, true],
    [3, 8, false],
    [9, 9, true],
    [9, 10, false],
  ])("soon after a hit in wave %i with %i rocks left: %s", (wave, rocks, comes) => {
    const field = fieldWith({ saucers: true, rocks });
    field.player.wave = wave;
    play(field, 400);
    field.space.saucerTimer.rockWasHit();
    const wait = 400 + playUntil(field, () => field.space.saucer.isFlying);
    expect(comes ? wait === 508 : wait >= 400 + 320).toBe(true);
  });

  it("large the first three times, and then always small from 30,000 points until the score wraps", () => {
    const sizes = (score) =>
      visits(60, { score })
        .map(({ size }) => size[0])
        .join("");
    expect([sizes(30_000), sizes(99_990)]).toEqual(Array(2).fill(`lll${"s".repeat(57)}`));
    expect([sizes(29_990), sizes(100_000)]).toEqual(Array(2).fill(expect.stringMatching(/^lll.*l/)));
  });

  it("large with a chance of 17 in 256 at the shortest wait", () => {
    const late = visits(1519).slice(19);
    expect(Math.abs(late.filter(({ size }) => size === "large").length / late.length - 17 / 256)).toBeLessThan(0.02);
  });
});

describe("a saucer", () => {
  it("crosses from either side in 512 frames, and climbs or dives half the time, by 128 frames", () => {
    const crossings = Array.from({ length: 60 }, (_, seed) => {
      const field = fieldWith({ seed, rocks: 0 });
      const { saucer, ship, waves } = field.space;
      waves.rockCame();
      ship.hitBy(SHOT, field.space);
      saucer.enter("large", field.space);
      const climbs = [];
      const frames = playUntil(field, () => climbs.push(saucer.motion.vy) && saucer.isAway);
      expect(climbs.every((vy, index) => vy === (climbs[index - 1] ?? 0) || (index + 1) % 128 === 0)).toBe(true);
      return { frames, vx: saucer.motion.vx, climbs: [climbs[130], climbs[260], climbs[390]] };
    });
    const climbs = crossings.flatMap((each) => each.climbs);
    expect(new Set(crossings.map(({ frames, vx }) => `${frames} ${vx}`))).toEqual(new Set(["512 16", "512 -16"]));
    expect([rangeOf(climbs), climbs.filter((vy) => vy === 0).length / 180]).toEqual([
      [-16, 16],
      expect.closeTo(0.5, 0.7),
    ]);
  });

  it("fires after 18 ticks and then each 10, but not in practice", () => {
    const shots = (practice) => {
      const field = fieldWith({ practice });
      placeSaucer(field, "large", 100, 5900);
      field.space.random.below = () => 1;
      return play(field, 200, Action.NOOP, "saucer-shot").map(({ at }) => at);
    };
    expect([shots(false), shots(true)]).toEqual([[72, 112, 152, 192], []]);
  });

  it.each([
    ["small", 34_990, [-16, 15]],
    ["small", 35_000, [-8, 7]],
    ["large", 35_000, [0, 255]],
  ])("that is %s, at %i points, misses by %j 256ths of a turn", (size, score, range) => {
    const errors = [() => 0, (bound) => bound - 1].map((below) => {
      const field = fieldWith({ score });
      placeSaucer(field, size, 1000, 3168);
      field.space.random.below = below;
      const launch = vi.spyOn(field.space.saucerShots[0], "launch");
      play(field, 72);
      return launch.mock.calls[0][1];
    });
    expect(errors).toEqual(range);
  });

  it.each([
    ["large", 200],
    ["small", 1000],
  ])("that is %s gives %i points, shot or rammed", (size, points) => {
    const [shot, rammed] = [fieldWith(), fieldWith()];
    placeSaucer(shot, size, 5000, 3168);
    placeSaucer(rammed, size, 4192 + 120, 3168);
    expect(play(shot, 12, Action.FIRE, "saucer-hit")).toMatchObject([{ size, points }]);
    expect(play(rammed, 1)).toMatchObject([{ type: "ship-hit" }, { type: "saucer-hit", points }]);
    expect([shot.player.score, rammed.player.score]).toEqual([points, points]);
  });

  it("scores nothing for the rocks that it or its shots break", () => {
    const field = fieldWith();
    placeSaucer(field, "small", 1000, 3168);
    placeRock(field, 2, 1300, 3168);
    expect(play(field, 80, Action.NOOP, "rock-hit")).toMatchObject([{ points: 0 }]);
    placeRock(field, 1, 900, 3168);
    expect([play(field, 1).map(({ type }) => type), field.player.score]).toEqual([["rock-hit", "saucer-hit"], 0]);
  });
});
