import { describe, expect, it } from "vitest";
import { Action } from "../action.ts";
import * as fields from "../testing/fields.ts";
import { reloadFor } from "./alien-shot.ts";
import { PlungerGunner, RollingGunner, SquigglyGunner } from "./gunners.ts";

const { aimAt, killAllBut, litIn, play, playUntil, rowOf, spritesIn } = fields;
const KINDS = ["rollingShot", "plungerShot", "squigglyShot"];

const underFire = (options) => fields.stillField({ practice: false, ...options });

/** Each shot that is fired, with the frames of its launch and its end and every place where it was seen. */
function watchShots(field, frames) {
  const shots = [];
  for (let frame = 0; frame < frames; frame++) {
    play(field, 1);
    for (const kind of KINDS) {
      const { isFree, position } = field[kind];
      // A slot that ends in the first half of a frame can fire again in the second, and is never seen to be free.
      const last = shots.findLast((other) => other.kind === kind);
      if (position?.y < last?.path.at(-1)?.y) last.end ??= field.clock;
      const shot = last?.end ? undefined : last;
      const path = shot?.path ?? [];
      if (!shot && !isFree) shots.push({ kind, launch: field.clock, path });
      if (shot && isFree) shot.end = field.clock;
      if (position && position.y !== path.at(-1)?.y) path.push({ ...position, frame: field.clock });
    }
  }
  return shots;
}

