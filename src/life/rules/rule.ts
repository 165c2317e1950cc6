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

/**
 * The shape of the cells. Among hexagons, each row lies half a cell left of the one above, so that (x + 1, y + 1)
 * touches (x, y). Triangles point down and up in turn.
 */
export type Tiling = "square" | "hexagonal" | "triangular";

/** A two-dimensional rule, as `parseRule` gives it. */
export interface Rule {
  /** The canonical spelling, with the grid's suffix. */
  readonly name: string;
  /** How many states a cell can have, from 2 to 256. */
  readonly states: number;
  readonly grid: Grid | undefined;
  readonly tiling: Tiling;
  /** The value of (x + y) mod 2 at which a triangle points down. As in Golly, it does so at (0, 0), or at the corner of a grid. */
  readonly downParity: 0 | 1;
  /** What empty space does: under B0 it flashes, or is alive for good, and a pattern holds the cells that differ. */
  readonly background: "dead" | "alternating" | "alive";
  /** A colour for each state as 0xRRGGBB, where the rule gives its own. */
  readonly colours: readonly number[] | undefined;
  /** What each state is called, where the rule says. */
  readonly stateNames?: readonly (string | undefined)[] | undefined;
  /** The text of the .rule file that it came from, if any, for a writer to embed. */
  readonly source?: string | undefined;
  /**
   * What happens to the stored cells on leaving an even and an odd generation. The two are one object unless the
   * rule or its background alternates.
   * @internal
   */
  readonly transitions: readonly [Transition, Transition];
}
