import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { erase, overlaps, parseSprite, stamp } from "./sprite.ts";

describe("sprites", () => {
  const spriteOf = (width) =>
    fc
      .array(fc.string({ unit: fc.constantFrom("#", ".", "."), minLength: width, maxLength: width }), { minLength: 1 })
      .map((lines) => parseSprite("any", lines.join("\n")));
  const pixelsOf = ({ rows }, dx = 0, dy = 0) =>
    [...rows].flatMap((row, y) =>
      [...Array(32).keys()].filter((x) => (row >>> x) & 1).map((x) => `${x + dx},${y + dy}`),
    );

  it("overlap, stamp and erase as sets of pixels do", () => {
    const agrees = (target, shape, dx, dy) => {
      const [own, other] = [pixelsOf(target), pixelsOf(shape, dx, dy)];
      expect(overlaps(target, shape, dx, dy)).toBe(own.some((pixel) => other.includes(pixel)));
      erase(target, shape, dx, dy);
      expect(pixelsOf(target)).toEqual(own.filter((pixel) => !other.includes(pixel)));
      stamp(target, shape, dx, dy);
      const within = pixelsOf({ rows: target.rows.map(() => -1) }).filter((pixel) => other.includes(pixel));
      expect(new Set(pixelsOf(target))).toEqual(new Set([...own, ...within]));
    };
    const shapes = fc.integer({ min: 1, max: 32 }).chain(spriteOf);
    const [dx, dy] = [fc.integer({ min: -40, max: 40 }), fc.integer({ min: -8, max: 8 })];
    fc.assert(fc.property(spriteOf(32), shapes, dx, dy, agrees), { seed: 1, numRuns: 200 });
  });
});
