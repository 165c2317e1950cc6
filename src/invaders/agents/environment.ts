import { ArcadeBatch } from "../../arcade/agents/batch.ts";
import { ArcadeEnvironment } from "../../arcade/agents/environment.ts";
import type { EnvironmentOptions } from "../../arcade/agents/environment-options.ts";
import type { ObservationKind } from "../../arcade/agents/observations.ts";
import type { Training } from "../../arcade/agents/training.ts";
import type { Optional } from "../../arcade/options.ts";
import { WAIT_FRAMES } from "../flyers/cannon.ts";
import { SCREEN } from "../flyers/screen.ts";
import { type InvadersTypes, RULES } from "../game.ts";
import { drawPixels } from "../pixels.ts";
import { GRID_COLUMNS, GRID_ROWS, HIGHEST_GRID_CODE, writeGrid } from "./grid.ts";
import { STATE_LENGTH, writeState } from "./state-vector.ts";

const TRAINING: Training<InvadersTypes> = {
  rules: RULES,
  openingFrames: WAIT_FRAMES + 1,
  state: { length: STATE_LENGTH, low: -256, high: 32_767, write: writeState },
  grid: { rows: GRID_ROWS, columns: GRID_COLUMNS, high: HIGHEST_GRID_CODE, write: writeGrid },
  pixels: { rows: SCREEN.height, columns: SCREEN.width, high: 255, write: drawPixels },
};

/** Invaders for an agent, in the manner of Gymnasium. */
export class Environment<Kind extends ObservationKind = "state"> extends ArcadeEnvironment<InvadersTypes, Kind> {
  constructor(options: Optional<EnvironmentOptions<Kind>> = {}) {
    super(TRAINING, options);
  }
}

/** Many environments that step in one call. A game that has ended starts again on its next step, as in Gymnasium. */
export class Batch<Kind extends ObservationKind = "state"> extends ArcadeBatch<InvadersTypes, Kind> {
  constructor(size: number, options: Optional<EnvironmentOptions<Kind>> = {}) {
    super(TRAINING, size, options);
  }
}
