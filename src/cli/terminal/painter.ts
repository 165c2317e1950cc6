import { type Cells, DEFAULT_COLOUR } from "./cells.ts";

const FOREGROUND = 30;
const BACKGROUND = 40;
/** Terminals that know these show all of the changes between them at once. The others ignore them. */
const BEGIN_UPDATE = "\x1b[?2026h";
const END_UPDATE = "\x1b[?2026l";

/**
 * The output that turns the screen `shown` into `next`, touching only the cells that differ, so that nothing flickers.
 * `colourDepth` is the terminal's, in bits: 1, 4, 8 or 24.
 */
export function paint(shown: Cells | undefined, next: Cells, colourDepth: number): string {
  const before = shown?.columns === next.columns && shown.rows === next.rows ? shown : undefined;
  let output = "";
  let cursor = -1;
  let pen = "";
  for (let index = 0; index < next.glyphs.length; index++) {
    if (before && isSameCell(before, next, index)) continue;
    const column = index % next.columns;
    if (index !== cursor || column === 0) output += `\x1b[${(index - column) / next.columns + 1};${column + 1}H`;
    const colours = colourDepth > 1 ? coloursOf(next, index, colourDepth) : "";
    if (colours !== pen) output += colours;
    output += String.fromCodePoint(next.glyphs[index] ?? 0);
    pen = colours;
    cursor = index + 1;
  }
  return output === "" ? "" : BEGIN_UPDATE + output + END_UPDATE;
}

function isSameCell(a: Cells, b: Cells, index: number): boolean {
  return (
    a.glyphs[index] === b.glyphs[index] &&
    a.foregrounds[index] === b.foregrounds[index] &&
    a.backgrounds[index] === b.backgrounds[index]
  );
}

function coloursOf(cells: Cells, index: number, depth: number): string {
  const foreground = colourCode(FOREGROUND, cells.foregrounds[index] ?? DEFAULT_COLOUR, depth);
  const background = colourCode(BACKGROUND, cells.backgrounds[index] ?? DEFAULT_COLOUR, depth);
  return `\x1b[${foreground};${background}m`;
}

function colourCode(layer: number, colour: number, depth: number): string {
  if (colour === DEFAULT_COLOUR) return `${layer + 9}`;
  const [red, green, blue] = [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
  if (depth >= 24) return `${layer + 8};2;${red};${green};${blue}`;
  if (depth >= 8) return `${layer + 8};5;${16 + 36 * cubeLevel(red) + 6 * cubeLevel(green) + cubeLevel(blue)}`;
  return `${layer + (red >> 7) + 2 * (green >> 7) + 4 * (blue >> 7)}`;
}

/** The 256-colour cube has the levels 0, 95, 135, 175, 215 and 255. */
function cubeLevel(channel: number): number {
  return channel < 48 ? 0 : Math.max(1, Math.round((channel - 55) / 40));
}
