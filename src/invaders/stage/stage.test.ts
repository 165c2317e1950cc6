import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { erase, overlaps, parseSprite, stamp } from "./sprite.ts";
import { Stage } from "./stage.ts";
import { Tape } from "./tape.ts";

const DOT = parseSprite("dot", "#");

describe("Stage", () => {
  it("sends each message to every Flyer before the next message starts", () => {
    const flyer = (name) => ({
      update: (log) => log.push(`update ${name}`),
      interact: (log) => log.push(`interact ${name}`),
      lateUpdate: (log) => log.push(`late ${name}`),
    });
    const log = [];
    new Stage([flyer("a"), {}, flyer("b")]).advance(log);
    expect(log).toEqual(["update a", "update b", "interact a", "interact b", "late a", "late b"]);
  });

  it("asks each solid Flyer once for each mover, and never pairs the rest", () => {
    let questions = 0;
    const rocks = Array.from({ length: 500 }, () => ({ touches: () => ++questions < 0 }));
    const mover = { touches: () => true, update: (stage) => stage.isBlocked(mover, DOT, 0, 0) };
    const stage = new Stage([mover, ...rocks]);
    stage.advance(stage);
    expect(questions).toBe(500);
  });

  it("runs, draws, saves and restores a game that is not Invaders", () => {
    const wall = (at) => ({ touches: (sprite, x, y) => overlaps(DOT, sprite, x - at, y), persist() {} });
    const ball = {
      x: 1,
      speed: 1,
      update(stage) {
        if (stage.isBlocked(this, DOT, this.x + this.speed, 0)) this.speed *= -1;
        this.x += this.speed;
      },
      draw(surface) {
        surface.draw(DOT, this.x, 0);
      },
      persist(tape) {
        [this.x, this.speed] = [tape.int(this.x), tape.int(this.speed)];
      },
    };
    const stage = new Stage([wall(0), ball, wall(4)]);
    const trace = (frames) => {
      const xs = [];
      for (let frame = 0; frame < frames; frame++) {
        stage.advance(stage);
        stage.draw({ draw: (_, x) => xs.push(x) }, stage);
      }
      return xs;
    };
    expect(trace(3)).toEqual([2, 3, 2]);
    const tape = Tape.recording();
    stage.persist(tape);
    expect(trace(2)).toEqual([1, 2]);
    stage.persist(Tape.playing(tape.passed));
    expect(trace(3)).toEqual([1, 2, 3]);
  });
});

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
