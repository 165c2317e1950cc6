import { ParlourError } from "../../core/errors.ts";
import { type Integer, toCount } from "../arguments.ts";
import type { Bounds } from "../cells/bounds.ts";
import { type Offset3D, Point3D } from "./point-3d.ts";
import { parseRule3D, type Rule3D } from "./rule-3d.ts";
import { RuleSet } from "./rule-set.ts";
import { World } from "./world.ts";

/** A box of cells, with all six faces inside it. z runs from front to back. */
export interface Bounds3D extends Bounds {
  readonly front: bigint;
  readonly back: bigint;
}

interface Details {
  readonly rule: Rule3D;
  readonly size: number | undefined;
  readonly generation: bigint;
  readonly comments: readonly string[];
}

/** Live cells in three dimensions, with their rule and generation. It never changes. */
export class Pattern3D {
  /** The rule's canonical spelling. */
  readonly rule: string;
  /** The side of the cube, whose opposite faces join. Without one, space is endless. */
  readonly size: number | undefined;
  readonly generation: bigint;
  readonly comments: readonly string[];
  /** Plane by plane, in reading order. */
  readonly cells: readonly (readonly [x: number, y: number, z: number])[];
  readonly #details: Details;

  private constructor(cells: readonly Offset3D[], details: Details) {
    this.rule = details.rule.name;
    this.size = details.size;
    this.generation = details.generation;
    this.comments = details.comments;
    this.cells = cells.toSorted((a, b) => a[2] - b[2] || a[1] - b[1] || a[0] - b[0]);
    this.#details = details;
  }

  /** @internal */
  static of(cells: readonly Offset3D[], details: Details): Pattern3D {
    const { size } = details;
    const stray = size && cells.find((cell) => cell.some((value) => value < 0 || value >= size));
    if (stray) throw new ParlourError("off-grid", `The cell at ${stray.join(",")} is outside a grid of size ${size}.`);
    return new Pattern3D(cells, details);
  }

  get population(): bigint {
    return BigInt(this.cells.length);
  }

  get bounds(): Bounds3D | null {
    const [first] = this.cells;
    if (!first) return null;
    const extreme = (axis: 0 | 1 | 2, choose: (a: number, b: number) => number): bigint =>
      BigInt(this.cells.reduce((best, cell) => choose(best, cell[axis]), first[axis]));
    return {
      left: extreme(0, Math.min),
      top: extreme(1, Math.min),
      front: extreme(2, Math.min),
      right: extreme(0, Math.max),
      bottom: extreme(1, Math.max),
      back: extreme(2, Math.max),
    };
  }

  withRule(rule: string): Pattern3D {
    return new Pattern3D(this.cells, { ...this.#details, rule: parseRule3D(rule) });
  }

  /** The pattern some generations later, run on `World`. */
  after(generations: Integer): Pattern3D {
    const count = toCount("The number of generations", generations);
    const { rule, size = 0 } = this.#details;
    const lattice = { neighbours: rule.neighbours, size };
    const rules = RuleSet.lifeLike(rule);
    let world = World.empty(Point3D.on(lattice, 0, 0, 0));
    for (const cell of this.cells) world.place(Point3D.on(lattice, ...cell));
    for (let made = 0n; made < count && !world.isEmpty(); made++) world = world.after(1, rules);
    const cells: Offset3D[] = [];
    world.eachLiveCell(({ x, y, z }) => cells.push([x, y, z]));
    return new Pattern3D(cells, { ...this.#details, generation: this.generation + count });
  }
}
