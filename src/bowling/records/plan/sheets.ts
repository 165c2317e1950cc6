// Plans a sheet by asking each planner in turn. To add a layout, write a planner and list it here.
import { ParlourError, type Problem } from "../../../core/errors.ts";
import { findHeader, namedRoles } from "../../../core/sheet/headings.ts";
import { firstRows, type Row, type Sheet } from "../../../core/sheet/model.ts";
import { quote } from "../../../core/text.ts";
import { rulesNamed } from "../../scoring/rules.ts";
import type { ReadScoresOptions } from "../record.ts";
import { planBowlerColumns } from "./bowler-columns.ts";
import { doubtsOfUnused, planColumns, planGamesBySum, refuseSeasonTotals, withoutFalseConditions } from "./columns.ts";
import { cellsOf, holdsGames } from "./evidence.ts";
import { columnsOf, withNamed } from "./headings.ts";
import { planLines } from "./lines.ts";
import { planNights } from "./nights.ts";
import { CONDITIONS, type Evidence, has, type Planner, SCORE_ROLES, SCORES, type ScoreTable } from "./plan.ts";
import { planRows } from "./rows.ts";

const PLANNERS: readonly Planner[] = [planNights, refuseSeasonTotals, planBowlerColumns, planGamesBySum, planColumns];

const ROWS_OF_EVIDENCE = 2000;
const FIGURE = /^[\d/X-]+(?: |$)/;
const NOT_READ = { columns: [], leftOut: [], doubts: [] };

/** A table for each sheet. Of several tabs, those that are visible and hold scores are read. */
export function planSheets(sheets: readonly Sheet[], options: ReadScoresOptions): ScoreTable[] {
  const visible = sheets.filter(({ hidden }) => !hidden);
  const tables = new Map(visible.map((sheet) => [sheet, planTab(sheet, options, visible.length > 1)]));
  const wanted = [holdsTable, ({ layout }: ScoreTable) => layout === "lines"].map((test) =>
    visible.filter((sheet) => test(tables.get(sheet) ?? SKIPPED, sheet)),
  );
  const fullest = visible.toSorted((a, b) => (tables.get(b)?.rows ?? 0) - (tables.get(a)?.rows ?? 0)).slice(0, 1);
  const read = wanted[0]?.length
    ? wanted[0]
    : (wanted[1]?.filter((sheet) => holdsGames(firstRows(sheet, 20).map(({ cells }) => cells.at(-1) ?? ""))) ?? []);
  return sheets.map((sheet): ScoreTable => {
    const [{ tab }, table] = [sheet, tables.get(sheet)];
    if (table && (read.length > 0 ? read : fullest).includes(sheet)) return { tab, ...table };
    const hasFigures =
      table && firstRows(sheet, ROWS_OF_EVIDENCE).some(({ cells }) => cells.some((cell) => /^\d+$/.test(cell)));
    const message = `The tab ${quote(tab ?? "")} has figures, but is not read, as no games are found in it.`;
    const remedies = [{ option: "sheet", values: [tab ?? ""], when: "to see why" }];
    return {
      tab,
      ...SKIPPED,
      ...(!table && { layout: "hidden" }),
      doubts: hasFigures ? [{ code: "sheets-skipped", message, remedies }] : [],
    };
  });
}

const SKIPPED: ScoreTable = { layout: "skipped", ...NOT_READ };

/** Standings and averages have a Total too, but its figures are not games. */
function holdsTable({ layout, columns, refusal, headerLine = 0 }: ScoreTable, sheet: Sheet): boolean {
  if (layout === "lines" || refusal || !has(columns, ...SCORES)) return false;
  const body = firstRows(sheet, ROWS_OF_EVIDENCE).filter(({ line }) => line > headerLine);
  const isTotal = columns.every(({ role }) => role === "total" || !SCORES.includes(role));
  return (
    !isTotal || holdsGames(columns.filter(({ role }) => role === "total").flatMap((column) => cellsOf(column, body)))
  );
}

/** Among several tabs, one that lacks a column which the caller named is not the one that was meant. */
function planTab(sheet: Sheet, options: ReadScoresOptions, isOneOfMany: boolean): ScoreTable {
  try {
    return planSheet(sheet, options);
  } catch (error) {
    if (!isOneOfMany || !(error instanceof ParlourError) || error.code !== "missing-column") throw error;
    return { layout: "columns", ...NOT_READ, refusal: error.toProblem() };
  }
}

function planSheet(sheet: Sheet, options: ReadScoresOptions): ScoreTable {
  const named = options.columns ?? {};
  const top = firstRows(sheet, ROWS_OF_EVIDENCE);
  const width = sheet.format === "spaces" ? 1 : Math.max(...top.slice(0, 30).map(({ cells }) => cells.length));
  const words = top
    .slice(
      0,
      Math.max(
        0,
        top.findIndex(({ cells }) => cells.some((cell) => FIGURE.test(cell))),
      ),
    )
    .at(-1);
  const known = findHeader(top, named, (row) => headerMerit(row, width));
  const header =
    known ?? (Object.keys(named).length > 0 || (width > 1 && words?.cells.length === width) ? words : undefined);
  const below = (row: Row | undefined): Row[] => top.filter(({ line }) => line > (row?.line ?? 0));
  const columns = withNamed(withoutFalseConditions(columnsOf(header?.cells ?? []), below(header)), named);
  const isWhole = top.length < ROWS_OF_EVIDENCE;
  const evidence: Evidence = {
    sheet,
    top,
    header,
    columns,
    body: below(header),
    isWhole,
    rules: rulesNamed(options.rules),
  };

  const namesScores = SCORES.some((role) => named[role]);
  for (const planner of namesScores
    ? [planColumns]
    : known || Object.keys(named).length > 0
      ? PLANNERS
      : [planNights, planGamesBySum]) {
    const found = planner(evidence);
    if (!found) continue;
    const draft = { ...found, columns: withNamed(found.columns, found.layout === "bowlers" ? {} : named) };
    const isUnnamed = (doubt: Problem): boolean =>
      !namedRoles(named, header?.cells ?? [], SCORE_ROLES).has((doubt.column ?? 0) - 1);
    const unused = namesScores ? [] : doubtsOfUnused(draft, below(draft.header)).filter(isUnnamed);
    const rows = planRows(draft, evidence, options);
    const doubts = [...(draft.doubts ?? []), ...unused, ...rows.doubts];
    return { layout: draft.layout, headerLine: draft.header?.line, ...rows, doubts, refusal: draft.refusal };
  }
  return planLines(evidence, options);
}

/** How many columns the row names. One likely word does not make a header: a title can be "League scores", and a bowler "G1". */
function headerMerit({ cells }: Row, width: number): number {
  const columns = columnsOf(cells);
  const unknown = columns.filter(({ role }) => role === "unused");
  const known = columns.length - unknown.length;
  if (unknown.length === 0)
    return cells.length >= Math.min(width, 2) && (known > 2 || width > 1 || !has(columns, "event", ...CONDITIONS))
      ? known
      : 0;
  const fillsWidth = width > 1 && cells.length >= width;
  // A bowler's column may be headed X or 007.
  const figures = unknown.filter(
    ({ heading }) => FIGURE.test(heading) && !(fillsWidth && /^(?:X|0\d+)$/.test(heading)),
  );
  if (fillsWidth && known > 1 && has(columns, "bowler")) return known;
  return figures.length === 0 && known >= (fillsWidth ? 1 : 2) ? known : 0;
}