describe("alien shots", () => {
  it("take turns on a cycle of three frames, and fall 4 pixels a cycle", () => {
    const shots = watchShots(underFire({ score: 3100 }), 500);
    const phases = Object.fromEntries(shots.map(({ kind, launch }) => [kind, launch % 3]));
    expect(phases).toEqual({ squigglyShot: 1, rollingShot: 2, plungerShot: 0 });
    const steps = shots.flatMap(({ path }) =>
      path.slice(1).map(({ y, frame }, index) => `${y - path[index].y} in ${frame - path[index].frame}`),
    );
    expect(new Set(steps)).toEqual(new Set(["4 in 3"]));
  });

  it.each([
    [9, 4],
    [8, 5],
  ])("start 7 across and 10 down from the lowest invader, and with %i alive first show %i lower", (alive, fall) => {
    const [{ path }] = watchShots(underFire({ only: [[3, 1], ...rowOf(2, alive - 1)] }), 200);
    expect(path[0]).toMatchObject({ x: 24 + 7, y: 128 - 32 + 10 + fall });
  });

  it.each([
    [24, 0],
    [90, 3],
  ])("move in the second half of a frame on the left: from a rack at %i, %i frames after launch", (x, delay) => {
    const [{ launch, path }] = watchShots(underFire({ only: [[0, 1]], rack: { x } }), 200);
    expect(path[0].frame - launch).toBe(delay);
  });

  it("reload faster as the score rises, by whole hundreds", () => {
    const scores = [0, 290, 300, 1090, 1100, 2090, 2100, 3090, 3100, 9990];
    expect(scores.map(reloadFor)).toEqual([48, 48, 16, 16, 11, 11, 8, 8, 7, 7]);
  });

  it.each([
    [1100, 11],
    [3100, 7],
    [11_100, 11],
  ])("wait, at a score of %i, until the last shot has made %i moves", (score, moves) => {
    const [first, second] = watchShots(underFire({ score }), 250);
    expect(first.path.filter(({ frame }) => frame < second.launch)).toHaveLength(moves);
  });

  it("come one at a time at first", () => {
    const shots = watchShots(underFire(), 1000);
    expect(shots.length).toBeGreaterThan(8);
    expect(shots.slice(1).filter(({ launch }, index) => launch < shots[index].end)).toEqual([]);
  });

  it("use up the entry of an empty column, at two attempts a cycle", () => {
    // The plunger tries columns 1 and 7 in its first frame, while the others' first tries are yet to come.
    const [shot] = watchShots(
      underFire({
        only: [
          [0, 7],
          [1, 7],
        ],
      }),
      200,
    );
    expect(shot).toMatchObject({ kind: "plungerShot", launch: 177 });
    expect(shot.path[0].x).toBe(24 + 6 * 16 + 7);
  });

  it("burst at the ground, notch it, and are free 12 frames later", () => {
    const field = underFire({ only: rowOf(0), rack: { x: 58 } });
    playUntil(field, () => spritesIn(field, "alien-burst").length > 0);
    expect(spritesIn(field, "alien-burst")).toMatchObject([{ x: 65 - 2, y: 230 + 2 }]);
    expect(playUntil(field, () => spritesIn(field, "alien-burst").length === 0)).toBe(12);
    expect(litIn(field, 0, 239, 223, 239)).toHaveLength(224 - 3);
  });

  it("bite the shields", () => {
    const field = underFire({ rack: { x: 34 } });
    const [whole] = field.terrain.shieldPixels;
    playUntil(field, () => spritesIn(field, "alien-burst").length > 0);
    expect(field.terrain.shieldPixels.map((pixels) => pixels < whole)).toEqual([true, false, false, false]);
  });

  it.each([
    [200, true],
    [208, false],
  ])("from an invader at y = %i, kill the cannon below: %s", (y, kills) => {
    const events = play(underFire({ only: rowOf(0), rack: { x: 16, y } }), 600);
    expect(events.some(({ type }) => type === "cannon-hit")).toBe(kills);
  });

  it.each([
    [209, false],
    [210, true],
    [218, true],
    [219, false],
  ])("that hit anything at y = %i, however far away, kill the cannon: %s", (y, kills) => {
    const field = underFire({ only: rowOf(0), rack: { x: 58, y: y - 82 } });
    aimAt(field, 30);
    field.terrain.light({ width: 3, height: 2, rows: Int32Array.of(7, 7) }, 65, y + 4);
    playUntil(field, () => spritesIn(field, "alien-burst").length > 0);
    expect([spritesIn(field, "alien-burst"), field.cannon.isDying]).toMatchObject([[{ x: 63, y: y + 2 }], kills]);
  });

  it("start a new wave just as they started the first", () => {
    const [fresh, used] = [1, 2].map(() => fields.fieldWith({ practice: false, score: 3100, lives: 6 }));
    play(used, 300);
    killAllBut(used, 1);
    play(used, 600);
    used.startRound();
    expect(watchShots(used, 400)).toEqual(watchShots(fresh, 400));
  });

  it("can stop the player's shot, for no points", () => {
    const field = underFire({ only: rowOf(0), rack: { x: 58 } });
    aimAt(field, 66);
    playUntil(field, () => field.plungerShot.position?.y >= 154);
    playUntil(field, () => spritesIn(field, "player-burst").length > 0, Action.FIRE);
    expect(spritesIn(field, "player-burst")[0].y).toBeGreaterThan(154);
    expect(field.player.score).toBe(0);
  });

  it("lose the plunger once it has ended a shot with one invader left", () => {
    const field = underFire({
      only: [
        [0, 1],
        [1, 1],
      ],
      rack: { x: 58 },
    });
    killAllBut(field, 1);
    const kinds = watchShots(field, 2000).map(({ kind }) => kind);
    expect(kinds.length).toBeGreaterThan(10);
    expect(kinds.lastIndexOf("plungerShot")).toBe(0);
  });

  it("are held in practice", () => {
    expect(watchShots(fields.fieldWith(), 1000)).toEqual([]);
  });
});

describe("the gunners", () => {
  it.each([
    [new PlungerGunner(), "1 7 1 1 1 4 11 1 6 3 1 1 11 9 2 8"],
    [new SquigglyGunner(), "11 1 6 3 1 1 11 9 2 8 2 11 4 7 10"],
  ])("go round their columns (%#)", (gunner, columns) => {
    const twice = `${columns} ${columns}`.split(" ").map(Number);
    expect(twice.map(() => gunner.nextColumn())).toEqual(twice);
  });

  it.each([
    [32, 24, 1],
    [33, 24, 2],
    [185, -20, 11],
    [16, 79, 1],
    [16, 80, 0],
  ])("aim the rolling shot at a cannon at %i, from a rack at %i, with column %i", (x, origin, column) => {
    expect(new RollingGunner().nextColumn({ cannon: { x }, fleet: { origin: { x: origin } } })).toBe(column);
  });

  it("let the rolling shot's first chance go by after each shot", () => {
    const gunner = new RollingGunner();
    const chances = [gunner.passes(), gunner.passes(), gunner.passes()];
    gunner.shotEnded();
    expect([...chances, gunner.passes()]).toEqual([true, false, false, true]);
  });
});
