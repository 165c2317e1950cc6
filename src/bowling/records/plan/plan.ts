import * as v from "valibot";
import type { DateOrder } from "../../../core/dates.ts";
import type { Problem } from "../../../core/errors.ts";
import type { Row, Sheet } from "../../../core/sheet/model.ts";
import {
  type ColumnPlan,
  checkedPlan,
  optionalText,
  type Plan,
  type RowLeftOut,
  type TablePlan,
} from "../../../core/sheet/plan.ts";
import type { Rules } from "../../scoring/rules.ts";

/** What a column of a score file can hold. The roles from `games` on come in runs, numbered by game, frame or ball. */
export const SCORE_ROLES = [
  ...["bowler", "firstName", "lastName", "team", "event", "date", "week", "game", "for", "rules", "type", "baker"],
  ...["league", "ball", "oilPattern", "centre", "practice"],
  ...["status", "absent", "id", "frame", "marks", "total", "running", "series", "handicap", "unused"],
  ...["games", "frames", "balls", "frameScores", "frameBowlers", "count", "leave", "split", "foul"],
] as const;

/** One of `SCORE_ROLES`. */
export type ScoreRole = (typeof SCORE_ROLES)[number];

const LAYOUTS = ["columns", "nights", "bowlers", "lines", "tree", "export", "lane-log", "hidden", "skipped"] as const;

/** One column of a score file, and what it holds. */
export interface ScoreColumn extends ColumnPlan<ScoreRole> {
  /** In a run: which game, frame or ball. The default is the one after the run's last. */
  readonly number?: number | undefined;
  /** Which ball of frame `number`. */
  readonly ball?: number | undefined;
  /** The night or the bowler that the column belongs to, if a row holds several. */
  readonly week?: number | undefined;
  readonly date?: string | undefined;
  readonly bowler?: string | undefined;
  /** A blank stands for the cell above it. */
  readonly fillDown?: boolean | undefined;
}

/** A title can give the week or the date of the rows below it. */
export interface ScoreRowLeftOut extends RowLeftOut {
  readonly week?: number | undefined;
  readonly date?: string | undefined;
}

/** How one file, or one tab of a workbook, is read. */
export interface ScoreTable extends TablePlan {
  readonly layout: (typeof LAYOUTS)[number];
  readonly columns: readonly ScoreColumn[];
  readonly leftOut: readonly ScoreRowLeftOut[];
  readonly dateOrder?: DateOrder | undefined;
  /** From the name of the file or the tab, for games that do not give their own. */
  readonly week?: number | undefined;
  readonly date?: string | undefined;
  readonly bowler?: string | undefined;
}

/** Every guess about a score file. `readScores` follows one, whether `planScores` made it or a person did. */
export type ScorePlan = Plan<ScoreTable>;

/** What a planner decides: the header, and the role of each column. */
export interface Draft {
  readonly layout: ScoreTable["layout"];
  readonly header: Row | undefined;
  readonly columns: readonly ScoreColumn[];
  readonly doubts?: readonly Problem[];
  readonly refusal?: Problem;
}

/** What a planner goes by. `header` and `columns` are as the headings alone suggest. */
export interface Evidence extends Pick<Draft, "header" | "columns"> {
  readonly sheet: Sheet;
  /** The first few thousand rows, and those of them that are below the header. */
  readonly top: readonly Row[];
  readonly body: readonly Row[];
  readonly isWhole: boolean;
  readonly rules: Rules;
}

/** Returns nothing unless the table is in its layout. */
export type Planner = (evidence: Evidence) => Draft | undefined;

export function checkedScorePlan(plan: unknown): ScorePlan {
  const count = v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(16_384)));
  const when = { week: count, date: optionalText };
  const whose = { ...when, bowler: optionalText };
  return checkedPlan(plan, {
    table: { layout: v.picklist(LAYOUTS), dateOrder: v.optional(v.picklist(["dmy", "mdy"])), ...whose },
    column: { role: v.picklist(SCORE_ROLES), number: count, ball: count, fillDown: v.optional(v.boolean()), ...whose },
    row: when,
  });
}

export function has(columns: readonly ScoreColumn[], ...roles: readonly ScoreRole[]): boolean {
  return columns.some(({ role }) => roles.includes(role));
}

/** The roles whose cells are a game's balls or scores. */
export const SCORES: readonly ScoreRole[] = [
  "games",
  "total",
  "marks",
  "running",
  "frames",
  "balls",
  "frameScores",
  "count",
  "leave",
];

export const NAMES: readonly ScoreRole[] = ["bowler", "firstName", "lastName"];

/** The roles that say where, and with what, a game was bowled. */
export const CONDITIONS = ["league", "ball", "oilPattern", "centre", "practice"] as const;
