import type { ButtonName, Scene } from "../../arcade/engine.ts";
import type { GameTypes } from "../../arcade/rules.ts";
import type { Machine } from "../../render/arcade/machine.ts";
import type { Cells } from "../terminal/cells.ts";

/** The cells that a field takes. The status line is just above them. */
export interface FieldBox {
  readonly column: number;
  readonly row: number;
  readonly columns: number;
  readonly rows: number;
}

/** How keys act. The numbers are frames, and matter only in a terminal that reports no releases. */
export interface Controls {
  readonly buttons: ReadonlyMap<string, ButtonName>;
  /** Keys that end a move to the left or right. */
  readonly stopKeys: readonly string[];
  /** How long a tap of left or right lasts, and one that comes soon after the same tap. */
  readonly tapFrames: number;
  readonly quickTapFrames: number;
  /** How long a tap of fire keeps trying to fire. */
  readonly fireFrames: number;
  /** How long left or right goes on once another key has silenced its repeats. */
  readonly coastFrames: number;
}

/** All that the commands need to know of one game. */
export interface TerminalGame<T extends GameTypes> extends Machine<T> {
  readonly lives: { readonly most: number; readonly help: string };
  readonly controls: Controls;
  /** The keys in a few words, with advice for a terminal that reports no releases, and in full for `--help`. */
  readonly keys: { readonly brief: string; readonly advice: string; readonly help: string };
  readonly smallest: { readonly columns: number; readonly rows: number };
  /** Draws on a terminal that is not too small. */
  drawField(cells: Cells, scene: Scene<T>): FieldBox;
  /** A heading and a value for the report. */
  describeField(status: T["status"]): [string, string];
  /** Those of its own settings that are not at their defaults. */
  describeSettings(settings: T["settings"]): (string | false)[];
}
