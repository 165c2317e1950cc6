import type { DateOrder } from "../../core/dates.ts";
import type { Problem } from "../../core/errors.ts";
import type { NamedColumns } from "../../core/sheet/headings.ts";
import type { NamedRows } from "../../core/sheet/rows.ts";
import type { Absence, Scores } from "../game-record.ts";
import type { RulesOption } from "../scoring/rules.ts";
import type { ScorePlan, ScoreRole } from "./plan/plan.ts";

/** All that a score file holds. A bad row is a problem, and costs no other row. */
export interface ScoreFile extends Scores {
  readonly absences: readonly Absence[];
  readonly problems: readonly Problem[];
  readonly warnings: readonly Problem[];
}

/** What `readScores` gives: the file's scores, and how it was read. */
export interface PlannedScoreFile extends ScoreFile {
  readonly plan: ScorePlan;
}

/** How to read a score file. `rules` is for games that do not name their own. */
export interface ReadScoresOptions extends RulesOption, NamedRows {
  /** The file's name, for problems and records to cite. */
  readonly file?: string | undefined;
  /** Columns that are not found unaided: a heading or a number from 1, or for a run a list such as `3-5` or `A,B,C`. */
  readonly columns?: NamedColumns<ScoreRole> | undefined;
  readonly dateOrder?: DateOrder | undefined;
  /** The one tab of a workbook to read. The default is every visible tab that holds scores. */
  readonly sheet?: string | undefined;
  /** What a total of 0 is. By default, a row of zeros was not bowled, and a zero among scores was. Both get a warning. */
  readonly zeros?: "absent" | "games" | undefined;
  /** Takes the name of the file, or of the tab, for the bowler of games that name none. */
  readonly bowlerFromName?: boolean | undefined;
  /** Reads by this plan, and makes none. `columns` and `dateOrder` still override it. */
  readonly plan?: ScorePlan | undefined;
  /** Called every few thousand games. */
  readonly onProgress?: ((games: number) => void) | undefined;
}
