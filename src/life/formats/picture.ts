import type { CellsBuilder } from "../cells/builder.ts";
import { MAX_BUILT_COORDINATE } from "../cells/builder.ts";
import { isDigit, isLineEnd, isSpace, type Source, ZERO } from "./source.ts";

export const DOT = 0x2e;
const ALIVE = new Set([..."O*oX"].map((mark) => mark.charCodeAt(0)));

/** Reads a line that draws its cells, as plaintext and Life 1.05 do. A count may stand before a cell, as in "23.3O". */
export function readPictureRow(source: Source, builder: CellsBuilder, left: number, y: number): void {
  const { bytes } = source;
  let x = left;
  let liveFrom = left;
  let count = 0;
  for (let byte = bytes[source.at]; byte !== undefined && !isLineEnd(byte); byte = bytes[++source.at]) {
    if (isDigit(byte)) {
      count = count * 10 + byte - ZERO;
      if (count > MAX_BUILT_COORDINATE) throw source.pastLimit("The count", MAX_BUILT_COORDINATE, "cells");
      continue;
    }
    if (isSpace(byte)) break;
    if (byte !== DOT && !ALIVE.has(byte)) throw notACell(source);
    if (byte === DOT && x > liveFrom) builder.run(liveFrom, y, x - liveFrom, 1);
    x += count || 1;
    count = 0;
    if (byte === DOT) liveFrom = x;
  }
  if (count > 0) throw source.fault("This count has no cell after it.", source.at - 1);
  if (x > liveFrom) builder.run(liveFrom, y, x - liveFrom, 1);
  const gap = source.at;
  if (!isLineEnd(source.skipSpaces())) throw source.fault('A row cannot hold a space: a dead cell is ".".', gap);
  source.skipLine();
}

function notACell(source: Source): Error {
  return source.fault(
    `${source.characterAt(source.at)} is not a cell: a dead one is ".", and a live one is "O" or "*".`,
  );
}
