// Sorts the rows of a table, whatever its layout, into data and the rest.
import type { Problem } from "../errors.ts";
import { foldName, quote } from "../text.ts";
import type { Row } from "./model.ts";
import type { RowLeftOut, TablePlan } from "./plan.ts";
import { namesSummary, Summaries, type SummaryRules } from "./summaries.ts";

/** Rows that the caller settles by their names. */
export interface NamedRows {
  /** Names whose rows are data, however much they look like totals. A league gives its roster. */
  readonly take?: readonly string[] | undefined;
  /** Names whose rows are left out. */
  readonly skip?: readonly string[] | undefined;
}

/** What a layout knows about its rows. */
export interface RowRules extends SummaryRules {
  readonly header: Row | undefined;
  /** The row's name, or else the words that it starts with. */
  labelOf(cells: readonly string[]): string;
  /** Whether it is data beyond doubt. */
  isData?(cells: readonly string[]): boolean;
  /** Why a row is not data, if the layout itself can tell. */
  asideOf(row: Row): RowLeftOut["reason"] | undefined;
  /** Called in order for the data, and for titles among it. */
  onRow?(row: Row, isData: boolean): void;
}

const MOST_DOUBTS = 100;
const [FIRST_ROWS, MOST_SHOWN, MOST_COLUMNS_SHOWN] = [10, 30, 100];
const LONGEST_LABEL = 200;
const UNIT =
  /^[([]?(?:|units?|pins?|points|pts|scratch|score|count|marks|number|integer|text|string|name|date|no\.?|[#%]|0 ?[-–] ?[34][05]0|[dmy]{1,4}(?:[./-][dmy]{1,4}){2})[)\]]?$|^[([][^\d]{2,30}[)\]]$/i;
const TWO_FIGURES = /(?:^|[,;|\t])\s*\d{2,3}\s*[,;|\t]\s*\d{2,3}(?:$|[,;|\t])/;

export function classifyRows(
  rows: Iterable<Row>,
  rules: RowRules,
  named: NamedRows,
): Pick<TablePlan, "rows" | "leftOut" | "doubts" | "sample"> {
  const { header, figureColumns, figureOf } = rules;
  const leftOut: RowLeftOut[] = [];
  const doubts: Problem[] = [];
  const sample: Row[] = [];
  const summaries = new Summaries(rules);
  const figuresIn = (cells: readonly string[]): number =>
    figureColumns.filter((at) => figureOf(cells[at] ?? "") > 0).length;
  const choices = new Map(
    (["take", "skip"] as const).flatMap((how) => (named[how] ?? []).map((name) => [foldName(name), how])),
  );
  let [count, sawData] = [0, false];
  for (const row of rows) {
    const { line, cells } = row;
    count++;
    const name = rules.labelOf(cells);
    const isShown = count <= FIRST_ROWS || (sample.length < MOST_SHOWN && namesSummary(name));
    if (isShown) sample.push({ line, cells: cells.slice(0, MOST_COLUMNS_SHOWN) });
    if (row.problem || line === header?.line) continue;
    const choice = choices.size > 0 ? choices.get(foldName(name)) : undefined;
    const isData = choice ? choice === "take" : (rules.isData?.(cells) ?? false);
    const unnamed = isData ? undefined : asideOf(row, rules, sawData);
    const aside = header && line < header.line ? "title" : choice === "skip" ? "chosen" : unnamed;
    if (!aside && !summaries.isSummary(row, name, isData)) {
      sawData = true;
      rules.onRow?.(row, true);
      continue;
    }
    const label = aside ? cells.filter(Boolean).join(" ").slice(0, LONGEST_LABEL) : name;
    leftOut.push({ line, reason: aside ?? "summary", label });
    if (aside !== "title" && aside !== "repeat") continue;
    summaries.endGroup();
    if (aside === "title" && line > (header?.line ?? 0)) rules.onRow?.(row, false);
    const looksLikeData = cells.length === header?.cells.length && figuresIn(cells) === figureColumns.length;
    if (aside === "title" && (looksLikeData || TWO_FIGURES.test(cells[0] ?? "")) && doubts.length < MOST_DOUBTS) {
      doubts.push({ code: "row-ignored", message: `${quote(label)} has figures, but is taken for a title.`, line });
    }
  }
  const all = [...doubts, ...summaries.doubts(MOST_DOUBTS)];
  return { rows: count, sample, leftOut, doubts: all.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)) };
}

function asideOf(row: Row, rules: RowRules, sawData: boolean): RowLeftOut["reason"] | undefined {
  const { cells } = row;
  const headings = rules.header?.cells ?? [];
  const repeats = (at: number): boolean => cells[at]?.toLowerCase() === headings[at]?.toLowerCase();
  if (/^#+\s/.test(cells[0] ?? "")) return cells.length === 1 ? "title" : "comment";
  if (cells.length === headings.length && cells.every((_, at) => repeats(at))) return "repeat";
  return !sawData && rules.header && cells.every((cell) => UNIT.test(cell)) ? "units" : rules.asideOf(row);
}
