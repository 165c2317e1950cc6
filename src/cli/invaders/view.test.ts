import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../../../test/support/command.ts";
import { actionFor, createBot, Game, Playback } from "../../invaders/index.ts";
import { HighScoreFile } from "../arcade/high-score.ts";
import { keyboardFor } from "../arcade/keyboard.ts";
import { Playing } from "../arcade/playing.ts";
import { driver } from "../arcade/testing/driver.ts";
import { Watching } from "../arcade/watching.ts";
import { Dots } from "./dots.ts";
import { GAME } from "./game.ts";
import { layoutFor } from "./layout.ts";

describe("the layout", () => {
  it("fits every terminal that is not too small, and never gets coarser as one grows", () => {
    for (let columns = 63; columns < 260; columns += 7) {
      let lastScale = 0;
      for (let rows = 21; rows < 120; rows++) {
        const layout = layoutFor(columns, rows);
        expect(layout.column >= 0 && layout.column + layout.columns <= columns).toBe(true);
        expect(layout.row >= 1 && layout.row + layout.rows <= rows && layout.scaleY >= lastScale).toBe(true);
        lastScale = layout.scaleY;
      }
    }
    expect(layoutFor(112, 53).scaleY).toBe(1);
  });

  it.each([
    [80, 24],
    [130, 40],
  ])("keeps a sprite's shape wherever it stands, at %i x %i", (columns, rows) => {
    const sprites = [];
    const game = new Game();
    game.update();
    game.draw({ draw: (sprite) => sprites.push(sprite), write() {} });
    const shapes = Array.from({ length: 16 }, (_, offset) => {
      const dots = new Dots(layoutFor(columns, rows));
      dots.draw(
        sprites.find(({ name }) => name === "moth"),
        50 + offset,
        100 + offset,
      );
      return dots.pixels.join("").replace(/^0+|0+$/g, "");
    });
    expect([new Set(shapes).size, shapes[0].length > 0]).toEqual([1, true]);
  });
});

describe("keys without releases", () => {
  /** The actions of so many frames, as digits, given the key that arrives before some of them. */
  function actions(frames, keys) {
    const keyboard = keyboardFor(GAME.controls, false);
    return Array.from({ length: frames }, (_, frame) => {
      if (keys[frame]) keyboard.key(keys[frame], "press");
      return actionFor(keyboard.next());
    }).join("");
  }

  it("step for a tap, stop for Down, and turn at once", () => {
    expect(actions(12, { 0: "right" })).toBe("222222222200");
    expect(actions(9, { 0: "right", 3: "a", 6: "down" })).toBe("222333000");
  });

  it("run while a key repeats, and stop soon after", () => {
    expect(actions(16, { 0: "left", 2: "left", 4: "left", 6: "left", 8: "left" })).toBe("3333333333333300");
  });

  it("coast for a while when Fire has silenced a held key", () => {
    expect(actions(30, { 0: "right", 2: "right", 4: "space" })).toBe(`2222424242${"2".repeat(18)}00`);
  });
});

describe("Playing", () => {
  function started(reportsReleases) {
    const path = join(scratchFolder(), "invaders.json");
    const playing = new Playing(GAME, {}, new HighScoreFile(path));
    const terminal = driver(playing, reportsReleases);
    terminal.press("space");
    terminal.wait(5.5);
    return { playing, terminal, path };
  }

  it("holds a key until its release, in a terminal that reports one", () => {
    const { playing, terminal } = started(true);
    terminal.press("right");
    terminal.wait(1);
    terminal.press("right", "release");
    terminal.wait(1);
    expect(playing.lastGame.toReplay().inputs.filter((action) => action === 2).length).toBeCloseTo(59.5, -0.1);
  });

  it.each([
    ["P", ({ terminal }) => terminal.press("P")],
    ["a loss of focus", ({ playing }) => playing.away()],
    [
      "a terminal that has become too small",
      ({ terminal }) => expect(terminal.look(40, 10)).toContain("Needs 63 x 21"),
    ],
  ])("pauses for %s, and lets go of the keys", (_, pause) => {
    const { playing, terminal } = started(true);
    terminal.press("right");
    pause({ playing, terminal });
    const { frame } = playing.lastGame;
    terminal.wait(1);
    expect([playing.lastGame.frame, terminal.look()]).toEqual([frame, expect.stringContaining("PAUSED")]);
    terminal.press("p");
    terminal.wait(1);
    expect(new Set(playing.lastGame.toReplay().inputs.subarray(frame))).toEqual(new Set([0]));
  });

  it("saves the high score as the game ends, and returns to the title", () => {
    const { playing, terminal, path } = started(false);
    for (; !playing.lastGame.over; terminal.wait(0.1)) terminal.press("space");
    const { score } = playing.lastGame.status;
    expect([new HighScoreFile(path).best, score > 0]).toEqual([score, true]);
    terminal.wait(4);
    expect(terminal.look()).toMatch(new RegExp(`LAST ${score} +BEST ${score}[^]*PARLOUR INVADERS`));

    terminal.press("space");
    terminal.wait(1);
    expect([playing.lastGame.status.score, terminal.look()]).toEqual([score, expect.stringContaining("READY")]);
    terminal.wait(3);
    expect(playing.lastGame.over).toBe(false);
  });
});

describe("Watching", () => {
  it("jumps, changes speed and steps", () => {
    const [game, bot] = [new Game(), createBot("random")];
    while (game.frame < 1000) game.update(bot(game));
    const terminal = driver(new Watching(GAME, new Playback(game.toReplay())));
    for (const key of ["left", "right", "+"]) terminal.press(key);
    terminal.wait(1);
    terminal.press(",");
    expect(terminal.look()).toContain(`FRAME ${298 + 119 - 1}`);
  });
});
