import { describe, expect, it } from "vitest";
import { invadersIn, spritesIn, textsIn } from "../testing/fields.ts";
import { AttractMode } from "./attract-mode.ts";

const words = (attract) => textsIn(attract).map(({ text }) => text);

function until(attract, holds) {
  let frames = 0;
  for (; !holds() && frames < 20_000; frames++) attract.update();
  return frames;
}

const untilWord = (attract, word) => until(attract, () => words(attract).includes(word));
const cannonOf = (attract) => spritesIn(attract, "cannon").find(({ y }) => y === 216);

describe("the attract mode", () => {
  it("types the title and the points, plays a demonstration, invites a player, and starts again", () => {
    const attract = new AttractMode({ highScore: 1230 });
    expect(words(attract)).toEqual(["BEST", "1230"]);
    expect([untilWord(attract, "P"), untilWord(attract, "PARLOUR INVADERS")]).toEqual([64, 15 * 6]);
    expect(untilWord(attract, "=")).toBe(6 + 64);
    untilWord(attract, "= 10 POINTS");
    expect(untilWord(attract, "WAVE 1")).toBe(6 + 128);
    until(attract, () => spritesIn(attract, "cannon-wreck").length > 0);
    expect(untilWord(attract, "PRESS FIRE TO PLAY")).toBe(60 + 64);
    expect(untilWord(attract, "P")).toBe(128 + 64);
  });

  it("can open on the finished title", () => {
    expect(words(new AttractMode({ skipIntro: true }))).toContain("= 10 POINTS");
  });

  it("fires whenever it can, takes its next move with each shot, draws heavy fire, and scores nothing", () => {
    const attract = new AttractMode({ skipIntro: true });
    until(attract, () => cannonOf(attract));
    const moves = [];
    let mostAlienShots = 0;
    while (cannonOf(attract)) {
      const { x } = cannonOf(attract);
      const hasJustFired = spritesIn(attract, "player-shot")[0]?.y === 212;
      attract.update();
      if (hasJustFired) moves.push([x, cannonOf(attract).x]);
      mostAlienShots = Math.max(mostAlienShots, spritesIn(attract, "alien-shot").length);
    }
    expect(moves.length).toBeGreaterThan(4);
    const steps = [1, 1, 0, 0, 1, 0, -1, 1, 0, -1];
    expect(moves).toEqual(moves.map(([x], shot) => [x, Math.min(185, x + steps[(shot + 1) % 10])]));
    expect(mostAlienShots).toBeGreaterThan(1);
    expect(invadersIn(attract).length).toBeLessThan(55);
    expect(words(attract).filter((word) => /^\d{4}$/.test(word))).toEqual(["0000", "0000"]);
  });

  it("carries its moves over, so that the second demonstration is not the first again", () => {
    const attract = new AttractMode({ skipIntro: true });
    const [first, second] = [1, 2].map(() => {
      until(attract, () => cannonOf(attract));
      const path = [];
      for (; cannonOf(attract); attract.update()) path.push(cannonOf(attract).x);
      untilWord(attract, "PRESS FIRE TO PLAY");
      return path.join();
    });
    expect(second).not.toBe(first);
  });
});
