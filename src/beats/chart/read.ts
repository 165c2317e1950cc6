// sheet -> plan -> grid of cells -> chart. Only the plan guesses.
import { ParlourError } from "../../core/errors.ts";
import { decimalMarkOf } from "../../core/numbers.ts";
import { namedRoles } from "../../core/sheet/headings.ts";
import { firstRows, type Row, type Sheet } from "../../core/sheet/model.ts";
import { plannedRows, tableFor } from "../../core/sheet/plan.ts";
import { checkSize } from "../limits.ts";
import { similarNames } from "../names.ts";
import { type CellReader, cellReader, isInWords } from "./cell.ts";
import type { Chart, Layout, ReadChartOptions, Scale } from "./chart.ts";
import { chartOfGrid } from "./from-grid.ts";
import { type Grid, readGrid } from "./grid.ts";
import { readList } from "./list.ts";
import { isNfg, parseNfg } from "./nfg.ts";
import { CHART_ROLES, type ChartTable, checkedChartPlan, placesOf } from "./plan/plan.ts";
import { checkSides, LONGEST_SIDE, planSheet } from "./plan/sheet.ts";
import { scaleOfPairs, scaleOfRoles } from "./scale.ts";
import { sheetOf } from "./sheets.ts";
import { squareOf } from "./square.ts";
import { Warnings } from "./warnings.ts";

/** A sheet's plan, and the reading of the sheet by it. */
export interface Reading {
  readonly table: ChartTable;
  chart(): Chart;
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
  const chart = (): Chart => {
    const [grid, layout] = extract(sheet, table, read, options);
    // Counts are counts, whatever scale was asked for.
    const scale = layout && isCounted(table) ? "wins" : (options.scale ?? table.scale ?? (layout && scaleOfList(grid)));
    const whole = chartOfGrid(
      grid,
      { ...options, scale },
      new Warnings([...table.doubts, ...(layout ? similarNames(grid.rows) : [])]),
    );
    // A list gives most pairs once, so a missing mirror is no news.
    return layout
      ? { ...whole, layout, warnings: whole.warnings.filter(({ code }) => code !== "blank-filled") }
      : whole;
  };
  return { table: { tab: sheet.tab, ...table }, chart };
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
  { roles = false }: ReadChartOptions,
): [Grid, Layout?] {
  if (table.refusal) throw new ParlourError(table.refusal.code, table.refusal.message, table.refusal);
  const leftOut = new Set(table.leftOut.map(({ line }) => line));
  function* rows(): Generator<Row> {
    for (const row of plannedRows(sheet, table)) {
      if (row.problem) throw new ParlourError(row.problem.code, row.problem.message, row.problem);
      if (!leftOut.has(row.line)) yield row;
    }
  }
  const isGrid =
    table.layout === "grid"
      ? !table.columns.some(({ role }) => role === "opponent")
      : table.columns.some(({ role }) => role === "results");
  return isGrid ? [readGrid([...rows()], table, read)] : readList(rows(), table, read, roles);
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
    const [grid, layout] = extract(sheet, table, read, options);
    const scale =
      (layout && scaleOfList(grid)) ??
      (options.roles ? scaleOfRoles(grid.cells) : scaleOfPairs(squareOf(grid, new Warnings()).cells));
    return { ...table, scale };
  } catch (error) {
    if (error instanceof ParlourError) return table;
    throw error;
  }
}
