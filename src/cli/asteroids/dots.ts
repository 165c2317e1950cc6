import { plotLine } from "../../arcade/lines.ts";
import { type Drawable, type Outline, SCREEN, type Surface } from "../../asteroids/index.ts";
import { PALETTE, Tint, tintOf } from "../../render/asteroids/picture.ts";
import type { FieldBox } from "../arcade/terminal-game.ts";
import type { Cells } from "../terminal/cells.ts";
import { type Bitmap, braille, packColour } from "../terminal/pixels.ts";

const COLOURS: readonly number[] = PALETTE.map(packColour);
const LETTER_WIDTH = 24;
/** The status line stands in for the text above this. */
const SCORES_END_Y = 100;
/** A ship whose nose is fewer dots than this from its middle shows no heading, so it is drawn as an arrow. */
const LEAST_NOSE_DOTS = 5;
const SIGHT_DOTS = 11;

/** The field in braille dots, as large as fits at its true shape, between two rules that show where it wraps. */
export function drawField(cells: Cells, scene: Drawable): FieldBox {
  const scale = Math.min(
    ((cells.columns - 2) * braille.across) / SCREEN.width,
    ((cells.rows - 1) * braille.down) / SCREEN.height,
  );
  const dots = new Dots(scale);
  scene.draw(dots);
  const [columns, rows] = [Math.ceil(dots.width / braille.across), Math.ceil(dots.height / braille.down)];
  const [column, row] = [Math.floor((cells.columns - columns) / 2), 1 + Math.floor((cells.rows - 1 - rows) / 2)];
  braille.draw(cells, dots, column, row);
  for (let line = row; line < row + rows; line++) {
    for (const side of [column - 1, column + columns])
      cells.write(side, line, "│", { foreground: COLOURS[Tint.FAINT] });
  }
  for (const { text, x, y } of dots.captions) {
    const left = column + Math.round((x * scale) / braille.across - text.length / 2);
    cells.write(left, row + Math.floor((y * scale) / braille.down), text, { foreground: COLOURS[Tint.WHITE] });
  }
  return { column, row, columns, rows };
}

class Dots implements Surface, Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
  readonly palette: readonly number[] = COLOURS;
  /** Each with the x of its middle. */
  readonly captions: { text: string; x: number; y: number }[] = [];
  readonly #scale: number;

  constructor(scale: number) {
    this.#scale = scale;
    this.width = Math.round(SCREEN.width * scale);
    this.height = Math.round(SCREEN.height * scale);
    this.pixels = new Uint8Array(this.width * this.height);
  }

  /** An outline starts from the middle of a dot, so that it keeps its shape as it moves. */
  draw({ name, lines }: Outline, x: number, y: number): void {
    if (name === "spare-ship") return;
    const [left, top] = [Math.floor(x * this.#scale) + 0.5, Math.floor(y * this.#scale) + 0.5];
    const plot = (dots: readonly number[], tint: number): void => {
      for (let index = 0; index < dots.length; index += 4) {
        const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = dots.slice(index, index + 4);
        plotLine(this, left + x1, top + y1, left + x2, top + y2, tint);
      }
    };
    const scaled = lines.map((value) => value * this.#scale);
    const { hull, sight } = name === "ship" ? legibleShip(scaled) : { hull: scaled, sight: [] };
    plot(hull, tintOf(name));
    plot(sight, Tint.AMBER);
  }

  write(text: string, x: number, y: number): void {
    if (y >= SCORES_END_Y) this.captions.push({ text, x: x + (text.length * LETTER_WIDTH) / 2, y });
  }
}

/** The ship, or an arrowhead if it is too small, and a dot ahead of it to aim with. */
function legibleShip(lines: readonly number[]): Record<"hull" | "sight", readonly number[]> {
  const [noseX = 0, noseY = 0] = lines;
  const length = Math.hypot(noseX, noseY);
  const at = (ahead: number, aside: number): number[] => [
    (ahead * noseX - aside * noseY) / length,
    (ahead * noseY + aside * noseX) / length,
  ];
  const sight = at(length + SIGHT_DOTS, 0);
  const hull = length < LEAST_NOSE_DOTS ? [at(3, 0), at(-2, 2), at(3, 0), at(-2, -2)].flat() : lines;
  return { hull, sight: [...sight, ...sight] };
}
