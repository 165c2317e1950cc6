import type { Random } from "../../core/random.ts";
import type { Optional } from "../options.ts";
import type { GameTypes, Rules } from "../rules.ts";

/** The least and the most that each field of a state observation can be. */
export interface StateBounds {
  readonly low: readonly number[];
  readonly high: readonly number[];
}

/** A picture of a field in bytes, row by row. */
export interface Raster<Field> {
  readonly rows: number;
  readonly columns: number;
  readonly high: number;
  write(field: Field, bytes: Uint8Array): void;
}

/**
 * What a game adds to its rules, for agents to play it.
 * @internal
 */
export interface Training<T extends GameTypes> {
  readonly rules: Rules<T>;
  /** The frames that pass before any action counts. */
  readonly openingFrames: number;
  /** The settings that are drawn afresh for each game. */
  drawSettings?(random: Random): Optional<T["settings"]>;
  /** `low` and `high` hold for all the fields at once. */
  readonly state: {
    readonly length: number;
    readonly low: number;
    readonly high: number;
    write(field: T["field"], state: Int16Array): void;
  };
  readonly grid: Raster<T["field"]>;
  readonly pixels: Raster<T["field"]>;
}

/** Bounds from runs of fields that share them. */
export function boundsOf(runs: readonly (readonly [count: number, low: number, high: number])[]): StateBounds {
  return {
    low: runs.flatMap(([count, low]) => Array<number>(count).fill(low)),
    high: runs.flatMap(([count, , high]) => Array<number>(count).fill(high)),
  };
}
