import { describe, expect, it, vi } from "vitest";
import { Random } from "../../core/random.ts";
import { ROLLING_SHOT } from "../shapes/shots.ts";
import { fieldWith, invadersIn, killAllBut, litIn, play, playUntil, rowOf } from "../testing/fields.ts";
import { LEFT, startOfWave } from "./rack.ts";

/** The origin of each pass, with the frame that starts it. */
function passes(field, frames) {
  const seen = [{ frame: 1, ...field.fleet.origin }];
  for (let frame = 1; frame <= frames; frame++) {
    play(field, 1);
    if (field.fleet.origin.x !== seen.at(-1).x) seen.push({ frame, ...field.fleet.origin });
  }
  return seen;
}

describe("the march", () => {
  it("follows the arcade through the first wave's two turns", () => {
    const seen = passes(fieldWith(), 1431);
    expect(seen.slice(8, 10)).toEqual([
      { frame: 441, x: 40, y: 128 },
      { frame: 496, x: 38, y: 136 },
    ]);
    expect(seen.slice(-2)).toEqual([
      { frame: 1376, x: 6, y: 136 },
      { frame: 1431, x: 8, y: 144 },
    ]);
  });

  it("makes the invaders appear one by one, left to right and bottom row first, 16 pixels apart", () => {
    const field = fieldWith();
    for (let index = 0; index < 55; index++) {
      expect(invadersIn(field)).toHaveLength(index);
      play(field, 1);
      expect(invadersIn(field).at(-1)).toMatchObject({
        x: 24 + 16 * (index % 11),
        y: 128 - 16 * Math.floor(index / 11),
      });
    }
  });

  it("moves exactly one survivor in every frame, and flips its pose", () => {
    const field = fieldWith({ only: [...rowOf(1, 4), [3, 9]] });
    play(field, 5);
    for (let frame = 0; frame < 400; frame++) {
      const before = invadersIn(field);
      play(field, 1);
      const changed = invadersIn(field).flatMap(({ x, pose }, index) =>
        x === before[index].x ? [] : [[index, Math.abs(x - before[index].x), pose + before[index].pose]],
      );
      expect(changed).toEqual([[frame % 5, 2, 1]]);
    }
  });

  it("hears from a bumper once at each edge", () => {
    const field = fieldWith();
    const bumpedInto = vi.spyOn(field.fleet.group, "bumpedInto");
    play(field, 2400);
    expect(bumpedInto.mock.calls.flat()).toEqual([1, -1, 1]);
    expect(field.fleet.origin.y).toBe(128 + 3 * 8);
  });

  it.each([
    ["narrow invaders", rowOf(4), [4, 42]],
    ["empty outer columns", rowOf(0, 9).slice(1), [-10, 72]],
  ])("goes further with %s", (_, only, range) => {
    const xs = passes(fieldWith({ only }), 800).map(({ x }) => x);
    expect([Math.min(...xs), Math.max(...xs)]).toEqual(range);
  });

  it("lets the last invader stride 3 to the right once it has turned at the left, and always 2 to the left", () => {
    const seen = passes(fieldWith({ only: [[0, 1]] }), 260);
    const strides = seen.slice(1).map(({ x }, index) => x - seen[index].x);
    expect(strides.filter((stride, index) => stride !== strides[index - 1])).toEqual([2, -2, 3, -2]);
  });

  it.each([
    [0, 10],
    [2, 0],
  ])("behind a last invader from row %i, leaves a trail in %i columns after ten long strides", (row, columns) => {
    const y = 144 - 16 * row;
    const field = fieldWith({ only: [[row, 1]], rack: { x: 6, y: 136, heading: LEFT } });
    play(field, 12);
    const trail = litIn(field, 0, y, field.fleet.origin.x, y + 7);
    expect(new Set(trail.map(([x]) => x)).size).toBe(columns);
  });

  it("eats the shields that it marches over", () => {
    const field = fieldWith({ only: [[0, 1]], rack: { x: 20, y: 192 } });
    const whole = litIn(field, 32, 200, 53, 207);
    play(field, 22);
    expect(litIn(field, 32, 192, 53, 199)).toEqual([]);
    expect(litIn(field, 32, 200, 53, 207)).toEqual(whole);
  });

  it("starts each wave lower, and comes round again after the ninth", () => {
    const heights = [128, 152, 168, 176, 176, 176, 184, 184, 184, 152, 168];
    expect(heights.map((_, index) => startOfWave(index + 1))).toEqual(heights.map((y) => ({ x: 24, y })));
  });

  it("is solid exactly where it is lit, in mid-drop too", () => {
    const random = Random.seeded(5);
    const field = fieldWith();
    killAllBut(field, 40);
    playUntil(field, () => field.fleet.origin.y === 136);
    play(field, 12);
    const lit = new Set(litIn(field.fleet, 0, 0, 223, 255).map(String));
    const [shot] = ROLLING_SHOT;
    const shape = litIn({ draw: (surface) => surface.draw(shot, 0, 0) }, 0, 0, 2, 6);
    for (let trial = 0; trial < 4000; trial++) {
      const [x, y] = [20 + random.below(200), 50 + random.below(100)];
      const expected = shape.some(([dx, dy]) => lit.has(`${x + dx},${y + dy}`));
      expect(field.fleet.touches(shot, x, y), `at ${x}, ${y}`).toBe(expected);
    }
  });
});
