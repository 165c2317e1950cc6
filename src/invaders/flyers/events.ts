/** Something that happened in a frame, for a view to show or sound. Players count from 1. */
export type GameEvent =
  | { readonly type: "shot" }
  | { readonly type: "kill"; readonly points: number; readonly x: number; readonly y: number }
  /** The notes go 0, 1, 2, 3 and round again. Each lasts `frames`. */
  | { readonly type: "march"; readonly note: number; readonly frames: number }
  /** Comes every `frames` for as long as the saucer flies. */
  | { readonly type: "saucer"; readonly frames: number }
  | { readonly type: "saucer-hit" }
  | { readonly type: "saucer-score"; readonly points: number }
  | { readonly type: "cannon-hit" }
  | { readonly type: "invasion" }
  | { readonly type: "extra-life" }
  | { readonly type: "wave"; readonly wave: number }
  | { readonly type: "turn"; readonly player: number }
  | { readonly type: "game-over"; readonly player: number; readonly score: number };
