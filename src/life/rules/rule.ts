import type { Transition } from "./transition.ts";

/** A bounded grid. Its top-left cell is (-floor(width / 2), -floor(height / 2)); a side of 0 is endless. */
export interface Grid {
  readonly shape: "plane" | "torus" | "klein" | "cross-surface" | "sphere";
  readonly width: number;
  readonly height: number;
  /** The pair of edges that a Klein bottle joins with a twist: top and bottom are the horizontal ones. */
  readonly twist?: "horizontal" | "vertical";
  /** The shift along the top and bottom edges, as in `:T30+5,20`. */
  readonly shiftX: number;
  /** The shift along the left and right edges, as in `:T30,20+5`. */
  readonly shiftY: number;
}

/** A two-dimensional rule, as `parseRule` gives it. */
export interface Rule {
  /** The canonical spelling, with the grid's suffix. */
  readonly name: string;
  /** How many states a cell can have, from 2 to 256. */
  readonly states: number;
  readonly grid: Grid | undefined;
  /** What empty space does: under B0 it flashes, or is alive for good, and a pattern holds the cells that differ. */
  readonly background: "dead" | "alternating" | "alive";
  /** A colour for each state as 0xRRGGBB, where the rule gives its own. */
  readonly colours: readonly number[] | undefined;
  /** The text of the .rule file that it came from, if any, for a writer to embed. */
  readonly source?: string | undefined;
  /**
   * What happens to the stored cells on leaving an even and an odd generation. The two are one object unless the
   * background alternates.
   * @internal
   */
  readonly transitions: readonly [Transition, Transition];
}
