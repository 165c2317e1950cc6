import type { Sprite, Surface } from "./sprite.ts";
import type { Persistent } from "./tape.ts";

/**
 * Anything that takes part in a game, seen or unseen. Each frame, every Flyer gets `update`, then every Flyer gets
 * `interact`, then `lateUpdate`. It leaves out the messages that mean nothing to it. `World` is whatever its game
 * lets it see.
 */
export interface Flyer<World> extends Persistent {
  /** Takes its place for a new round. */
  reset?(world: World): void;
  update?(world: World): void;
  /** Looks at where the others have moved to. */
  interact?(world: World): void;
  lateUpdate?(world: World): void;
  /** Whether a sprite at (x, y) would land on a lit pixel of this Flyer. Without it, a Flyer is not solid. */
  touches?(sprite: Sprite, x: number, y: number): boolean;
  /** Changes nothing: a game that nobody watches plays the same. */
  draw?(surface: Surface, world: World): void;
}
