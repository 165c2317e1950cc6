// What the worker tells the page.
import type { Problem } from "../../../core/errors.ts";
import type { Bounds, ParsedPattern, Rule } from "../../../life/index.ts";
import type { Blocks } from "../board/picture.ts";
import type { RuleFile, Work } from "../documents.ts";
import type { PasteMode } from "./draft.ts";
import type { Details } from "./edits.ts";
import type { Goal } from "./run.ts";
import type { Sample } from "./samples.ts";
import type { Step } from "./session.ts";

/** What changes only when the user acts. */
export interface Status {
  /** Changes whenever the pattern does, other than by running. */
  readonly edition: number;
  readonly details: Details;
  readonly rule: Pick<
    Rule,
    "name" | "states" | "colours" | "stateNames" | "background" | "grid" | "tiling" | "downParity"
  >;
  readonly edge: Bounds | undefined;
  readonly firstGeneration: bigint;
  readonly goal: Goal | undefined;
  readonly selection: Bounds | undefined;
  /** Set while cells float. */
  readonly pasteMode: PasteMode | undefined;
}

/** What changes with each generation. */
export interface Reading extends Sample {
  readonly bounds: Bounds | null;
  readonly background: 0 | 1;
  readonly samples: readonly Sample[];
}

export interface Frame extends Blocks {
  readonly reading: Reading;
}

export type StorageNews =
  | { readonly kind: "waiting" }
  | { readonly kind: "recorded"; readonly work: Work; readonly step: Step; readonly loads: number }
  | { readonly kind: "learnt"; readonly file: RuleFile };

export type News =
  | { readonly kind: "status"; readonly status: Status }
  | { readonly kind: "advanced" }
  | StorageNews
  | { readonly kind: "warning"; readonly problem: Problem }
  | { readonly kind: "identifying"; readonly generation: bigint }
  | { readonly kind: "failed"; readonly problem: Problem };

/** Cells have arrived on the board. */
export interface Arrival {
  readonly bounds: Bounds | null;
  readonly warnings: readonly Problem[];
  readonly zip?: ParsedPattern["zip"];
}
