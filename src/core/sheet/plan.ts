// A plan holds every guess about a file as plain data, so that it can be shown, saved, edited and passed back in.
import * as v from "valibot";
import { ParlourError, type Problem } from "../errors.ts";
import { quote } from "../text.ts";
import type { Row, Sheet } from "./model.ts";

const REASONS = ["title", "comment", "units", "repeat", "summary", "empty", "chosen"] as const;

/** How a file is read: a table for a text, or one for each tab of a workbook. */
export interface Plan<Table extends TablePlan = TablePlan> {
  readonly version: 1;
  readonly tables: readonly Table[];
}

/** How one table is read. */
export interface TablePlan {
  readonly file?: string | undefined;
  readonly tab?: string | undefined;
  /** The kind of table. `hidden` and `skipped` mark tabs that are not read. */
  readonly layout: string;
  readonly headerLine?: number | undefined;
  /** How many rows are not empty. It keeps a plan from being used on another file. */
  readonly rows?: number | undefined;
  readonly columns: readonly ColumnPlan[];
  readonly leftOut: readonly RowLeftOut[];
  /** For showing the plan: the first rows, and those that were or might be taken for summaries. Reading ignores it. */
  readonly sample?: readonly Row[] | undefined;
  /** Guesses that the evidence does not settle. Reading gives them as warnings. */
  readonly doubts: readonly Problem[];
  /** Why the table cannot be read until the plan is changed. */
  readonly refusal?: Problem | undefined;
}

/** What one column holds. */
export interface ColumnPlan<Role extends string = string> {
  /** Its place, from 1. */
  readonly column: number;
  readonly heading: string;
  readonly role: Role | "unused";
}

/** A row that is not read, and why. */
export interface RowLeftOut {
  readonly line: number;
  /** `repeat` is the header again, `empty` a row with no result, and `chosen` a row that the user left out. */
  readonly reason: (typeof REASONS)[number];
  readonly label?: string | undefined;
}

export const optionalText = v.optional(v.string());
export const optionalCount = v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(10_000_000)));
const place = v.pipe(v.number(), v.integer(), v.minValue(1));
const problem = v.looseObject({ code: v.string(), message: v.string() });

/** Checks a plan from outside. An engine adds its own fields to the table, the columns and the rows left out. */
export function checkedPlan<Table extends TablePlan>(
  plan: unknown,
  own: Readonly<Record<"table" | "column" | "row", v.ObjectEntries>>,
): Plan<Table> {
  const column = v.object({ column: place, heading: v.optional(v.string(), ""), ...own.column });
  const row = v.object({
    line: place,
    reason: v.optional(v.picklist(REASONS), "chosen"),
    label: optionalText,
    ...own.row,
  });
  const table = v.object({
    ...{ file: optionalText, tab: optionalText, headerLine: optionalCount, rows: optionalCount },
    ...{ columns: v.array(column), leftOut: v.optional(v.array(row), []) },
    ...{ doubts: v.optional(v.array(problem), []), refusal: v.optional(problem), ...own.table },
  });
  const { issues, output } = v.safeParse(v.object({ version: v.literal(1), tables: v.array(table) }), plan);
  if (!issues) return output as Plan<Table>;
  const where = v.getDotPath(issues[0]) ?? "its top";
  throw new ParlourError(
    "bad-plan",
    `The plan cannot be used: at ${where}, ${issues[0].received} is not ${issues[0].expected}.`,
  );
}

/** The part of a plan that is for one sheet. A plan of one file serves for that file under any name. */
export function tableFor<Table extends TablePlan>(
  { tables }: Plan<Table>,
  sheet: Sheet,
  file: string | undefined,
): Table {
  const isOfOneFile = tables.every((table) => table.file === tables[0]?.file);
  const table = tables.find((other) => other.tab === sheet.tab && (isOfOneFile || other.file === file));
  if (table) return table;
  throw wrongPlan(`It does not cover ${sheet.tab === undefined ? "it" : `the tab ${quote(sheet.tab)}`}`);
}

/** The rows below the header. Lines left out are in them too, as a title can bear on the rows below it. */
export function* plannedRows({ rows }: Sheet, { headerLine = -1, rows: expected, columns }: TablePlan): Generator<Row> {
  let count = 0;
  for (const row of rows) {
    count++;
    const moved =
      row.line === headerLine && columns.find(({ column, heading }) => heading !== (row.cells[column - 1] ?? ""));
    if (moved) throw wrongPlan(`Column ${moved.column} is not headed ${quote(moved.heading)}`);
    if (row.line > headerLine || row.problem) yield row;
  }
  if (count !== (expected ?? count)) throw wrongPlan(`It is for ${expected} rows, and here are ${count}`);
}

function wrongPlan(evidence: string): ParlourError {
  return new ParlourError("bad-plan", `The plan was made for another file. ${evidence}.`);
}
