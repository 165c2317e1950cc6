import type { Playfield } from "../flyers/playfield.ts";
import { SCREEN } from "../flyers/screen.ts";
import type { Sprite, Surface } from "../shapes/sprite.ts";

const TILE = 8;
export const GRID_ROWS: number = SCREEN.height / TILE;
export const GRID_COLUMNS: number = SCREEN.width / TILE;

/** Where several things share a tile, the highest code shows, so that a danger is never hidden. */
const CODES: ReadonlyMap<string, number> = new Map([
  ["terrain", 1],
  ["moth", 2],
  ["walker", 2],
  ["watcher", 2],
  ["saucer", 3],
  ["cannon", 4],
  ["player-shot", 5],
  ["alien-shot", 6],
]);
export const HIGHEST_GRID_CODE = 6;
/** The spare cannons below the ground line are not part of the field. */
const FOOTER_Y = 240;

/** Marks each 8 x 8 tile of the screen with the code of what has a lit pixel in it. */
export function writeGrid(field: Playfield, grid: Uint8Array): void {
  field.draw(new GridSurface(grid.fill(0)));
}

class GridSurface implements Surface {
  readonly #grid: Uint8Array;

  constructor(grid: Uint8Array) {
    this.#grid = grid;
  }

  draw({ name, rows }: Sprite, x: number, y: number): void {
    const code = CODES.get(name);
    if (code === undefined || y >= FOOTER_Y) return;
    let band = 0;
    for (let row = 0; row < rows.length; row++) {
      band |= rows[row] as number;
      if ((y + row) % TILE !== TILE - 1 && row !== rows.length - 1) continue;
      this.#mark(band, x, Math.floor((y + row) / TILE), code);
      band = 0;
    }
  }

  write(): void {}

  #mark(band: number, x: number, gridRow: number, code: number): void {
    // Every sprite is narrow enough, or aligned enough, to fit a word when it is shifted to the edge of a tile.
    let index = gridRow * GRID_COLUMNS + Math.floor(x / TILE);
    for (let bits = band << (x & (TILE - 1)); bits !== 0; bits >>>= TILE, index++) {
      if ((bits & 0xff) !== 0 && code > (this.#grid[index] as number)) this.#grid[index] = code;
    }
  }
}
