/** A rock that is hit breaks into two of the next size. A small one leaves nothing. */
export type RockSize = "large" | "medium" | "small";
/** The large saucer fires at random, and the small one aims. */
export type SaucerSize = "large" | "small";

/** Something that happened in a frame, for a view to show or sound. Places are in field units. Players count from 1. */
export type GameEvent =
  | { readonly type: "shot" }
  | { readonly type: "saucer-shot" }
  /** Comes every `frames` for as long as the engine burns. */
  | { readonly type: "thrust"; readonly frames: number }
  | { readonly type: "hyperspace" }
  /** `points` is 0 if the saucer or its shot did it. */
  | {
      readonly type: "rock-hit";
      readonly size: RockSize;
      readonly points: number;
      readonly x: number;
      readonly y: number;
    }
  /** Comes every `frames` for as long as the saucer flies. */
  | { readonly type: "saucer"; readonly size: SaucerSize; readonly frames: number }
  /** `points` is 0 if it flew into a rock. */
  | { readonly type: "saucer-hit"; readonly size: SaucerSize; readonly points: number }
  | { readonly type: "ship-hit" }
  /** The notes are 0 and 1 in turn. Each lasts `frames`. */
  | { readonly type: "heartbeat"; readonly note: number; readonly frames: number }
  | { readonly type: "extra-life" }
  | { readonly type: "wave"; readonly wave: number }
  | { readonly type: "turn"; readonly player: number }
  | { readonly type: "game-over"; readonly player: number; readonly score: number };
