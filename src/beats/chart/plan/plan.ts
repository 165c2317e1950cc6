import * as v from "valibot";
import { type ColumnPlan, checkedPlan, optionalText, type Plan, type TablePlan } from "../../../core/sheet/plan.ts";
import { SCALES, type Scale } from "../chart.ts";

/** What a column can hold. A grid has `names` and a run of `results`; the other roles are a list's. */
export const CHART_ROLES = [
  ...["move", "opponent", "winner", "loser", "result", "wins", "losses", "draws", "games", "score", "opponentScore"],
  ...["player", "opponentPlayer", "names", "results", "unused"],
] as const;

/** One of `CHART_ROLES`. */
export type ChartRole = (typeof CHART_ROLES)[number];

const LAYOUTS = ["grid", "list", "nfg", "rules", "hidden", "skipped"] as const;
const OUTCOMES = ["win", "loss", "draw"] as const;

/** How a match ended for its first side. */
export type Outcome = (typeof OUTCOMES)[number];

/** What one column of a chart or a log holds. */
export interface ChartColumn extends ColumnPlan<ChartRole> {
  /** In a grid, the move that the column's results are against. The default is its heading. */
  readonly move?: string | undefined;
  /** What each code in the column, in lower case, means for the move in the `move` column. */
  readonly outcomes?: Readonly<Record<string, Outcome>> | undefined;
}

/** How one table of a chart or a log is read. */
export interface ChartTable extends TablePlan {
  readonly layout: (typeof LAYOUTS)[number];
  readonly columns: readonly ChartColumn[];
  readonly scale?: Scale | undefined;
}

/** Every guess about a chart or a log. The readers follow one, whether `planRelation` made it or a person did. */
export type ChartPlan = Plan<ChartTable>;

export function checkedChartPlan(plan: unknown): ChartPlan {
  return checkedPlan(plan, {
    table: { layout: v.picklist(LAYOUTS), scale: v.optional(v.picklist(SCALES)) },
    column: {
      role: v.picklist(CHART_ROLES),
      move: optionalText,
      outcomes: v.optional(v.record(v.string(), v.picklist(OUTCOMES))),
    },
    row: {},
  });
}

/** Where the first column of each role stands, from 0. */
export function placesOf(columns: readonly ChartColumn[]): Partial<Record<ChartRole, number>> {
  return Object.fromEntries(columns.toReversed().map(({ role, column }) => [role, column - 1]));
}
