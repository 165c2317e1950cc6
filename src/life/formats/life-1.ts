// Life 1.05 draws blocks of cells, and Life 1.06 lists their coordinates. Their "#" lines are the same.
import { quote } from "../../core/text.ts";
import { CellsBuilder, MAX_BUILT_COORDINATE } from "../cells/builder.ts";
import type { Cells } from "../cells/cells.ts";
import { COORDINATES } from "./detect.ts";
import { PATTERN_LIMITS } from "./limits.ts";
import { readPictureRow } from "./picture.ts";
import { LIFE, type Reading } from "./reading.ts";
import { HASH, type Line, type Source } from "./source.ts";

const P = "P".charCodeAt(0);

export function readLife105(reading: Reading): Cells {
  const { source } = reading;
  const builder = new CellsBuilder(2);
  const offsets = new Offsets(source);
  let corner: [number, number] | undefined;
  reading.skipProse(/^#/);
  while (source.skipBlanks() !== undefined) {
    if (source.bytes[source.at] !== HASH) {
      corner ??= offsets.of({ text: "0 0", at: source.at });
      readPictureRow(source, builder, corner[0], corner[1]++);
    } else if (((source.bytes[source.at + 1] ?? 0) & ~0x20) === P && /^#P(\s|[-+\d]|$)/i.test(source.glance())) {
      const { text, at } = source.readLine();
      corner = offsets.of({ text: text.slice(2).trim() || "0 0", at });
    } else readKeyword(reading);
  }
  return builder.build(...offsets.origin);
}

export function readLife106(reading: Reading): Cells {
  const { source } = reading;
  const builder = new CellsBuilder(2);
  const offsets = new Offsets(source);
  reading.skipProse(/^#/);
  while (source.skipBlanks() !== undefined) {
    if (source.bytes[source.at] === HASH) readKeyword(reading);
    else builder.run(...offsets.of(source.readLine()), 1, 1);
  }
  return builder.build(...offsets.origin);
}

function readKeyword(reading: Reading): void {
  const { text, at } = reading.readRemark();
  const [, rule] = /^#R(?![a-z]{2})\s*(\S.*)/i.exec(text) ?? [];
  if (rule || /^#N$/i.test(text)) reading.declareRule({ text: rule ?? LIFE, at });
  else if (/^#[NO]\s/i.test(text)) reading.noteTagged({ text, at });
  else if (!/^#Life\s*\d/i.test(text)) reading.noteLabelled(text.replace(/^#([CcDd](?![a-z]))? ?/, ""));
}

/** Reads coordinates of any size as offsets from the first pair. */
class Offsets {
  origin: readonly [bigint, bigint] = [0n, 0n];
  readonly #source: Source;
  #pairs = 0;

  constructor(source: Source) {
    this.#source = source;
  }

  of(line: Line): [number, number] {
    const source = this.#source;
    const [, first, second] = COORDINATES.exec(line.text) ?? [];
    if (!first || !second) throw source.fault(`${quote(line.text)} should be two whole numbers, x and y.`, line.at);
    const [x, y] = [source.integer(first, line), source.integer(second, line)];
    if (this.#pairs++ === 0) this.origin = [x, y];
    if (this.#pairs > PATTERN_LIMITS.listedCells) {
      throw source.pastLimit("The file", PATTERN_LIMITS.listedCells, "positions", line.at);
    }
    const offset: [number, number] = [Number(x - this.origin[0]), Number(y - this.origin[1])];
    if (Math.max(Math.abs(offset[0]), Math.abs(offset[1])) <= MAX_BUILT_COORDINATE) return offset;
    throw source.pastLimit("The distance from the first cell", MAX_BUILT_COORDINATE, "cells", line.at);
  }
}
