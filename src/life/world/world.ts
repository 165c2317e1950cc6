import { limitError } from "../../core/errors.ts";
import { inRange } from "../arguments.ts";
import { WorldBuilder } from "./builder.ts";
import type { Coordinate } from "./coordinate.ts";
import type { RuleSet } from "./rule-set.ts";

export const MAX_WORLD_CELLS = 2_000_000;

interface Placed<Place> {
  readonly at: Place;
  readonly state: number;
}

/**
 * A sparse world of any shape, under any rules. Tell it, and it tells you: commands return the world, and cells come
 * through callbacks. A live cell is one that differs from the background, which is 0 until a rule changes it.
 */
export class World<Place extends Coordinate<Place>> {
  readonly #origin: Place;
  readonly #everywhere: readonly Place[] | undefined;
  readonly #cells = new Map<string | number, Placed<Place>>();
  #background = 0;

  private constructor(origin: Place, everywhere?: readonly Place[]) {
    this.#origin = origin;
    this.#everywhere = everywhere;
  }

  /** A world with no live cells, in the space to which a coordinate belongs. */
  static empty<Place extends Coordinate<Place>>(origin: Place): World<Place> {
    return new World(origin);
  }

  /** A world with these cells in state 1. */
  static of<Place extends Coordinate<Place>>(first: Place, ...rest: readonly Place[]): World<Place> {
    return rest.reduce((world, at) => world.place(at), World.empty(first).place(first));
  }

  /**
   * A world that visits every one of its places, so that its background stays 0 whatever the rules.
   * @internal
   */
  static finite<Place extends Coordinate<Place>>(origin: Place, everywhere: readonly Place[]): World<Place> {
    return new World(origin, everywhere);
  }

  /** A new world: this one, some generations later. */
  after(generations: number, rules: RuleSet): World<Place> {
    inRange("The number of generations", generations, 0, Number.MAX_SAFE_INTEGER);
    let world = generations === 0 ? this.#copy() : this;
    for (let made = 0; made < generations; made++) {
      const next = new World(this.#origin, this.#everywhere);
      world.#describeTo(new WorldBuilder(rules, next));
      world = next;
    }
    return world;
  }

  /** Puts every cell in one state. */
  fill(background: number): this {
    this.#background = inRange("A state", background, 0, 255);
    this.#cells.clear();
    return this;
  }

  place(at: Place, state = 1): this {
    if (state === this.#background) this.#cells.delete(at.key);
    else this.#cells.set(at.key, { at, state: inRange("A state", state, 0, 255) });
    checkSize(this.#cells.size);
    return this;
  }

  eachLiveCell(visit: (at: Place, state: number) => void): this {
    for (const { at, state } of this.#cells.values()) visit(at, state);
    return this;
  }

  hasState(at: Place, state: number): boolean {
    return this.#stateAt(at) === state;
  }

  hasBackground(state: number): boolean {
    return this.#background === state;
  }

  isEmpty(): boolean {
    return this.#cells.size === 0;
  }

  #describeTo(builder: WorldBuilder<Place>): void {
    if (!this.#everywhere)
      builder.considerBackground(this.#background, this.#around(this.#origin).fill(this.#background));
    for (const at of this.#everywhere ?? this.#liveCellsAndFringe()) {
      builder.consider(at, this.#stateAt(at), this.#around(at));
    }
  }

  #liveCellsAndFringe(): Iterable<Place> {
    const places = new Map<string | number, Place>();
    const include = (at: Place | undefined): void => {
      if (at) checkSize(places.set(at.key, at).size);
    };
    this.eachLiveCell((at) => include(at.eachNeighbour(include)));
    return places.values();
  }

  #around(at: Place): number[] {
    const states: number[] = [];
    at.eachNeighbour((neighbour) => states.push(neighbour ? this.#stateAt(neighbour) : this.#background));
    return states;
  }

  #stateAt(at: Place): number {
    return this.#cells.get(at.key)?.state ?? this.#background;
  }

  #copy(): World<Place> {
    const copy = new World(this.#origin, this.#everywhere).fill(this.#background);
    this.eachLiveCell((at, state) => copy.place(at, state));
    return copy;
  }
}

export function checkSize(cells: number): void {
  if (cells > MAX_WORLD_CELLS) throw limitError("The general world", MAX_WORLD_CELLS, "live and neighbouring cells");
}
