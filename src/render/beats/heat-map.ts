import type { Analysis, Chart, MoveAnalysis, Scale } from "../../beats/index.ts";
import { type Content, markup } from "../markup.ts";
import { COLOURS, doubtsOf, FONT_SIZE, label, labelWidth, round, svgOf } from "./canvas.ts";
import { formatNumber, formatShare } from "./figures.ts";

const EVEN: Readonly<Record<Scale, number>> = { 1: 0.5, 10: 5, 100: 50, wins: 50, signed: 0, multiplier: 1 };
const MOST_MOVES_WITH_FIGURES = 30;
const SHADES = 8;
const MARGIN = 12;
const SHARE_WIDTH = 52;
const KEY = ["Blue favours the row, and orange the column.", "A red corner marks a doubtful cell."];

/** Two moves, by name. */
export type Pair = readonly [string, string];

interface Frame {
  readonly side: number;
  readonly left: number;
  readonly top: number;
  readonly fontSize: number;
}

/** The chart as coloured cells, with each row's share beside it if there is an analysis. */
export function drawHeatMap(chart: Chart, analysis?: Analysis, outlined: readonly Pair[] = []): string {
  const columns = chart.columnMoves ?? chart.moves;
  const size = Math.max(chart.moves.length, columns.length);
  const side = size <= 6 ? 52 : size <= MOST_MOVES_WITH_FIGURES ? 36 : 12;
  const fontSize = Math.min(FONT_SIZE, side - 2);
  const namesFit = labelWidth(columns, fontSize) < side;
  const slant = namesFit ? 4 : labelWidth(columns, fontSize) * Math.SQRT1_2;
  const frame = { side, fontSize, left: MARGIN + labelWidth(chart.moves, fontSize) + 8, top: MARGIN + slant + 14 };
  const right = frame.left + columns.length * side;
  const bottom = frame.top + chart.moves.length * side;
  const doubts = doubtMarks(chart, analysis, frame);
  const key = KEY.slice(0, doubts.length > 0 ? 2 : 1).map(
    (line, index) =>
      markup`<text class="muted" x="${MARGIN}" y="${round(bottom + 22 + 16 * index)}" font-size="11" fill="${COLOURS.muted}">${line}</text>`,
  );
  const width = Math.max(right + Math.max(SHARE_WIDTH, slant - side / 2), 260) + MARGIN;
  return svgOf(width, bottom + 14 + 16 * key.length, "Heat map of each row's result against each column", [
    shades(chart, frame),
    size <= MOST_MOVES_WITH_FIGURES && figures(chart, frame),
    doubts,
    outlined.map((pair) => outline(pair, chart, frame)),
    chart.moves.map((name, row) => rowLabel(name, analysis?.moves[row], frame, row, right)),
    columns.map((name, column) => columnLabel(name, frame, column, namesFit)),
    key,
  ]);
}

/** With roles, a payoff of zero means nothing, so the mean stands for even. */
function evenCell({ cells, scale, columnMoves }: Chart): number {
  if (!columnMoves || scale !== "signed") return EVEN[scale];
  return cells.flat().reduce((sum: number, cell) => sum + (cell ?? 0), 0) / cells.length / columnMoves.length;
}

/** One path for each shade, which keeps a large chart's file small. */
function shades(chart: Chart, { side, left, top }: Frame): Content {
  const even = evenCell(chart);
  const leads = chart.cells.map((row) => row.map((cell) => (cell ?? even) - even));
  const widest = Math.max(...leads.map((row) => Math.max(...row.map(Math.abs)))) || 1;
  const paths = new Map<number, string[]>();
  const inner = side - (side > 12 ? 2 : 1);
  for (const [row, values] of leads.entries()) {
    for (const [column, lead] of values.entries()) {
      const shade = Math.sign(lead) * Math.ceil((SHADES * Math.abs(lead)) / widest - 1e-9) || 0;
      if (!paths.has(shade)) paths.set(shade, []);
      paths.get(shade)?.push(`M${round(left + column * side)} ${round(top + row * side)}h${inner}v${inner}h-${inner}z`);
    }
  }
  return Array.from(paths, ([shade, squares]) => {
    const kind = shade === 0 ? "line" : shade > 0 ? "win" : "loss";
    const opacity = shade === 0 ? 0.35 : 0.1 + (0.5 * Math.abs(shade)) / SHADES;
    return markup`<path class="${kind}" fill="${COLOURS[kind]}" fill-opacity="${opacity.toFixed(2)}" d="${squares.join("")}"/>\n`;
  });
}

