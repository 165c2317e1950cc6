import { describe, expect, it } from "vitest";
import { Game } from "../../invaders/index.ts";
import { pictureOf, Tint, tintAt } from "./picture.ts";

describe("the picture", () => {
  it("is tinted by place: red for the saucer, green for the shields, the cannon and the spares", () => {
    const column = (x) => [31, 32, 61, 62, 183, 184, 239, 240].map((y) => "-GWR"[tintAt(x, y)]).join("");
    expect([column(15), column(16), column(133), column(134)]).toEqual([
      "WRRWWGGW",
      "WRRWWGGG",
      "WRRWWGGG",
      "WRRWWGGW",
    ]);
  });

  it("scales each pixel to a square", () => {
    const { width, height, pixels } = pictureOf(new Game(), 3);
    expect([width, height]).toEqual([672, 768]);
    const rows = [716, 717, 719].map((y) => [...new Set(pixels.subarray(y * width, (y + 1) * width))]);
    expect(rows).toEqual([[Tint.DARK], [Tint.GREEN], [Tint.GREEN]]);
  });
});
