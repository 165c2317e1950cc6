import { countsOf } from "../identify/census/census.ts";
import { finish, Lab, type Work } from "../identify/lab.ts";
import { isShifted, repeaterIn } from "../identify/objects/frame.ts";
import { nextFrame } from "../identify/objects/step.ts";
import { Pattern } from "../pattern.ts";
import type { Rule } from "../rules/rule.ts";
import { frameOfShape, type Shape } from "./field.ts";

/** Past either limit all that is known is forgotten, which keeps a long search's memory flat. */
const MOST_CHARACTERS = 1_000_000;
const MOST_PHASES = 50_000;
const MEGABYTES = 64;

/** The objects in each group of ash. `identify`'s own code studies a shape the first time that it turns up. */
export class ShapeNames {
  readonly #rule: Rule;
  readonly #known = new Map<Shape, readonly string[]>();
  readonly #codes = new Map<string, string>();
  #lab: Lab;
  #characters = 0;

  constructor(rule: Rule) {
    this.#rule = rule;
    this.#lab = this.#newLab();
  }

  /** A code for each object of a shape that is known to repeat within `period` generations. */
  codesOf(shape: Shape, period: number): readonly string[] {
    const known = this.#known.get(shape);
    if (known) return known;
    if (this.#characters > MOST_CHARACTERS || this.#codes.size > MOST_PHASES) {
      this.#known.clear();
      this.#codes.clear();
      [this.#lab, this.#characters] = [this.#newLab(), 0];
    }
    const codes = finish(this.#study(shape, period));
    this.#known.set(shape, codes);
    this.#characters += shape.length + codes.join().length;
    return codes;
  }

  #newLab(): Lab {
    const empty = Pattern.empty(this.#rule);
    const lab = new Lab(empty, MEGABYTES);
    lab.load(empty, "tiles");
    return lab;
  }

  *#study(shape: Shape, period: number): Work<string[]> {
    const first = frameOfShape(shape);
    const frames = [first];
    for (let time = 0, frame = first; time < period; time++) {
      frame = yield* nextFrame(this.#lab, frame, time, this.#rule);
      frames.push(frame);
      const [dx, dy] = [(frame[0]?.x ?? 0) - (first[0]?.x ?? 0), (frame[0]?.y ?? 0) - (first[0]?.y ?? 0)];
      const group = isShifted(first, frame, dx, dy) && repeaterIn(frames, this.#rule);
      const counts = group && (yield* countsOf(this.#lab, [group], this.#rule, this.#codes));
      if (counts) return [...counts].flatMap(([apgcode, count]) => Array<string>(count).fill(apgcode));
    }
    throw new Error("The soup kernel gave a shape that does not repeat");
  }
}
