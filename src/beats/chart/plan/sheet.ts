// Plans a sheet as a list or else as a grid. To add a layout, write a planner and call it here.
import { limitError, ParlourError } from "../../../core/errors.ts";
import type { Row, Sheet } from "../../../core/sheet/model.ts";
import { LIMITS } from "../../limits.ts";
import { type CellReader, holdsValue } from "../cell.ts";
import type { ReadChartOptions } from "../chart.ts";
import { longRowsOfResults, planGrid } from "./grid.ts";
import { planList } from "./list.ts";
import type { ChartTable } from "./plan.ts";

/** Room for names, titles, totals and notes round the largest grid. */
export const LONGEST_SIDE = LIMITS.moves + 50;

/** A sheet that fits no layout gets a plan too, which says why and can be mended. */
export function planSheet(sheet: Sheet, top: readonly Row[], read: CellReader, options: ReadChartOptions): ChartTable {
  try {
    const isGrid = options.columns?.names ?? options.columns?.results;
    const list = isGrid ? undefined : planList(sheet, top, read, options);
    if (list) return list;
    refuseHeadlessList(top, read);
    if (top.length > LONGEST_SIDE) throw limitError("The chart", LIMITS.moves, "moves");
    return planGrid(top, read, options);
  } catch (error) {
    if (!(error instanceof ParlourError) || error.code === "limit-exceeded" || error.code === "unknown-column")
      throw error;
    const header = top.find(({ cells }) => cells.length > 1);
    const columns = (header?.cells ?? []).map((heading, at) => ({ column: at + 1, heading, role: "unused" as const }));
    return {
      layout: "list",
      headerLine: header?.line,
      columns,
      sample: top.slice(0, 10),
      leftOut: [],
      doubts: [],
      refusal: error.toProblem(),
    };
  }
}

/** Refuses a chart that is too large before any of its cells is read. */
export function checkSides(top: readonly Row[]): void {
  const excess = top.find(({ cells }) => cells.length > LONGEST_SIDE) ?? longRowsOfResults(top)[LIMITS.moves];
  const isFarTooWide = top.filter(({ cells }) => cells.length > LIMITS.moves + 5).length > LIMITS.moves;
  if (excess || isFarTooWide) throw limitError("The chart", LIMITS.moves, "moves", { line: excess?.line });
}

/** Rows such as `a,b,6,4` could hold wins and losses or wins and games, so they need a header. */
function refuseHeadlessList(rows: readonly Row[], read: CellReader): void {
  const isText = (cell: string | undefined): boolean => read(cell).kind === "text";
  const body = rows.filter(({ cells }) => cells.length > 1).slice(1);
  const hasResult = ({ cells }: Row): boolean => cells.length <= 5 && holdsValue(read(cells[2]));
  const firsts = new Set(rows.map(({ cells }) => cells[0]));
  if (
    !body.every(({ cells }) => isText(cells[0]) && isText(cells[1])) ||
    !body.some(({ cells }) => firsts.has(cells[1]))
  )
    return;
  if (!body.every(hasResult) && new Set(body.map(({ cells }) => cells[0])).size === body.length) return;
  const fix = 'Start it with one such as "move,opponent,win rate" or "move,opponent,wins,losses".';
  const remedies = [{ option: "columns", values: ["move=1 opponent=2 winner=3"], when: "if it is a list of matches" }];
  throw new ParlourError("not-a-chart", `This list of results has no header that says what its figures are. ${fix}`, {
    line: rows[0]?.line,
    remedies,
  });
}
