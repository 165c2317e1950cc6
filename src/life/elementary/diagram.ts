import { limitError } from "../../core/errors.ts";
import { type Integer, toCount } from "../arguments.ts";
import { CellsBuilder } from "../cells/builder.ts";
import { LEAF_SIDE } from "../cells/store.ts";
import { Pattern } from "../pattern.ts";
import { parseRule } from "../rules/parse.ts";
import { ElementaryLine, type ElementaryOptions } from "./line.ts";

const MAX_DIAGRAM_CELLS = 250_000_000;

/**
 * Rows 0 to `generations` of an elementary rule, as a pattern in which y is time and the states are the true ones.
 * It spans the columns that the start can reach, from x = -generations. Its rule is `Wn`, which carries the drawing
 * on. An odd number has no such rule, and gets one under which nothing changes.
 */
export function elementaryDiagram(rule: number, generations: Integer, options: ElementaryOptions = {}): Pattern {
  const line = new ElementaryLine(rule, options);
  const last = Number(toCount("The number of generations", generations));
  const width = (options.start?.length ?? 1) + 2 * last;
  if (width * (last + 1) > MAX_DIAGRAM_CELLS) throw limitError("The diagram", MAX_DIAGRAM_CELLS, "cells");
  const builder = new CellsBuilder(2);
  for (let y = 0; y <= last; y++) {
    addRow(builder, y, line.row(-last, width));
    line.advance(1);
  }
  const details = { rule: parseRule(rule % 2 === 0 ? `W${rule}` : "B/S012345678"), name: `Rule ${rule}` };
  return Pattern.of(builder.build(BigInt(-last)), details);
}

function addRow(builder: CellsBuilder, y: number, cells: Uint8Array): void {
  for (let start = 0; start < cells.length; start += LEAF_SIDE) {
    let bits = 0;
    for (let x = Math.min(cells.length, start + LEAF_SIDE) - 1; x >= start; x--) bits = (bits << 1) | (cells[x] ?? 0);
    builder.word(start / LEAF_SIDE, y, bits, 1);
  }
}
