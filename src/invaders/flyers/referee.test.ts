import { describe, expect, it, vi } from "vitest";
import { Action } from "../action.ts";
import * as fields from "../testing/fields.ts";
import { LEFT } from "./rack.ts";

const { aimAt, fieldWith, invadersIn, killAllBut, litIn, play, playUntil, playUntilEvent, shoot, spritesIn, textsIn } =
  fields;
const shieldsOf = (field) => litIn(field.terrain, 0, 192, 223, 207);
const untilPhase = (field, phase) => playUntil(field, () => field.intermission.phase === phase);

function die(field) {
  playUntil(field, () => field.cannon.isActive);
  field.cannon.explode(field);
  return play(field, 60);
}

function biteShield(field, x = 36) {
  aimAt(field, x);
  shoot(field);
}

describe("waves", () => {
  it("follow 48 frames after the last kill, lower, with new shields and a new cannon", () => {
    const field = fieldWith();
    biteShield(field);
    aimAt(field, 70);
    play(field, 1);
    play(field, 4, Action.FIRE);
    playUntil(field, () => field.playerShot.position.y < field.fleet.origin.y + 12);
    for (let place = 0; place < 55; place++) {
      const invader = field.fleet.group.at(Math.floor(place / 11), (place % 11) + 1);
      if (place !== 2) field.fleet.group.kill(invader);
    }
    playUntilEvent(field, "kill");
    expect(play(field, 48)).toEqual([{ type: "wave", wave: 2, at: 48 }]);
    expect([field.fleet.origin, field.fleet.group.alive, field.saucer.scoreIndex]).toEqual([{ x: 24, y: 152 }, 55, 0]);
    expect(shieldsOf(field)).toEqual(shieldsOf(fieldWith()));
    expect([playUntil(field, () => field.cannon.isActive), field.cannon.x]).toEqual([129, 16]);
  });

  it("wait for a death that comes between them", () => {
    const field = fieldWith();
    aimAt(field, 24);
    killAllBut(field, 0);
    play(field, 30);
    field.cannon.explode(field);
    expect([playUntilEvent(field, "wave"), field.player.lives]).toEqual([61, 2]);
  });

  it("keep their damage through a death", () => {
    const field = fieldWith();
    biteShield(field);
    killAllBut(field, 30);
    const shields = shieldsOf(field);
    die(field);
    expect([shieldsOf(field), field.fleet.group.alive, field.saucer.scoreIndex]).toEqual([shields, 30, 1]);
  });
});

describe("scores and lives", () => {
  it.each([1500, 1000])("give one extra life, at %i points", (extraLifeAt) => {
    const field = fieldWith({ extraLifeAt, lives: 5 });
    const livesAfter = (points) => field.referee.award(points, field) ?? field.player.lives;
    expect([extraLifeAt - 10, 10, 10_000].map(livesAfter)).toEqual([5, 6, 6]);
  });

  it("give each of two players an extra life, and announce it", () => {
    const field = fieldWith({ players: 2 });
    const emit = vi.spyOn(field, "emit");
    field.referee.award(1500, field);
    field.swapPlayers();
    field.referee.award(1500, field);
    expect(field.players.map(({ lives }) => lives)).toEqual([4, 4]);
    expect(emit.mock.calls.flat().map(({ type }) => type)).toEqual(["extra-life", "turn", "extra-life"]);
  });

  it("wrap at 10,000 on the screen only", () => {
    const field = fieldWith({ score: 10_020 });
    expect([textsIn(field).find(({ x, y }) => x === 24 && y === 24).text, field.player.score]).toEqual([
      "0020",
      10_020,
    ]);
  });

  it("stand where the arcade has them", () => {
    const field = fieldWith({ players: 2, highScore: 870, score: 50 });
    const placed = textsIn(field).map(({ text, x, y }) => `${text} ${x},${y}`);
    expect(placed).toEqual(expect.arrayContaining(["0050 24,24", "0870 88,24", "0000 168,24", "3 8,240"]));
    expect(spritesIn(field, "cannon")).toMatchObject([
      { x: 24, y: 240 },
      { x: 40, y: 240 },
    ]);
    expect(litIn(field, 0, 239, 223, 239)).toHaveLength(224);
  });

  it("end with GAME OVER typed and held for 128 frames, and only then raise the high score", () => {
    const field = fieldWith({ score: 700, highScore: 500 });
    die(field);
    die(field);
    expect([field.isOver, field.referee.highScore]).toEqual([false, 500]);
    expect(die(field).at(-1)).toMatchObject({ type: "game-over", player: 1, score: 700 });
    expect([field.isOver, field.referee.highScore]).toEqual([true, 700]);
    play(field, 18);
    expect(textsIn(field)).toContainEqual({ text: "GAME", x: 72, y: 56 });
    expect(18 + untilPhase(field, "ended")).toBe(9 * 6 + 128);
  });

  it("are all lost to an invasion", () => {
    const field = fieldWith({ rack: { y: 208 }, lives: 6 });
    expect(playUntilEvent(field, "invasion")).toBe(496);
    expect(spritesIn(field, "cannon-wreck")).toHaveLength(1);
    expect([playUntilEvent(field, "game-over"), field.player.lives]).toEqual([60, 0]);
  });
});