function figures({ cells, moves, columnMoves, scale }: Chart, { side, left, top }: Frame): Content {
  return cells.map((values, row) =>
    values.map((cell, column) => {
      if (row === column && !columnMoves && scale !== "multiplier") return undefined;
      const [x, y] = [round(left + column * side), round(top + row * side)];
      const text = cell === null ? "?" : formatNumber(cell, 3);
      const shown = text.length > 5 ? Number(text).toExponential(0) : text;
      const title = `${moves[row]} against ${(columnMoves ?? moves)[column]}: ${cell ?? "unknown"}`;
      return markup`<g data-row="${row}" data-column="${column}"><title>${title}</title><rect x="${x}" y="${y}"
 width="${side - 2}" height="${side - 2}" fill-opacity="0"/><text class="ink" x="${round(x + side / 2 - 1)}"
 y="${round(y + side / 2 + 3.5)}" text-anchor="middle" font-size="${(shown.length > 4 ? 11 : 12) + (side > 40 ? 3 : 0)}" fill="${COLOURS.ink}">${shown}</text></g>\n`;
    }),
  );
}

function doubtMarks(chart: Chart, analysis: Analysis | undefined, { side, left, top }: Frame): Content[] {
  const isDoubtful = doubtsOf(chart, (analysis ?? chart).warnings);
  const size = Math.max(6, Math.round(side / 3.5));
  return chart.cells.flatMap((values, row) =>
    values.flatMap((cell, column) => {
      if (cell !== null && !isDoubtful(row, column)) return [];
      const corner = `M${round(left + (column + 1) * side - 2)} ${round(top + row * side)}`;
      return [markup`<path class="doubt" fill="${COLOURS.doubt}" d="${corner}v${size}l-${size}-${size}z"/>\n`];
    }),
  );
}

function outline(pair: Pair, { moves }: Chart, { side, left, top }: Frame): Content {
  const places = pair.map((move) => moves.indexOf(move));
  return [places, places.toReversed()].map(
    ([row = 0, column = 0]) => markup`<rect class="hollow outline" fill="none" stroke="${COLOURS.ink}" stroke-width="2"
 x="${round(left + column * side)}" y="${round(top + row * side)}" width="${side - 2}" height="${side - 2}"/>\n`,
  );
}

function rowLabel(name: string, move: MoveAnalysis | undefined, frame: Frame, row: number, right: number): Content {
  const y = round(frame.top + (row + 0.5) * frame.side + frame.fontSize / 4);
  const tone = move?.viable === false ? "muted" : "ink";
  const look = markup`class="${tone}" fill="${COLOURS[tone]}" y="${y}" font-size="${frame.fontSize}" text-anchor="end"
 font-weight="${move?.share ? 700 : 400}"`;
  const share = move?.share
    ? markup`<text ${look} x="${round(right + SHARE_WIDTH)}">${formatShare(move.share)}</text>`
    : "";
  return markup`<text ${look} x="${round(frame.left - 8)}">${label(name)}</text>${share}\n`;
}

function columnLabel(name: string, { side, left, top, fontSize }: Frame, column: number, fits: boolean): Content {
  const place = `translate(${round(left + (column + 0.5) * side)} ${round(top - 6)})${fits ? "" : " rotate(-45)"}`;
  return markup`<text class="ink" fill="${COLOURS.ink}" font-size="${fontSize}" transform="${place}"
 text-anchor="${fits ? "middle" : "start"}">${label(name)}</text>\n`;
}
