import type { Game, GameRecord } from "../../bowling/index.ts";
import { limitError } from "../../core/errors.ts";
import { type Markup, markup } from "../markup.ts";
import { type Box, boxesOf, FRAME_NUMBERS, type SheetRow, sheetRow } from "./sheet-rows.ts";

const MOST_GAMES = 2000;

const MARGIN = 24;
const NAME_WIDTH = 190;
const FRAME_WIDTH = 72;
const TOTAL_WIDTH = 76;
const HEAD_HEIGHT = 26;
const ROW_HEIGHT = 66;
const BOX = 24;
const TOTAL_LEFT = NAME_WIDTH + FRAME_NUMBERS.length * FRAME_WIDTH;
const WIDTH = TOTAL_LEFT + TOTAL_WIDTH;

const STYLE = markup`
text { font-family: Helvetica, Arial, sans-serif; font-size: 15px; fill: #1c1a17; text-anchor: middle }
rect, path, circle { fill: none; stroke: #1c1a17 }
.paper { fill: #fff; stroke: none }
.shade { fill: #f1ede4 }
.box { stroke: #8d877c }
.split { stroke: #b3261e; stroke-width: 1.5 }
.running { font-size: 19px }
.total { font-size: 23px; font-weight: bold }
.name { font-size: 16px; font-weight: bold; text-anchor: start }
.note { font-size: 11px; fill: #57524a }
.left { text-anchor: start }`;

/** A printable scoresheet, with splits circled. */
export function scoresheetSvg(games: readonly GameRecord[]): string {
  if (games.length > MOST_GAMES) throw limitError("The scoresheet", MOST_GAMES, "games");
  const [width, height] = [WIDTH + 2 * MARGIN, HEAD_HEIGHT + games.length * ROW_HEIGHT + 2 * MARGIN];
  return String(markup`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">
<title>Bowling scoresheet</title>
<style>${STYLE}</style>
<rect class="paper" width="${width}" height="${height}"/>
<g transform="translate(${MARGIN + 0.5} ${MARGIN + 0.5})">
<rect class="shade" width="${WIDTH}" height="${HEAD_HEIGHT}"/>
${FRAME_NUMBERS.map((frame) => markup`<text class="note" x="${leftOf(frame) + FRAME_WIDTH / 2}" y="17">${frame}</text>`)}
<text class="note" x="${TOTAL_LEFT + TOTAL_WIDTH / 2}" y="17">Total</text>
${games.map((game, index) => markup`<g transform="translate(0 ${HEAD_HEIGHT + index * ROW_HEIGHT})">${row(sheetRow(game))}</g>\n`)}</g>
</svg>
`);
}

function leftOf(frame: number): number {
  return NAME_WIDTH + (frame - 1) * FRAME_WIDTH;
}

function row({ title, subtitle, game, total, frameBowlers }: SheetRow): Markup {
  const note =
    game?.finished === false ? `at most ${game.maxPossible}` : game?.penalty ? `${game.penalty} off for fouls` : "";
  const middle = TOTAL_LEFT + TOTAL_WIDTH / 2;
  return markup`<rect width="${WIDTH}" height="${ROW_HEIGHT}"/>
<text class="name" x="10" y="${subtitle ? 30 : 39}">${shortened(title, 19)}</text>
<text class="note left" x="10" y="${title ? 48 : 37}">${subtitle}</text>
${game ? FRAME_NUMBERS.map((number) => frame(game, number, frameBowlers?.[number - 1])) : totalOnly()}
<rect class="shade" x="${TOTAL_LEFT}" width="${TOTAL_WIDTH}" height="${ROW_HEIGHT}"/>
<text class="total" x="${middle}" y="${note ? 36 : 41}">${total}</text>${note && markup`<text class="note" x="${middle}" y="54">${note}</text>`}`;
}

function totalOnly(): Markup {
  return markup`<path d="M${NAME_WIDTH} 0v${ROW_HEIGHT}"/><text class="note" x="${(NAME_WIDTH + TOTAL_LEFT) / 2}" y="37">Only the total was recorded</text>`;
}

function frame(game: Game, number: number, bowler: string | undefined): Markup {
  const left = leftOf(number);
  const boxes = boxesOf(game, number);
  const middle = left + FRAME_WIDTH / 2;
  return markup`${boxes.map((content, place) => box(content, left + FRAME_WIDTH - (boxes.length - place) * BOX))}
<rect x="${left}" width="${FRAME_WIDTH}" height="${ROW_HEIGHT}"/>
<text class="running" x="${middle}" y="${bowler ? 46 : 52}">${game.running[number - 1]}</text>${bowler && markup`<text class="note" x="${middle}" y="61">${shortened(bowler, 11)}</text>`}`;
}

function box({ mark, ball }: Box, left: number): Markup {
  const middle = left + BOX / 2;
  const circle = ball?.split && markup`<circle class="split" cx="${middle}" cy="${BOX / 2}" r="9.5"/>`;
  return markup`<rect class="box" x="${left}" width="${BOX}" height="${BOX}"/>${circle}${mark && markup`<text x="${middle}" y="17.5">${mark}</text>`}`;
}

function shortened(text: string, most: number): string {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}
