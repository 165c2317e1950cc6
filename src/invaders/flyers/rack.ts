// The rack is 5 rows of 11 cells. Its origin is the bottom left cell, and rows count upward from 0.
export const ROWS = 5;
export const COLUMNS = 11;
export const RACK_SIZE: number = ROWS * COLUMNS;
export const PITCH = 16;
export const CELL_HEIGHT = 8;
export const DROP = 8;

export const LEFT = -1;
export const RIGHT = 1;
export type Heading = typeof LEFT | typeof RIGHT;

export interface Point {
  readonly x: number;
  readonly y: number;
}

const FIRST_WAVE_Y = 128;
const LATER_WAVES_Y = [152, 168, 176, 176, 176, 184, 184, 184];

export function startOfWave(wave: number): Point {
  return { x: 24, y: LATER_WAVES_Y[(wave - 2) % LATER_WAVES_Y.length] ?? FIRST_WAVE_Y };
}

/** The column, from 1, that the arcade finds under an x. It may lie outside the rack. */
export function columnAt(x: number, origin: Point): number {
  return Math.ceil((x - origin.x) / PITCH);
}
