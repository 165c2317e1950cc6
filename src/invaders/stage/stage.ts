import type { Flyer } from "./flyer.ts";
import type { Sprite, Surface } from "./sprite.ts";
import type { Persistent, Tape } from "./tape.ts";

const MESSAGES_OF_A_FRAME = ["update", "interact", "lateUpdate"] as const;

interface Solid {
  readonly flyer: object;
  touches(sprite: Sprite, x: number, y: number): boolean;
}

/**
 * Sends a cast of Flyers their messages, in the order of the cast. It knows no game.
 * Flyers are never paired off: one that has moved, and cares, asks `isBlocked`.
 */
export class Stage<World> implements Persistent {
  readonly #cast: readonly Flyer<World>[];
  /** Looking a method up on a dozen kinds of Flyer costs more than running it, so each is looked up once. */
  readonly #deliveries: readonly ((world: World) => void)[];
  readonly #solids: readonly Solid[];

  constructor(cast: readonly Flyer<World>[]) {
    this.#cast = cast;
    this.#deliveries = MESSAGES_OF_A_FRAME.flatMap((name) => cast.flatMap((flyer) => flyer[name]?.bind(flyer) ?? []));
    this.#solids = cast.flatMap((flyer) => (flyer.touches ? { flyer, touches: flyer.touches.bind(flyer) } : []));
  }

  reset(world: World): void {
    for (const flyer of this.#cast) flyer.reset?.(world);
  }

  /** One frame. */
  advance(world: World): void {
    for (const deliver of this.#deliveries) deliver(world);
  }

  /** Whether a sprite at (x, y) lands on any Flyer but the one that asks. */
  isBlocked(asker: object, sprite: Sprite, x: number, y: number): boolean {
    for (const solid of this.#solids) {
      if (solid.flyer !== asker && solid.touches(sprite, x, y)) return true;
    }
    return false;
  }

  draw(surface: Surface, world: World): void {
    for (const flyer of this.#cast) flyer.draw?.(surface, world);
  }

  persist(tape: Tape): void {
    for (const flyer of this.#cast) flyer.persist(tape);
  }
}
