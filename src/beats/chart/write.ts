import { formatCsv } from "../../core/csv.ts";
import { decimalPlaces, formatExact, fromNumber } from "../exact/decimal.ts";
import { add, type Fraction, HALF, multiply, negate } from "../exact/fraction.ts";
import { at } from "../lists.ts";
import { type Chart, cellOf, totalOf } from "./chart.ts";

/** The forms in which a chart can be written. */
export type ChartFormat = "csv" | "tsv" | "markdown";

/** A figure is a plain number, and needs none of the guards that keep text safe in a spreadsheet. */
type Field = string | { readonly figure: string };

/** A chart as text, in the order, scale and style in which it was read. No digit is lost: where a count would be an endless decimal, win rates are written. */
export function formatChart(given: Chart, { format = "csv" }: { readonly format?: ChartFormat } = {}): string {
  const chart = hasEndlessCount(given) ? asWinRates(given) : given;
  const rows = chart.layout.kind === "list" ? listRows(chart, chart.layout) : gridRows(chart, chart.layout.corner);
  if (format === "markdown") return markdownOf(rows);
  return rows.map((row) => `${row.map(csvField).join(format === "tsv" ? "\t" : ",")}\n`).join("");
}

/** A rebalanced pair can come to 487/12 wins, which is no count. */
function hasEndlessCount(chart: Chart): boolean {
  if (chart.scale !== "wins") return false;
  const counts = chart.payoffs.flatMap((cells, row) =>
    cells.flatMap((_, column) => recordAt(chart, row, column) ?? []),
  );
  return counts.some((count) => decimalPlaces(count) === undefined);
}

function asWinRates(chart: Chart): Chart {
  const { layout } = chart;
  return { ...chart, scale: "1", layout: layout.kind === "grid" ? { ...layout, style: "plain" } : layout };
}

function markdownOf(rows: readonly Field[][]): string {
  const lines = rows.map((row) =>
    row.map((field) =>
      (typeof field === "string" ? field : field.figure).replace(/[\\|*_`<>[\]&~]/g, "\\$&").replace(/\p{Cc}/gu, " "),
    ),
  );
  const widths = at(lines, 0).map((_, column) =>
    lines.reduce((most, line) => Math.max(most, line[column]?.length ?? 0), 3),
  );
  const rule = widths.map((width) => "-".repeat(width));
  const padded = lines
    .toSpliced(1, 0, rule)
    .map((line) => widths.map((width, column) => (line[column] ?? "").padEnd(width)));
  return padded.map((line) => `| ${line.join(" | ")} |\n`).join("");
}

function csvField(field: Field): string {
  return typeof field === "string" ? formatCsv([[field]]).trimEnd() : field.figure;
}

function gridRows(chart: Chart, corner: string): Field[][] {
  const columns = chart.columnMoves ?? chart.moves;
  const body = chart.moves.map((move, row) => [move, ...columns.map((_, column) => fieldAt(chart, row, column))]);
  return [[corner, ...columns], ...body];
}

function listRows(chart: Chart, { headings, pairs }: Chart["layout"] & { kind: "list" }): Field[][] {
  const isCounted = chart.scale === "wins";
  const body = pairs.map(([row = 0, column = 0]) => [
    at(chart.moves, row),
    at(chart.columnMoves ?? chart.moves, column),
    ...(isCounted ? (recordAt(chart, row, column)?.map(figure) ?? []) : [fieldAt(chart, row, column)]),
  ]);
  return [[...headings, ...(isCounted ? ["wins", "losses"] : ["result"])], ...body];
}

function fieldAt(chart: Chart, row: number, column: number): Field {
  const { scale, layout } = chart;
  const payoff = payoffAt(chart, row, column);
  const style = layout.kind === "grid" ? layout.style : "plain";
  if (!payoff) return "";
  if (scale === "multiplier") return figure(fromNumber(at(at(chart.cells, row), column) ?? 1));
  if (style === "record") return recordAt(chart, row, column)?.map(formatExact).join("-") ?? "";
  if (style === "odds") return [payoff, negate(payoff)].map((side) => formatExact(cellOf(side, scale))).join("-");
  const games = chart.games?.[row]?.[column];
  const suffix = (style === "percent" ? "%" : "") + (games ? ` (${games})` : "");
  return { figure: formatExact(cellOf(payoff, scale)) + suffix };
}

/** Wins and losses over the same games as before, with a draw as half of each. */
function recordAt(chart: Chart, row: number, column: number): Fraction[] | undefined {
  const payoff = payoffAt(chart, row, column);
  const games = fromNumber(chart.games?.[row]?.[column] ?? 0);
  if (!payoff || games.top === 0n) return undefined;
  return [payoff, negate(payoff)].map((side) => multiply(add(side, HALF), games));
}

/** Measured from even, as it is without roles. */
function payoffAt({ payoffs, columnMoves, scale }: Chart, row: number, column: number): Fraction | null {
  const payoff = at(at(payoffs, row), column);
  return payoff && columnMoves && totalOf(scale) ? add(payoff, negate(HALF)) : payoff;
}

function figure(value: Fraction): Field {
  return { figure: formatExact(value) };
}
