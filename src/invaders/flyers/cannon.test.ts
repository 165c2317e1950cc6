import { describe, expect, it } from "vitest";
import { Action, actionFor } from "../action.ts";
import { aimAt, fieldWith, invadersIn, play, playUntil, spritesIn } from "../testing/fields.ts";

describe("the cannon", () => {
  it("appears at the left after 128 frames, while the rack marches", () => {
    const field = fieldWith();
    play(field, 128, Action.RIGHT);
    expect(field.cannon.isActive).toBe(false);
    expect(field.fleet.origin.x).toBe(28);
    play(field, 1);
    expect(spritesIn(field, "cannon")[0]).toMatchObject({ x: 16, y: 216 });
  });

  it("moves a pixel a frame, between 16 and 185", () => {
    const field = fieldWith();
    aimAt(field, 24);
    const xAfter = (frames, action) => play(field, frames, action) && field.cannon.x;
    expect([xAfter(5, Action.LEFT), xAfter(7, Action.RIGHT), xAfter(2, Action.LEFT_FIRE)]).toEqual([16, 23, 21]);
    expect(xAfter(300, Action.RIGHT_FIRE)).toBe(185);
  });

  it("goes right when both directions are held", () => {
    expect(actionFor({ left: true, right: true })).toBe(Action.RIGHT);
  });

  it("draws fire from 48 frames after it appears", () => {
    const field = fieldWith({ practice: false });
    expect(playUntil(field, () => field.alienShots.some((shot) => !shot.isFree))).toBe(128 + 48 + 1);
  });
});

describe("a death", () => {
  function dyingField() {
    const field = fieldWith();
    aimAt(field, 60);
    field.cannon.explode(field);
    return field;
  }

  it("lasts 60 frames, with two poses that swap every 5, and then costs a life", () => {
    const field = dyingField();
    let poses = "";
    while (field.player.lives === 3) {
      poses += spritesIn(field, "cannon-wreck")[0].pose;
      play(field, 1);
    }
    expect(poses).toBe("0000011111".repeat(6));
  });

  it("stops the rack, its tune and its fire from the 5th frame until the next cannon appears", () => {
    const field = dyingField();
    const moved = [];
    for (let frame = 1; frame <= 190; frame++) {
      const before = JSON.stringify(invadersIn(field));
      const events = play(field, 1);
      if (JSON.stringify(invadersIn(field)) !== before) moved.push(frame);
      if (frame >= 5 && frame <= 188) expect([events, field.cannon.drawsFire(field)]).toEqual([[], false]);
      expect(field.cannon.isActive).toBe(frame > 60 + 128);
    }
    expect(moved).toEqual([1, 2, 3, 4, 189, 190]);
    expect(field.cannon.x).toBe(16);
  });

  it("lets a shot in flight carry on", () => {
    const field = fieldWith();
    aimAt(field, 24);
    play(field, 1, Action.FIRE);
    field.cannon.explode(field);
    play(field, 20);
    expect(field.playerShot.position.y).toBe(212 - 80);
  });
});
