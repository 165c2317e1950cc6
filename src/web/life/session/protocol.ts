// What the worker tells the page.
import type { Problem } from "../../../core/errors.ts";
import type { Bounds, Rule } from "../../../life/index.ts";
import type { Window } from "../board/camera.ts";
import type { PasteMode } from "./draft.ts";
import type { Details } from "./edits.ts";
import type { Goal } from "./run.ts";
import type { Sample } from "./samples.ts";

/** What changes only when the user acts. */
export interface Status {
  readonly isEdited: boolean;
  /** Changes whenever the pattern does, other than by running. */
  readonly edition: number;
  readonly details: Details;
  readonly rule: Pick<Rule, "name" | "states" | "colours" | "background" | "grid">;
  readonly edge: Bounds | undefined;
  readonly firstGeneration: bigint;
  readonly goal: Goal | undefined;
  readonly selection: Bounds | undefined;
  /** Set while cells float. */
  readonly pasteMode: PasteMode | undefined;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

/** What changes with each generation. */
export interface Reading extends Sample {
  readonly bounds: Bounds | null;
  readonly background: 0 | 1;
  readonly samples: readonly Sample[];
}

/** A state for each block of a window. */
export interface Frame {
  readonly window: Window;
  readonly states: Uint8Array;
  readonly floatingStates: Uint8Array | undefined;
  readonly reading: Reading;
}

export interface Saving {
  readonly isPending: boolean;
  /** The id of the record that was last written. */
  readonly storedAs?: string;
  readonly problem?: Problem | undefined;
}

export type News =
  | { readonly kind: "status"; readonly status: Status }
  | { readonly kind: "advanced" }
  | { readonly kind: "saving"; readonly saving: Saving }
  | { readonly kind: "identifying"; readonly generation: bigint }
  | { readonly kind: "failed"; readonly problem: Problem };

/** Cells have arrived on the board. */
export interface Arrival {
  readonly bounds: Bounds | null;
  readonly warnings: readonly Problem[];
}
