// Writes changed results into the user's own text. Titles, notes and every other cell stay as they were typed.
import { type Chart, type ChartTable, formatChart, parseRelation } from "../../beats/index.ts";
import { ParlourError } from "../../core/errors.ts";
import { decimalMarkOf } from "../../core/numbers.ts";
import type { Row } from "../../core/sheet/model.ts";
import { parseSheet } from "../../core/sheet.ts";
import { foldName } from "../../core/text.ts";
import type { Pair } from "../../render/beats/heat-map.ts";
import { type CellEdit, withCellsEdited } from "./cell-places.ts";
import { optionsIn } from "./options.ts";
import type { Workspace } from "./workspace.ts";

/** The cells that give one move's result against another, each with its new text. */
type CellFinder = (move: string, against: string) => CellEdit[];

/**
 * The workspace with these pairs as `changed` has them, or nothing if its text has no cells for them, as rules and
 * logs of single matches have not. The new text is read back, and is used only if it gives exactly that chart.
 */
export function withPairsChanged(workspace: Workspace, changed: Chart, pairs: readonly Pair[]): Workspace | undefined {
  const table = parseRelation(workspace.text, optionsIn(workspace)).plan?.tables[0];
  if (table?.layout !== "grid" && table?.layout !== "list") return undefined;
  const sheet = parseSheet(workspace.text);
  const rows = [...sheet.rows];
  const leftOut = new Set(table.leftOut.map(({ line }) => line));
  const body = rows.filter(({ line }) => line > (table.headerLine ?? 0) && !leftOut.has(line));
  const written = [...parseSheet(formatChart(changed, { format: "tsv" })).rows].slice(1);
  const isGrid = table.columns.some(({ role }) => role === "results");
  const find = isGrid ? gridCells(table, body, written, changed.moves) : listCells(table, body, written);
  const mark = decimalMarkOf(new Set(rows.flatMap(({ cells }) => cells)), sheet.format) ?? ".";
  const edits = pairs
    .flatMap(([move, against]) => withoutSpareBlanks([...find(move, against), ...find(against, move)]))
    .map((edit) => ({ ...edit, text: edit.text.replaceAll(".", mark) }));
  const text = withCellsEdited(workspace.text, sheet.format, edits);
  if (text === undefined) return undefined;
  // New figures can change which scale is guessed.
  const tries = [
    { ...workspace, text },
    { ...workspace, text, scale: changed.scale },
  ];
  return tries.find((other) => readsAs(other, changed));
}

/** A workspace of nothing but the chart. */
export function workspaceOf(chart: Chart, { tolerance, assumeEven }: Workspace): Workspace {
  return { text: formatChart(chart, { format: "tsv" }), scale: chart.scale, tolerance, assumeEven };
}

function gridCells(table: ChartTable, body: Row[], written: Row[], moves: readonly string[]): CellFinder {
  const results = table.columns.filter(({ role }) => role === "results");
  const named = new Map(results.map((column) => [foldName(column.move ?? column.heading), column]));
  return (move, against) => {
    const [down, across] = [moves.indexOf(move), moves.indexOf(against)];
    const [row, place] = [body[down], named.get(foldName(against)) ?? results[across]];
    const text = written[down]?.cells[across + 1];
    return row && place && text ? [{ row, column: place.column - 1, text }] : [];
  };
}

function listCells({ columns }: ChartTable, body: Row[], written: Row[]): CellFinder {
  const placeOf = (wanted: string): number => (columns.find(({ role }) => role === wanted)?.column ?? 0) - 1;
  const byPair = (rows: Row[], ...sides: number[]): Map<string, Row> =>
    new Map(rows.map((row) => [keyOf(sides.map((side) => row.cells[side] ?? "")), row]));
  const [typed, fresh] = [byPair(body, placeOf("move"), placeOf("opponent")), byPair(written, 0, 1)];
  const places = (placeOf("wins") < 0 ? ["result"] : ["wins", "losses"]).map(placeOf);
  return (...pair) => {
    const [row, figures] = [typed.get(keyOf(pair)), fresh.get(keyOf(pair))?.cells.slice(2)];
    if (!row || figures?.length !== places.length) return [];
    // Only the figure changes: a per cent sign or a count of games beside it stays.
    const textAt = (column: number, figure = ""): string =>
      (row.cells[column] || "0").replace(/[-+−]?[\d.,]+/, figure.replace(/ .*/, ""));
    return places.flatMap((column, index) => (column < 0 ? [] : { row, column, text: textAt(column, figures[index]) }));
  };
}

function keyOf(names: readonly string[]): string {
  return names.map(foldName).join("\n");
}

/** A chart that gives only one side of a pair goes on doing so. */
function withoutSpareBlanks(edits: CellEdit[]): CellEdit[] {
  const filled = edits.filter(({ row, column }) => /[\p{L}\p{N}]/u.test(row.cells[column] ?? ""));
  return filled.length > 0 ? filled : edits;
}

function readsAs(workspace: Workspace, wanted: Chart): boolean {
  const factsOf = (chart?: Chart): string => JSON.stringify([chart?.moves, chart?.scale, chart?.cells]);
  try {
    return factsOf(parseRelation(workspace.text, optionsIn(workspace)).chart) === factsOf(wanted);
  } catch (error) {
    if (error instanceof ParlourError) return false;
    throw error;
  }
}
