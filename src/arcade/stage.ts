import type { Canvas, Flyer } from "./flyer.ts";
import type { Persistent, Tape } from "./tape.ts";

const MESSAGES_OF_A_FRAME = ["update", "interact", "lateUpdate"] as const;

/**
 * Sends a cast of Flyers their messages, in the order of the cast. It knows no game.
 * Flyers are never paired off: one that has moved, and cares, calls `strike`.
 */
export class Stage<World, Body, Picture = Body> implements Persistent {
  readonly #cast: readonly Flyer<World, Body, Picture>[];
  readonly #world: World;
  /** Looking a method up on a dozen kinds of Flyer costs more than running it, so each is looked up once. */
  readonly #deliveries: readonly ((world: World) => void)[];
  readonly #solids: readonly {
    readonly flyer: Flyer<World, Body, Picture>;
    touches(body: Body, x: number, y: number): boolean;
  }[];

  constructor(world: World, cast: readonly Flyer<World, Body, Picture>[]) {
    this.#cast = cast;
    this.#world = world;
    this.#deliveries = MESSAGES_OF_A_FRAME.flatMap((name) => cast.flatMap((flyer) => flyer[name]?.bind(flyer) ?? []));
    this.#solids = cast.flatMap((flyer) => (flyer.touches ? { flyer, touches: flyer.touches.bind(flyer) } : []));
  }

  reset(): void {
    for (const flyer of this.#cast) flyer.reset?.(this.#world);
  }

  /** One frame. */
  advance(): void {
    const world = this.#world;
    for (const deliver of this.#deliveries) deliver(world);
  }

  /** Finds the first Flyer, other than the striker, that a body at (x, y) lands on. Tells it so, and returns it. */
  strike(striker: object, body: Body, x: number, y: number): Flyer<World, Body, Picture> | undefined {
    for (const { flyer, touches } of this.#solids) {
      if (flyer === striker || !touches(body, x, y)) continue;
      flyer.hitBy?.(body, this.#world);
      return flyer;
    }
    return undefined;
  }

  draw(canvas: Canvas<Picture>): void {
    for (const flyer of this.#cast) flyer.draw?.(canvas, this.#world);
  }

  persist(tape: Tape): void {
    for (const flyer of this.#cast) flyer.persist(tape);
  }
}