describe("two players", () => {
  it("open with a prompt of 176 frames, in which the score blinks", () => {
    const field = fieldWith({ players: 2, prompt: true });
    let blinks = "";
    for (; field.intermission.phase === "prompt"; play(field, 1)) {
      blinks += Number(textsIn(field).some(({ x, y }) => x === 24 && y === 24));
    }
    expect(blinks).toBe("11110000".repeat(22));
    expect(playUntil(field, () => field.cannon.isActive)).toBe(129);
  });

  it("swap at a death, after a pause and a prompt, with no wait for the cannon", () => {
    const field = fieldWith({ players: 2 });
    die(field);
    expect([playUntilEvent(field, "turn"), field.playerNumber]).toEqual([128, 2]);
    expect([untilPhase(field, "play"), playUntil(field, () => field.cannon.isActive)]).toEqual([176, 1]);
  });

  it("each keep their own score, lives, rack and shields", () => {
    const field = fieldWith({ players: 2, score: 40 });
    const standing = () => ({
      ...field.fleet.origin,
      heading: field.fleet.heading,
      shields: shieldsOf(field),
      survivors: [...field.fleet.group.survivors],
      score: field.player.score,
    });
    biteShield(field);
    killAllBut(field, 20);
    play(field, 200);
    die(field);
    const left = standing();
    untilPhase(field, "play");
    expect([field.player.score, field.fleet.group.alive, shieldsOf(field)]).toEqual([0, 55, shieldsOf(fieldWith())]);
    biteShield(field, 130);
    die(field);
    untilPhase(field, "play");
    expect(standing()).toEqual({ ...left, heading: LEFT });
    expect([field.player.lives, invadersIn(field), field.saucer.scoreIndex]).toEqual([2, [], 0]);
  });

  it("lose the last invader's long stride in a swap", () => {
    const field = fieldWith({ players: 2, only: [[0, 1]], rack: { x: 6, heading: LEFT } });
    const stride = () => {
      const { x } = field.fleet.origin;
      return play(field, 1) && field.fleet.origin.x - x;
    };
    play(field, 3);
    expect(stride()).toBe(3);
    field.cannon.explode(field);
    playUntilEvent(field, "turn");
    die(field);
    untilPhase(field, "play");
    expect([stride(), stride()]).toEqual([0, 2]);
  });

  it("let one play on when the other is out", () => {
    const field = fieldWith({ players: 2, rack: { y: 208 } });
    playUntilEvent(field, "game-over");
    expect(field.isOver).toBe(false);
    untilPhase(field, "play");
    die(field);
    expect([field.playerNumber, field.intermission.phase, field.player.lives]).toEqual([2, "play", 2]);
  });

  it("move a player on who died with an empty rack", () => {
    const field = fieldWith({ players: 2 });
    aimAt(field, 24);
    killAllBut(field, 0);
    die(field);
    expect(field.players.map(({ wave }) => wave)).toEqual([2, 1]);
  });
});
