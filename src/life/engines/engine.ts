/** The ways to run a pattern. They differ only in speed. */
export const ENGINE_NAMES = ["tiles", "hashlife", "streams"] as const;

/** "tiles" suits chaos, "hashlife" whatever repeats, and "streams" patterns that send ships past each other. */
export type EngineName = (typeof ENGINE_NAMES)[number];

/** An engine by name, or "auto", which changes engine as the pattern changes. */
export type EngineChoice = "auto" | EngineName;

/** Advances the cells of a `CellHolder`. Work is counted, not timed, in rough nanoseconds. */
export interface Engine {
  readonly name: EngineName;
  /** Makes up to so many generations, or perhaps none, within about the budget. Calling again loses no work. */
  advance(generations: bigint, budget: number): void;
}
