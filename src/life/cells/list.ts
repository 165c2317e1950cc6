import { limitError } from "../../core/errors.ts";
import { type Bounds, boundsOf, longerSide } from "./bounds.ts";
import type { Cells } from "./cells.ts";
import { populationOf } from "./population.ts";
import { eachRun, MAX_LISTED_SIDE } from "./runs.ts";

export const MAX_LISTED_CELLS = 50_000_000;

/** Cells in reading order. Cell `i` is at (left + x[i], top + y[i]), in state `states[i]`. */
export interface CellList {
  readonly left: bigint;
  readonly top: bigint;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly states: Uint8Array;
}

/** Lists the cells relative to the corner of `frame`, or of their own bounds where that is too far for a double. */
export function listCells(cells: Cells, frame: Bounds | undefined): CellList {
  const count = populationOf(cells);
  if (count > MAX_LISTED_CELLS) throw limitError("The list", MAX_LISTED_CELLS, "cells");
  const corner = boundsOf(cells) ?? frame ?? { left: 0n, top: 0n };
  const { left, top } = frame && longerSide(frame) <= MAX_LISTED_SIDE ? frame : corner;
  const [dx, dy] = [Number(corner.left - left), Number(corner.top - top)];
  const length = Number(count);
  const list = { left, top, x: new Float64Array(length), y: new Float64Array(length), states: new Uint8Array(length) };
  let index = 0;
  eachRun(cells, (x, y, runLength, state) => {
    for (let offset = 0; offset < runLength; offset++, index++) {
      list.x[index] = dx + x + offset;
      list.y[index] = dy + y;
      list.states[index] = state;
    }
  });
  return list;
}
