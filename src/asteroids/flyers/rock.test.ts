import { describe, expect, it } from "vitest";
import { Action, Game } from "../index.ts";
import { fieldWith, placeRock, placeSaucer, play, playUntil, rangeOf, SHOT } from "../testing/spaces.ts";

const whole = ({ space }) => space.rocks.filter(({ size }) => size > 0);

describe("a wave", () => {
  it("starts on the left or the bottom edge, in four shapes, at 6 to 16 units a frame on each axis", () => {
    const games = Array.from({ length: 100 }, (_, seed) => new Game({ seed }));
    const motions = games.flatMap(({ field }) => whole(field).map(({ motion }) => motion));
    const speeds = motions.flatMap(({ vx, vy }) => [vx, vy]);
    expect(motions.every(({ x, y }) => x === 0 || y === 0)).toBe(true);
    expect(motions.filter(({ x }) => x === 0).length / 400).toBeCloseTo(0.5, 1);
    expect([rangeOf(speeds), Math.min(...speeds.map(Math.abs))]).toEqual([[-16, 15], 6]);
    const shapes = new Set();
    for (const game of games)
      game.draw({ draw: ({ name, lines }) => name === "rock" && shapes.add(String(lines)), write() {} });
    expect(shapes.size).toBe(4);
  });

  it("has 4, 6, 8, 10 and then 11 rocks, and comes 127 frames after the last burst of 38", () => {
    const game = new Game();
    const counts = [];
    for (let wave = 1; wave <= 6; wave++) {
      counts.push(game.status.rocks.large);
      // With no room for the pieces, each rock goes at once.
      game.field.space.freeRock = () => undefined;
      for (const rock of whole(game.field)) rock.hitBy(SHOT, game.field.space);
      delete game.field.space.freeRock;
      expect(playUntil(game, (events) => events.some(({ type }) => type === "wave"))).toBe(38 + 127);
    }
    expect(counts).toEqual([4, 6, 8, 10, 11, 11]);
  });

  it("waits for the saucer to go", () => {
    const field = fieldWith({ practice: true });
    whole(field)[0].hitBy(SHOT, field.space);
    placeSaucer(field, "large", 0, 100).motion.vx = 16;
    field.space.random.below = () => 1;
    expect(playUntil(field, () => field.player.wave === 2)).toBe(513);
  });
});

describe("a rock", () => {
  it.each([
    [3, "large", 20, [2, 2]],
    [2, "medium", 50, [1, 1]],
    [1, "small", 100, []],
  ])("of size %i, which is %s, gives %i points and breaks into %j", (size, name, points, pieces) => {
    const field = fieldWith();
    placeRock(field, size, 5000, 3168);
    expect(play(field, 12, Action.FIRE, "rock-hit")).toMatchObject([{ size: name, points }]);
    expect([
      field.player.score,
      whole(field)
        .slice(1)
        .map((rock) => rock.size),
    ]).toEqual([points, pieces]);
  });

  it("gives its pieces its velocity, give or take 16, held between 6 and 31", () => {
    const pieces = Array.from({ length: 200 }, (_, seed) => {
      const field = fieldWith({ seed });
      placeRock(field, 3, 900, 900, 25, -10).hitBy(SHOT, field.space);
      return whole(field).slice(1);
    }).flat();
    expect(["vx", "vy"].map((axis) => rangeOf(pieces.map(({ motion }) => motion[axis])))).toEqual([
      [9, 31],
      [-26, 6],
    ]);
  });

  it.each([
    [24, 2],
    [25, 1],
    [26, 0],
  ])("beside %i others has room for %i pieces, since its burst keeps its place", (rocks, pieces) => {
    const field = fieldWith({ rocks });
    placeRock(field, 3, 900, 900).hitBy(SHOT, field.space);
    expect([whole(field).length - rocks, field.space.waves.rocks - rocks]).toEqual([pieces, pieces + 1]);
  });

  it.each([
    [3, 0, 265, 197],
    [2, 0, 145, 107],
    [1, 0, 85, 63],
    [3, 28, 321, 239],
  ])("of size %i is hit by a reach of %i within an octagon", (size, reach, straight, aslant) => {
    const rock = placeRock(fieldWith(), size, 1000, 1000);
    const touches = (dx, dy) => rock.touches({ reach }, 1000 + dx, 1000 + dy);
    expect([touches(straight, 0), touches(0, -straight), touches(aslant, -aslant)]).toEqual([true, true, true]);
    expect([touches(straight + 1, 0), touches(0, -straight - 1), touches(aslant + 1, -aslant - 1)]).toEqual([
      false,
      false,
      false,
    ]);
  });

  it("is not hit across the wrap", () => {
    expect(placeRock(fieldWith(), 3, 8190, 1000).touches(SHOT, 2, 1000)).toBe(false);
  });
});

describe("the score", () => {
  it.each([9900, 19_950, 99_990])("earns a ship as it passes each 10,000, from %i", (score) => {
    const field = fieldWith({ score });
    placeRock(field, 1, 5000, 3168);
    expect(play(field, 12, Action.FIRE, "extra-life")).toHaveLength(1);
    expect(field.player).toMatchObject({ lives: 4, score: score + 100, shownScore: (score + 100) % 100_000 });
  });
});

describe("the heartbeat", () => {
  it("has two notes of 4 frames, with a gap that shrinks from 48 frames to 8 at frame 2,560", () => {
    const beats = play(fieldWith(), 2800, Action.NOOP, "heartbeat");
    const gapAfter = (frame) =>
      beats
        .filter(({ at }) => at >= frame)
        .slice(0, 2)
        .reduce((a, b) => b.at - a.at - a.frames);
    expect([0, 1280, 2496, 2560, 2700].map(gapAfter)).toEqual([48, 28, 9, 8, 8]);
    expect(
      beats
        .slice(0, 4)
        .map(({ note, frames }) => `${note}:${frames}`)
        .join(),
    ).toBe("0:4,1:4,0:4,1:4");
  });

  it("is silent while the ship is dead, and between waves", () => {
    const [dead, cleared] = [fieldWith(), fieldWith()];
    dead.space.ship.hitBy(SHOT, dead.space);
    whole(cleared)[0].hitBy(SHOT, cleared.space);
    play(cleared, 38);
    expect([play(dead, 320, Action.NOOP, "heartbeat"), play(cleared, 126, Action.NOOP, "heartbeat")]).toEqual([[], []]);
  });
});
