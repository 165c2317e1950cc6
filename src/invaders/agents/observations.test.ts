import { describe, expect, it } from "vitest";
import { createBot, drawPixels, Environment, STATE_BOUNDS, STATE_INDEX } from "../index.ts";
import { invadersIn, litIn, spritesIn } from "../testing/fields.ts";

/** Every tenth step of a good game, which has all that can be on the screen. */
function* moments(observation) {
  const environment = new Environment({ observation });
  const first = environment.reset(2).observation;
  const bot = createBot("hunter");
  for (let index = 0; index < 1000; index++) {
    const step = environment.step(bot(environment.game));
    if (index % 10 === 0) yield { ...step, first, game: environment.game, space: environment.observationSpace };
  }
}

describe("observations", () => {
  it.each(["state", "grid", "pixels", "image", "rgb"])(
    "of %s reuse one buffer, and stay inside their space",
    (kind) => {
      for (const { observation, first, space } of moments(kind)) {
        expect(observation === first && observation.length === space.shape.reduce((a, b) => a * b)).toBe(true);
        expect(observation.every((value) => value >= space.low && value <= space.high)).toBe(true);
      }
    },
  );

  it.each([
    ["hunter", { lives: 6 }],
    ["hunter", { practice: true, maxFrames: 40_000 }],
    ["random", { practice: true }],
  ])("of state keep within each field's bounds when %s plays with %j", (name, options) => {
    const [environment, bot, { low, high }] = [
      new Environment({ ...options, frameSkip: 1 }),
      createBot(name),
      STATE_BOUNDS,
    ];
    let strays = 0;
    for (
      let step = environment.reset(1);
      !step.terminated && !step.truncated;
      step = environment.step(bot(environment.game))
    ) {
      if (step.observation.some((value, index) => !(value >= low[index] && value <= high[index]))) strays++;
    }
    expect([strays, low.length, high.length]).toEqual([0, 78, 78]);
  });

  it("of the image are the mean of the pixels in each of 84 x 84 boxes, and of rgb are the pixels three times", () => {
    const [{ observation: image, game, space }] = [...moments("image")].slice(-1);
    const [pixels, boxes] = [drawPixels(game), Array.from({ length: 84 * 84 }, () => [])];
    for (const [index, value] of pixels.entries()) {
      boxes[Math.floor((Math.floor(index / 224) / 256) * 84) * 84 + Math.floor(((index % 224) * 3) / 8)].push(value);
    }
    const means = boxes.map((box) => Math.floor(box.reduce((sum, value) => sum + value) / box.length));
    expect([String(image), space.shape]).toEqual([String(means), [84, 84, 1]]);
    const rgb = new Environment({ observation: "rgb" });
    expect(String(rgb.reset(1).observation)).toBe(
      String([...drawPixels(rgb.game)].map((value) => [value, value, value])),
    );
  });

  it("of state say what the screen shows", () => {
    for (const { observation, game } of moments("state")) {
      const at = (name, length = 1) => [...observation.subarray(STATE_INDEX[name], STATE_INDEX[name] + length)];
      const xy = ([sprite]) => [sprite?.x ?? 0, sprite?.y ?? 0];
      const { rack, lives, wave } = game.status;
      expect([at("rackX", 2), at("alive", 3)]).toEqual([
        [rack.x, rack.y],
        [rack.alive, lives, wave],
      ]);
      expect(at("shotX", 2)).toEqual(xy(spritesIn(game, "player-shot")));
      expect(at("saucerX")[0]).toBe(xy(spritesIn(game, "saucer"))[0]);
      expect(at("cannonX")[0]).toBe(xy(spritesIn(game.field.cannon, "cannon"))[0]);
      expect(at("alienShots", 6).filter(Boolean)).toEqual(spritesIn(game, "alien-shot").flatMap(({ x, y }) => [x, y]));
      expect(at("shields", 4)).toEqual(
        [32, 77, 122, 167].map((x) => litIn(game.field.terrain, x, 192, x + 21, 207).length),
      );
      if (game.field.clock > 55) expect(at("invaders", 55).filter(Boolean)).toHaveLength(invadersIn(game).length);
    }
  });

  it("of the grid mark each tile with the highest code that has a lit pixel in it", () => {
    const layers = [
      ["terrain"],
      ["moth", "walker", "watcher"],
      ["saucer"],
      ["cannon"],
      ["player-shot"],
      ["alien-shot"],
    ];
    const seen = new Set();
    for (const { observation, game } of moments("grid")) {
      const expected = new Uint8Array(32 * 28);
      for (const [layer, names] of layers.entries()) {
        const only = (surface) => ({
          write() {},
          draw: (sprite, x, y) => names.includes(sprite.name) && surface.draw(sprite, x, y),
        });
        const pixels = drawPixels({ draw: (surface) => game.draw(only(surface)) }).subarray(0, 240 * 224);
        for (let at = pixels.indexOf(255); at >= 0; at = pixels.indexOf(255, at + 1)) {
          expected[Math.floor(at / 224 / 8) * 28 + Math.floor((at % 224) / 8)] = layer + 1;
        }
      }
      expect(String(observation)).toBe(String(expected));
      for (const code of observation) seen.add(code);
    }
    expect(seen.size).toBe(7);
  });
});
