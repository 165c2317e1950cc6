// Parlour 1.0 wrote games-v1.json. The artwork is changed throughout this file, since no replay may depend on it.
import { inflateSync } from "node:zlib";
import { describe, expect, it, vi } from "vitest";
import { drawPixels, formatReplay, Game, parseReplay, verifyReplay } from "../index.ts";
import { fixture } from "../testing/games.ts";
import { traceOf } from "../testing/trace.ts";

vi.mock("../font.ts", () => ({ LETTER_PITCH: 9, glyphOf: () => ({ rows: [1, 2, 4] }) }));
vi.mock("../flyers/scoreboard.ts", () => ({
  Scoreboard: class {
    draw = (surface) => surface.write("A", 0, 0);
    persist() {}
  },
}));

describe.each(JSON.parse(fixture("games-v1.json")))("a game of 1.0 that ends $ends", (stored) => {
  const { settings, inputs, checksum } = parseReplay(stored.replay);

  it("plays from its replay, even without the replay's version, and is written back as it was", () => {
    expect(verifyReplay({ settings, inputs, checksum })).toEqual(stored.status);
    expect(formatReplay(parseReplay(stored.replay))).toBe(stored.replay);
  });

  it("is refused with another checksum", () => {
    expect(() => verifyReplay({ settings, inputs, checksum: checksum + 1 })).toThrow("do not lead to");
  });

  it("goes on from its snapshot frame for frame", () => {
    const game = new Game().restore(inflateSync(Buffer.from(stored.deflatedSnapshot, "base64")));
    expect(traceOf(game, inputs.subarray(game.frame))).toBe(stored.traceFromSnapshot);
    expect(game.toReplay().inputs).toEqual(inputs);
  });
});

it("a replay in version 2 plays under other artwork too", () => {
  expect(drawPixels(new Game())[224 + 1]).toBe(255);
  expect(verifyReplay(parseReplay(String(fixture("hunter-v2.replay")))).frame).toBe(3000);
});
