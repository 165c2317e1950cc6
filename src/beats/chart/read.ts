// sheet -> plan -> grid of cells -> chart. Only the plan guesses.
import { ParlourError } from "../../core/errors.ts";
import { decimalMarkOf } from "../../core/numbers.ts";
import { namedRoles } from "../../core/sheet/headings.ts";
import { firstRows, type Row, type Sheet } from "../../core/sheet/model.ts";
import { plannedRows, tableFor } from "../../core/sheet/plan.ts";
import { checkSize } from "../limits.ts";
import { type CellReader, cellReader, isInWords } from "./cell.ts";
import type { Chart, ReadChartOptions, Scale } from "./chart.ts";
import { chartOfGrid } from "./from-grid.ts";
import { type Grid, readGrid } from "./grid.ts";
import { eachResult, type ListGrid, readList, type Visitor } from "./list.ts";
import { isNfg, parseNfg } from "./nfg.ts";
import { CHART_ROLES, type ChartTable, checkedChartPlan, placesOf } from "./plan/plan.ts";
import { checkSides, LONGEST_SIDE, planSheet } from "./plan/sheet.ts";
import { chartWithoutRare } from "./rare.ts";
import { scaleOfPairs, scaleOfRoles } from "./scale.ts";
import { sheetOf } from "./sheets.ts";
import { squareOf } from "./square.ts";
import { Warnings } from "./warnings.ts";

/** A sheet's plan, and the reading of the sheet by it. */
export interface Reading {
  readonly table: ChartTable;
  chart(): Chart;
  /** Only for a list that counts games: hands over its results one by one, and returns the names. */
  readonly eachResult?: ((visit: Visitor) => string[]) | undefined;
}

/** A chart from CSV, TSV, Markdown, columns of numbers, a list of results, JSON lines or a Gambit `.nfg` file. */
export function parseChart(text: string, options: ReadChartOptions = {}): Chart {
  checkSize(text);
  return isNfg(text) ? parseNfg(text, options) : readingOf(sheetOf(text), options).chart();
}

export function readingOf(sheet: Sheet, options: ReadChartOptions): Reading {
  const top = firstRows(sheet, LONGEST_SIDE + 1);
  checkSides(top);
  const cells = ([] as string[]).concat(...top.map((row) => row.cells));
  const read = cellReader(decimalMarkOf(new Set(cells), sheet.format), isInWords(cells.slice(0, 5000)));
  const broken = top.find(({ problem }) => problem)?.problem;
  if (broken) throw new ParlourError(broken.code, broken.message, broken);
  const table = options.plan
    ? givenTable(sheet, options)
    : withScale(planSheet(sheet, top, read, options), sheet, read, options);
  const isLog = !isGrid(table) && isCounted(table);
  const chart = (): Chart => {
    const { grid, layout, warnings = [] } = extract(sheet, table, read, options);
    // A list of wins and losses is always on the `wins` scale, even if the caller named another.
    const scale = isLog ? "wins" : (options.scale ?? table.scale ?? (layout && scaleOfList(grid)));
    const whole = chartOfGrid(grid, { ...options, scale }, new Warnings([...table.doubts, ...warnings]));
    if (!layout) return chartWithoutRare(whole, options.minGames);
    // A list gives most pairs in one direction only, so it gets no warning for filling in the other.
    return { ...whole, layout, warnings: whole.warnings.filter(({ code }) => code !== "blank-filled") };
  };
  const each = (visit: Visitor): string[] => eachResult(takenRows(sheet, table), table, read, false, visit)[0];
  return { table: { tab: sheet.tab, ...table }, chart, eachResult: isLog ? each : undefined };
}

function givenTable(sheet: Sheet, { plan, columns: wanted = {}, scale }: ReadChartOptions): ChartTable {
  const table = tableFor(checkedChartPlan(plan), sheet, undefined);
  const named = namedRoles(
    wanted,
    table.columns.map(({ heading }) => heading),
    CHART_ROLES,
  );
  const columns = table.columns.map((one) => ({
    ...one,
    role: named.get(one.column - 1) ?? (one.role in wanted ? "unused" : one.role),
  }));
  return { ...table, columns, scale: scale ?? table.scale, refusal: named.size > 0 ? undefined : table.refusal };
}

function extract(
  sheet: Sheet,
  table: ChartTable,
  read: CellReader,
  options: ReadChartOptions,
): Partial<ListGrid> & { grid: Grid } {
  const rows = takenRows(sheet, table);
  return isGrid(table) ? { grid: readGrid([...rows], table, read) } : readList(rows, table, read, options);
}

function takenRows(sheet: Sheet, table: ChartTable): Generator<Row> {
  if (table.refusal) throw new ParlourError(table.refusal.code, table.refusal.message, table.refusal);
  const leftOut = new Set(table.leftOut.map(({ line }) => line));
  return (function* () {
    for (const row of plannedRows(sheet, table)) {
      if (row.problem) throw new ParlourError(row.problem.code, row.problem.message, row.problem);
      if (!leftOut.has(row.line)) yield row;
    }
  })();
}

/** The columns' roles say whether it is a grid or a list, so someone who edits them need not edit `layout` too. */
function isGrid({ layout, columns }: ChartTable): boolean {
  const { opponent, results } = placesOf(columns);
  return layout === "grid" ? opponent === undefined : results !== undefined;
}

function isCounted({ columns }: ChartTable): boolean {
  const { winner, loser, wins, score } = placesOf(columns);
  return (
    (winner ?? loser ?? wins ?? score) !== undefined ||
    columns.some(({ role, outcomes }) => role === "result" && outcomes)
  );
}

function scaleOfList({ cells }: Grid): Scale | undefined {
  return cells.some((row) => row.some(({ kind }) => kind === "score")) ? "wins" : undefined;
}

/** The scale shows only in the cells, so they are extracted on trial. A fault in them is left for the reading to report. */
function withScale(table: ChartTable, sheet: Sheet, read: CellReader, options: ReadChartOptions): ChartTable {
  if (table.layout === "list" && isCounted(table)) return { ...table, scale: "wins" };
  if (options.scale) return { ...table, scale: options.scale };
  try {
    const { grid, layout } = extract(sheet, table, read, options);
    const scale =
      (layout && scaleOfList(grid)) ??
      (options.roles ? scaleOfRoles(grid.cells) : scaleOfPairs(squareOf(grid, new Warnings()).cells));
    return { ...table, scale };
  } catch (error) {
    if (error instanceof ParlourError) return table;
    throw error;
  }
}
