import type { Analysis, Chart, MoveAnalysis } from "../../beats/index.ts";
import { type Content, markup } from "../markup.ts";
import { COLOURS, doubtsOf, FONT_SIZE, label, labelWidth, round, svgOf } from "./canvas.ts";
import { formatShare } from "./figures.ts";

const MOST_MOVES = 101;
/** With more moves than this, names point outward like spokes, so that they do not collide. */
const MOST_LEVEL_NAMES = 16;
const KEY = "Arrows run from winner to loser. Size shows share.";

interface Node {
  readonly move: MoveAnalysis | undefined;
  readonly name: string;
  readonly angle: number;
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

export function canDrawGraph({ moves, columnMoves }: Chart): boolean {
  return !columnMoves && moves.length <= MOST_MOVES;
}

/** The moves in a circle, with an arrow from each to those that it beats. */
export function drawGraph(chart: Chart, analysis?: Analysis): string {
  const count = chart.moves.length;
  const ring = Math.max(115, Math.min(95 + 8 * count, 200), 2.6 * count);
  const largest = Math.min(24, (0.85 * Math.PI * ring) / count);
  const names = labelWidth([...chart.moves, "00.0%"]);
  const halfWidth = Math.max(ring + largest + names + 18, 150);
  const halfHeight = ring + largest + (count > MOST_LEVEL_NAMES ? names : 2 * FONT_SIZE) + 18;
  const topShare = Math.max(...(analysis?.moves.map(({ share }) => share) ?? [1]));
  const nodes = chart.moves.map((name, index): Node => {
    const move = analysis?.moves[index];
    const angle = (2 * Math.PI * index) / count - Math.PI / 2;
    const radius = largest * (0.4 + 0.6 * Math.sqrt((move?.share ?? 0) / topShare));
    return { move, name, angle, radius, x: halfWidth + ring * Math.cos(angle), y: halfHeight + ring * Math.sin(angle) };
  });
  const foot = Math.max(...nodes.map(({ y }) => y)) + halfHeight - ring + 8;
  return svgOf(2 * halfWidth, foot + 12, "Graph of which move beats which", [
    arrows(chart, analysis, nodes),
    nodes.map((node) => [disc(node), count > MOST_LEVEL_NAMES ? spoke(node, largest) : levelName(node)]),
    markup`<text class="muted" x="${round(halfWidth)}" y="${round(foot)}" font-size="11" text-anchor="middle" fill="${COLOURS.muted}">${KEY}</text>`,
  ]);
}

function arrows(chart: Chart, analysis: Analysis | undefined, nodes: readonly Node[]): Content {
  const leads = chart.cells.map((row, a) => row.map((cell, b) => (cell ?? 0) - (chart.cells[b]?.[a] ?? 0)));
  const widest = Math.max(...leads.flat()) || 1;
  const isDoubtful = doubtsOf(chart, (analysis ?? chart).warnings);
  const played = nodes.filter(({ move }) => move?.share).length;
  const heaviest = (crowd: number): number => Math.max(0.2, Math.min(2.6, 16 / crowd));
  return nodes.map((from, a) =>
    nodes.map((to, b) => {
      const lead = (leads[a]?.[b] ?? 0) / widest;
      if (lead <= 0) return undefined;
      const inPlay = Boolean(from.move?.share && to.move?.share);
      const tone = isDoubtful(a, b) ? "doubt" : inPlay ? "win" : "muted";
      const opacity = tone === "muted" ? 0.4 : played > MOST_LEVEL_NAMES ? 0.45 : 0.9;
      const outline = arrowOutline(from, to, heaviest(inPlay ? played : nodes.length) * (0.35 + 0.65 * lead));
      return markup`<path class="${tone}" fill="${COLOURS[tone]}" opacity="${opacity}" d="${outline}"/>\n`;
    }),
  );
}

/** One filled shape, so that the head and the shaft fade together. */
function arrowOutline(from: Node, to: Node, width: number): string {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [cos, sin] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const [start, tip] = [from.radius + 3, length - to.radius - 4];
  const [neck, barb] = [tip - 4 - 3.5 * width, 1.2 + 1.6 * width];
  const half = [
    [start, width / 2],
    [neck, width / 2],
    [neck, barb],
  ] as const;
  const points = [...half, [tip, 0] as const, ...half.toReversed().map(([along, across]) => [along, -across] as const)];
  const placed = points.map(([along, across]) => [
    from.x + along * cos - across * sin,
    from.y + along * sin + across * cos,
  ]);
  return `M${placed.map((point) => point.map(round).join(" ")).join("L")}z`;
}

function disc({ x, y, radius, move, name }: Node): Content {
  const look = move?.viable
    ? markup`class="win" fill="${COLOURS.win}"`
    : markup`class="hollow" fill="none" stroke="${COLOURS.muted}" stroke-width="1.5"`;
  return markup`<circle ${look} cx="${round(x)}" cy="${round(y)}" r="${round(radius)}"><title>${name}</title></circle>`;
}

function nameLook({ move }: Node): Content {
  const tone = move?.viable === false ? "muted" : "ink";
  return markup`class="${tone}" fill="${COLOURS[tone]}" font-weight="${move?.share ? 700 : 400}"`;
}

function levelName(node: Node): Content {
  const { x, y, angle, radius, move, name } = node;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const anchor = Math.abs(cos) < 0.1 ? "middle" : cos > 0 ? "start" : "end";
  const lines = move?.share ? 2 : 1;
  const middle = y + sin * (radius + 5 + (lines * FONT_SIZE) / 2);
  const place = (line: number): Content =>
    markup`x="${round(x + cos * (radius + 7))}" y="${round(middle + (line - lines / 2) * 14 + 11)}" text-anchor="${anchor}"`;
  const share = move?.share
    ? markup`<text class="muted" fill="${COLOURS.muted}" font-size="12" ${place(1)}>${formatShare(move.share)}</text>`
    : "";
  return markup`<text ${nameLook(node)} ${place(0)}>${label(name)}</text>${share}\n`;
}

function spoke(node: Node, gap: number): Content {
  const onLeft = Math.cos(node.angle) < -1e-9;
  const degrees = (node.angle * 180) / Math.PI + (onLeft ? 180 : 0);
  const place = `translate(${round(node.x)} ${round(node.y)}) rotate(${round(degrees)})`;
  return markup`<text ${nameLook(node)} transform="${place}" x="${round((onLeft ? -1 : 1) * (gap + 5))}" y="4"
 text-anchor="${onLeft ? "end" : "start"}">${label(node.name)}</text>\n`;
}
