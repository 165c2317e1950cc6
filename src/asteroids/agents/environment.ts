import { ArcadeBatch } from "../../arcade/agents/batch.ts";
import { ArcadeEnvironment } from "../../arcade/agents/environment.ts";
import type { EnvironmentOptions } from "../../arcade/agents/environment-options.ts";
import type { ObservationKind } from "../../arcade/agents/observations.ts";
import type { Training } from "../../arcade/agents/training.ts";
import type { Optional } from "../../arcade/options.ts";
import { type AsteroidsTypes, RULES } from "../game.ts";
import { drawPixels, PIXELS } from "../pixels.ts";
import { GRID } from "./grid.ts";
import { STATE_LENGTH, writeState } from "./state-vector.ts";

const TRAINING: Training<AsteroidsTypes> = {
  rules: RULES,
  openingFrames: 0,
  drawSettings: (random) => ({ seed: random.uint32() }),
  state: { length: STATE_LENGTH, low: -256, high: 32_767, write: writeState },
  grid: GRID,
  pixels: { rows: PIXELS.height, columns: PIXELS.width, high: 255, write: drawPixels },
};

/** Asteroids for an agent, in the manner of Gymnasium. */
export class Environment<Kind extends ObservationKind = "state"> extends ArcadeEnvironment<AsteroidsTypes, Kind> {
  constructor(options: Optional<EnvironmentOptions<Kind>> = {}) {
    super(TRAINING, options);
  }
}

/** Many environments that step in one call. A game that has ended starts again on its next step, as in Gymnasium. */
export class Batch<Kind extends ObservationKind = "state"> extends ArcadeBatch<AsteroidsTypes, Kind> {
  constructor(size: number, options: Optional<EnvironmentOptions<Kind>> = {}) {
    super(TRAINING, size, options);
  }
}
