import { describe, expect, it } from "vitest";
import { Action } from "../action.ts";
import * as fields from "../testing/fields.ts";

const { aimAt, fieldWith, play, playUntil, playUntilEvent, rowOf, shoot, spritesIn, stillField, textsIn } = fields;

/** Nothing stands above the muzzle at x = 24. */
const lowField = (options) => stillField({ only: rowOf(0, 8), rack: { x: 60, y: 136 }, ...options });
const untilSaucer = (field) => playUntil(field, () => field.saucer.isPresent);

function afterShots(count, options) {
  const field = lowField(options);
  aimAt(field, 24);
  for (let shot = 0; shot < count; shot++) shoot(field);
  untilSaucer(field);
  return field;
}

/** Waits until a shot from x = 110 will meet the saucer, and fires it. */
function hitSaucer(shotsBefore) {
  const field = lowField({ only: rowOf(0, 8), rack: { x: -30, y: 136 } });
  aimAt(field, 110);
  for (let shot = 0; shot < shotsBefore; shot++) shoot(field);
  playUntil(
    field,
    () => field.saucer.course && Math.abs(field.saucer.course.x + 12 + 28 * field.saucer.course.heading - 110) < 2,
  );
  playUntilEvent(field, "saucer-hit", Action.FIRE);
  return field;
}

describe("the saucer", () => {
  it("first comes at frame 2032, since its timer starts with the first drop, and then every 1536 frames", () => {
    const field = fieldWith();
    expect(untilSaucer(field)).toBe(2032);
    playUntil(field, () => !field.saucer.isPresent);
    untilSaucer(field);
    expect(field.clock).toBe(2032 + 1536);
  });

  it.each([
    [8, true],
    [7, false],
  ])("with %i invaders alive, comes: %s", (alive, comes) => {
    const events = play(lowField({ only: rowOf(0, alive) }), 1700);
    expect(events.some(({ type }) => type === "saucer")).toBe(comes);
  });

  it.each([
    [0, 9, 191, 276],
    [1, 9, 191, 276],
    [2, 192, 8, 279],
    [3, 9, 191, 276],
  ])("after %i shots, flies from %i to %i in %i frames", (shots, from, to, frames) => {
    const field = afterShots(shots);
    const seen = [];
    for (; field.saucer.isPresent; play(field, 1)) seen.push(...spritesIn(field, "saucer"));
    expect([seen[0], seen.at(-1), seen.length]).toMatchObject([{ x: from, y: 40 }, { x: to, y: 40 }, frames]);
  });

  it("comes from the left again after a trip", () => {
    const field = afterShots(2);
    playUntil(field, () => !field.saucer.isPresent);
    untilSaucer(field);
    expect(field.saucer.course.x).toBe(9);
  });

  it("flies on through a death", () => {
    const field = afterShots(1);
    field.cannon.explode(field);
    play(field, 150);
    expect(field.saucer.course.x).toBe(9 + 100);
  });

  it("has its timer started again by a new wave", () => {
    const [fresh, used] = [1, 2].map(() => fieldWith({ rack: { y: 136 } }));
    play(used, 700);
    used.startRound();
    expect(untilSaucer(used)).toBe(untilSaucer(fresh));
  });

  it("never shares the screen with a squiggly shot", () => {
    const field = lowField({ practice: false, score: 3100, only: rowOf(4), rack: { x: 40, y: 136 } });
    const states = new Set();
    for (let frame = 0; frame < 4000; frame++) {
      play(field, 1);
      states.add(`${field.saucer.isPresent ? "saucer" : ""}${field.squigglyShot.isFree ? "" : "squiggly"}`);
    }
    expect([...states].filter(Boolean).sort()).toEqual(["saucer", "squiggly"]);
  });

  it("is worth what the number of the shot says, so that shots 8 and 23 earn 300", () => {
    const pointsFor = (shot) => play(hitSaucer(shot - 1), 24).find(({ type }) => type === "saucer-score").points;
    const table = [50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100, 100, 50];
    expect(table.map((_, index) => pointsFor(index + 1))).toEqual(table);
    expect(pointsFor(23)).toBe(300);
  });

  it("frees the gun at once, pays and shows its value after 24 frames, and clears after 96", () => {
    const field = hitSaucer(7);
    expect([field.playerShot.isReady, spritesIn(field, "saucer-explosion").length]).toEqual([true, 1]);
    expect(playUntil(field, () => field.player.score === 300)).toBe(24);
    expect(textsIn(field).find(({ y }) => y === 40).text).toBe("300");
    expect(playUntil(field, () => !field.saucer.isPresent)).toBe(96 - 24);
  });

  it("changes its value if another shot ends within those 24 frames", () => {
    const field = hitSaucer(7);
    field.terrain.light({ width: 1, height: 1, rows: Int32Array.of(1) }, 110, 208);
    shoot(field);
    playUntilEvent(field, "saucer-score");
    expect(field.player.score).toBe(100);
  });
});
