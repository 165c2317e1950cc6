// What every layout is turned into: the cells of one game or one night, still as they were written.
import type { Problem } from "../../../core/errors.ts";
import type { Absence, RecordDetails } from "../../game-record.ts";
import type { BallCell } from "../check/grid.ts";

export interface RawDetails extends RecordDetails {
  readonly extra?: true | undefined;
  readonly rules?: string | undefined;
  readonly frameBowlers?: readonly string[] | undefined;
}

export type RawScore =
  /** A cell to each game: its total, its marks or a word. `series` is the sum that the sheet gives for them. */
  | { readonly form: "games"; readonly cells: readonly string[]; readonly series?: string }
  /** One game: in one cell, in a cell to each frame or to each ball, or in a line's words, which may end in its total. */
  | { readonly form: "game" | "marks" | "frames" | "balls" | "words"; readonly cells: readonly string[] }
  | { readonly form: "grid"; readonly cells: readonly BallCell[] }
  | { readonly form: "objects"; readonly cells: readonly unknown[] }
  | { readonly form: "absence"; readonly reason: Absence["reason"] };

export interface RawGame {
  readonly details: RawDetails;
  readonly score: RawScore;
  /** The scores that are written beside the balls. */
  readonly total?: string | undefined;
  readonly running?: readonly string[] | undefined;
  readonly problem?: undefined;
}

export type RawRecord = RawGame | { readonly problem: Problem };
