import { describe, expect, it } from "vitest";
import { Stage } from "./stage.ts";
import { Tape } from "./tape.ts";

describe("Stage", () => {
  it("sends each message to every Flyer before the next message starts", () => {
    const flyer = (name) => ({
      update: (log) => log.push(`update ${name}`),
      interact: (log) => log.push(`interact ${name}`),
      lateUpdate: (log) => log.push(`late ${name}`),
    });
    const log = [];
    new Stage(log, [flyer("a"), {}, flyer("b")]).advance();
    expect(log).toEqual(["update a", "update b", "interact a", "interact b", "late a", "late b"]);
  });

  it("asks each solid Flyer once for each mover, and never pairs the rest", () => {
    let questions = 0;
    const rocks = Array.from({ length: 500 }, () => ({ touches: () => ++questions < 0 }));
    const mover = { touches: () => true, update: () => stage.strike(mover, "dot", 0, 0) };
    const stage = new Stage({}, [mover, ...rocks]);
    stage.advance();
    expect(questions).toBe(500);
  });

  it("tells the first Flyer in the way what hit it, and tells the striker whom it hit", () => {
    const target = (name, isInTheWay) => ({ touches: () => isInTheWay, hitBy: (body, log) => log.push([name, body]) });
    const [log, cast] = [[], [target("clear", false), target("near", true), target("far", true)]];
    expect(new Stage(log, cast).strike({}, "shot", 0, 0)).toBe(cast[1]);
    expect(log).toEqual([["near", "shot"]]);
  });

  it("runs, draws, saves and restores a game that it knows nothing of", () => {
    const wall = (at) => ({ touches: (_, x) => x === at, persist() {} });
    const ball = {
      x: 1,
      speed: 1,
      update() {
        if (stage.strike(this, "dot", this.x + this.speed, 0)) this.speed *= -1;
        this.x += this.speed;
      },
      draw(surface) {
        surface.draw("dot", this.x, 0);
      },
      persist(tape) {
        [this.x, this.speed] = [tape.int(this.x), tape.int(this.speed)];
      },
    };
    const stage = new Stage({}, [wall(0), ball, wall(4)]);
    const trace = (frames) => {
      const xs = [];
      for (let frame = 0; frame < frames; frame++) {
        stage.advance();
        stage.draw({ draw: (_, x) => xs.push(x) });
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
