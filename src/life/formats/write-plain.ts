// The formats that hold two states and little else: plaintext, Life 1.05 and Life 1.06.
import { limitError } from "../../core/errors.ts";
import { eachRun } from "../cells/runs.ts";
import type { Pattern } from "../pattern.ts";
import { PATTERN_LIMITS } from "./limits.ts";
import type { Output } from "./output.ts";
import { LIFE } from "./reading.ts";

/** Life 1.05 allows lines of 80 characters. */
const BLOCK_SIDE = 80;

export function writePlaintext(output: Output, pattern: Pattern): void {
  writeLabelledRemarks(output, pattern, "!");
  // Golly tells plaintext by its first "!".
  if (output.length === 0) output.line("!");
  const { bounds } = pattern;
  if (!bounds) return;
  const width = Number(bounds.right - bounds.left) + 1;
  const height = Number(bounds.bottom - bounds.top) + 1;
  if (height > PATTERN_LIMITS.cellLines) throw limitError("The plaintext", PATTERN_LIMITS.cellLines, "lines of cells");
  if ((width + 1) * height > PATTERN_LIMITS.bytes) {
    throw limitError("The pattern's area, as plaintext,", PATTERN_LIMITS.bytes, "cells");
  }
  let [column, row] = [0, 0];
  const endRow = (): void => {
    output.repeat(".", width - column);
    output.ascii("\n");
    column = 0;
    row++;
  };
  eachRun(pattern.cells, (x, y, length) => {
    while (row < y) endRow();
    output.repeat(".", x - column);
    output.repeat("O", length);
    column = x + length;
  });
  endRow();
}

export function writeLife105(output: Output, pattern: Pattern): void {
  const { name } = pattern.rule;
  output.line("#Life 1.05");
  writeLabelledRemarks(output, pattern, "#D ");
  output.line(name === LIFE ? "#N" : `#R ${name.replace(/^B(\d*)\/S(\d*)$/, "$2/$1")}`);

  const { left, top, x: columns, y: rows } = pattern.cellsIn();
  const blocks = new Map<string, string[]>();
  for (const [index, x] of columns.entries()) {
    const y = rows[index] ?? 0;
    const [column, row] = [x % BLOCK_SIDE, y % BLOCK_SIDE];
    const corner = `${left + BigInt(x - column)} ${top + BigInt(y - row)}`;
    const block = blocks.get(corner) ?? [];
    block[row] = `${(block[row] ?? "").padEnd(column, ".")}*`;
    blocks.set(corner, block);
  }
  for (const [corner, block] of blocks)
    output.ascii(`#P ${corner}\n${Array.from(block, (row) => row ?? ".").join("\n")}\n`);
}

export function writeLife106(output: Output, pattern: Pattern): void {
  output.line("#Life 1.06");
  const { left, top, x: columns, y: rows } = pattern.cellsIn();
  for (const [index, x] of columns.entries()) output.ascii(`${left + BigInt(x)} ${top + BigInt(rows[index] ?? 0)}\n`);
}

function writeLabelledRemarks(output: Output, { name, author, comments }: Pattern, prefix: string): void {
  output.remarks(`${prefix}Name: `, [name]);
  output.remarks(`${prefix}Author: `, [author]);
  output.remarks(prefix, comments);
}
