import type { Flyer as AnyFlyer } from "../../arcade/flyer.ts";
import type { Outline } from "../art/outline.ts";
import type { Space } from "./space.ts";

/** What a Flyer learns of the one that strikes it. */
export interface Striker {
  readonly kind: "ship" | "ship-shot" | "saucer" | "saucer-shot";
  /** Added to the target's own reach. */
  readonly reach: number;
}

export type Flyer = AnyFlyer<Space, Striker, Outline>;

/** How long a rock or a saucer takes to burst. */
export const BURST_FRAMES = 38;
