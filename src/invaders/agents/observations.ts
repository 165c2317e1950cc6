import type { Playfield } from "../arcade/playfield.ts";
import { SCREEN } from "../arcade/screen.ts";
import { drawPixels } from "../pixels.ts";
import { GRID_COLUMNS, GRID_ROWS, HIGHEST_GRID_CODE, writeGrid } from "./grid.ts";
import { STATE_LENGTH, writeState } from "./state-vector.ts";

/** The array that holds each kind of observation. */
export interface Observations {
  state: Int16Array;
  grid: Uint8Array;
  pixels: Uint8Array;
}

/** A vector of numbers, a grid of 8 x 8 tiles, or the screen's pixels. */
export type ObservationKind = keyof Observations;

/** An observation's form, as Gymnasium's `Box` wants it. */
export interface ObservationSpace {
  readonly shape: readonly number[];
  readonly dtype: "int16" | "uint8";
  readonly low: number;
  readonly high: number;
}

export interface Observer<Values> {
  readonly space: ObservationSpace;
  readonly length: number;
  allocate(count: number): Values;
  write(field: Playfield, values: Values): void;
}

export const OBSERVERS: { readonly [Kind in ObservationKind]: Observer<Observations[Kind]> } = {
  state: {
    space: { shape: [STATE_LENGTH], dtype: "int16", low: -256, high: 32_767 },
    length: STATE_LENGTH,
    allocate: (count) => new Int16Array(count * STATE_LENGTH),
    write: writeState,
  },
  grid: byteObserver(GRID_ROWS, GRID_COLUMNS, HIGHEST_GRID_CODE, writeGrid),
  pixels: byteObserver(SCREEN.height, SCREEN.width, 255, drawPixels),
};

function byteObserver(
  rows: number,
  columns: number,
  high: number,
  write: Observer<Uint8Array>["write"],
): Observer<Uint8Array> {
  return {
    space: { shape: [rows, columns], dtype: "uint8", low: 0, high },
    length: rows * columns,
    allocate: (count) => new Uint8Array(count * rows * columns),
    write,
  };
}
