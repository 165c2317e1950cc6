import type { Persistent } from "./tape.ts";

/** Whatever a game is drawn on. A `Picture` is a sprite in one game, and an outline of lines in the other. */
export interface Canvas<Picture> {
  draw(picture: Picture, x: number, y: number): void;
  /** Text in capitals, with its top left corner at (x, y). */
  write(text: string, x: number, y: number): void;
}

/**
 * Anything that takes part in a game, seen or unseen. Each frame, every Flyer gets `update`, then every Flyer gets
 * `interact`, then `lateUpdate`. It leaves out the messages that mean nothing to it. `World` is whatever its game
 * lets it see, and a `Body` is what one Flyer strikes another with.
 */
export interface Flyer<World, Body, Picture = Body> extends Persistent {
  /** Takes its place for a new round. */
  reset?(world: World): void;
  update?(world: World): void;
  /** Looks at where the others have moved to. */
  interact?(world: World): void;
  lateUpdate?(world: World): void;
  /** Whether a body at (x, y) would land on this Flyer. Without it, a Flyer is not solid. */
  touches?(body: Body, x: number, y: number): boolean;
  /** A body has landed on it, and what that means is for this Flyer to say. */
  hitBy?(body: Body, world: World): void;
  /** Changes nothing: a game that nobody watches plays the same. */
  draw?(canvas: Canvas<Picture>, world: World): void;
}
