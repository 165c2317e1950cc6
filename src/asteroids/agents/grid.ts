import type { Raster } from "../../arcade/agents/training.ts";
import { plotLine } from "../../arcade/lines.ts";
import type { Playfield } from "../flyers/playfield.ts";
import { drawLines } from "../pixels.ts";

const TILE = 32;
/** Where several things share a tile, the highest code shows. */
const CODES: Readonly<Record<string, number>> = { rock: 1, saucer: 2, "ship-shot": 3, "saucer-shot": 4, ship: 5 };

/** Marks each 32 x 32 tile of the screen with the code of the outline that passes through it. */
export const GRID: Raster<Playfield> = {
  rows: 24,
  columns: 32,
  high: 5,
  write(field, grid) {
    const map = { width: GRID.columns, height: GRID.rows, pixels: grid.fill(0) };
    drawLines(field.space.stage, (x1, y1, x2, y2, name) =>
      plotLine(map, x1 / TILE, y1 / TILE, x2 / TILE, y2 / TILE, CODES[name] ?? 0),
    );
  },
};
