import type { Chart } from "../../beats/index.ts";
import { type Content, markup } from "../markup.ts";

/** A picture carries its own colours, for any viewer. The app restyles it by class. */
export const COLOURS = {
  paper: "#fffdf7",
  ink: "#1c2723",
  muted: "#565f58",
  line: "#ddd4bf",
  win: "#2f6fd0",
  loss: "#d9622b",
  doubt: "#a8231c",
} as const;

export const FONT_SIZE = 13;
const LONGEST_LABEL = 20;

export function svgOf(width: number, height: number, title: string, content: Content): string {
  const [wide, high] = [Math.ceil(width), Math.ceil(height)];
  return String(markup`<svg xmlns="http://www.w3.org/2000/svg" class="beats-picture" role="img" aria-label="${title}"
 width="${wide}" height="${high}" viewBox="0 0 ${wide} ${high}" font-size="${FONT_SIZE}"
 font-family="system-ui, 'Segoe UI', 'Noto Sans', 'Liberation Sans', sans-serif">
<rect class="paper" width="${wide}" height="${high}" fill="${COLOURS.paper}"/>
${content}
</svg>
`);
}

export function label(name: string, longest = LONGEST_LABEL): string {
  const letters = [...name];
  return letters.length > longest ? `${letters.slice(0, longest - 1).join("")}…` : name;
}

/** Generous, since the viewer picks the font. */
export function labelWidth(names: readonly string[], fontSize = FONT_SIZE, longest = LONGEST_LABEL): number {
  const widthOf = (letter: string): number => (letter > "\u2E7F" ? 1.1 : /[A-Zmw]/.test(letter) ? 0.78 : 0.58);
  return (
    fontSize *
    Math.max(...names.map((name) => [...label(name, longest)].reduce((sum, letter) => sum + widthOf(letter), 0)))
  );
}

export function round(value: number): number {
  return Math.round(value * 10) / 10;
}

/** Whether a warning names the pair. */
export function doubtsOf(
  chart: Chart,
  warnings: readonly { moves?: readonly string[] | undefined }[],
): (row: number, column: number) => boolean {
  const pairs = new Set(warnings.map(({ moves }) => moves?.join("\n")));
  return (row, column) => {
    const pair = [chart.moves[row], (chart.columnMoves ?? chart.moves)[column]];
    return pairs.has(pair.join("\n")) || (!chart.columnMoves && pairs.has(pair.reverse().join("\n")));
  };
}
