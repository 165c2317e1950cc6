import { limitError, type Problem } from "../../core/errors.ts";
import { badArgument } from "../arguments.ts";
import type { Cells } from "../cells/cells.ts";
import { Pattern } from "../pattern.ts";
import { readApgcode } from "./apgcode.ts";
import { onGrid, towardGrid, withinStates } from "./change-rule.ts";
import { detectFormat, type PatternFormat } from "./detect.ts";
import { gunzip, isGzip } from "./gzip.ts";
import { withoutInnerRule } from "./inner-rule.ts";
import { readLife105, readLife106 } from "./life-1.ts";
import { PATTERN_LIMITS } from "./limits.ts";
import { readMacrocell } from "./macrocell.ts";
import { readMcell } from "./mcell.ts";
import { unwrapped } from "./paste.ts";
import { readPlaintext } from "./plaintext.ts";
import { Reading, type ReadOptions } from "./reading.ts";
import { readRle } from "./rle.ts";
import { Source } from "./source.ts";

/** A pattern, and what was learnt in reading it. */
export interface ParsedPattern {
  readonly pattern: Pattern;
  readonly format: PatternFormat;
  readonly warnings: readonly Problem[];
}

const READERS: Readonly<Record<PatternFormat, (reading: Reading) => Cells>> = {
  rle: readRle,
  plaintext: readPlaintext,
  "life-1.05": readLife105,
  "life-1.06": readLife106,
  macrocell: readMacrocell,
  mcell: readMcell,
  apgcode: readApgcode,
};

/** Reads a pattern in any format, told by its content, with or without the fences and tags of a paste. */
export function parsePattern(text: string, options: ReadOptions = {}): ParsedPattern {
  if (typeof text !== "string") throw badArgument("The pattern", "a string (readPattern takes bytes)", typeof text);
  checkSize(text.length);
  return patternIn(new TextEncoder().encode(text), options);
}

/** As `parsePattern`, for a file's bytes in any common encoding, gzipped or not. */
export async function readPattern(bytes: Uint8Array, options: ReadOptions = {}): Promise<ParsedPattern> {
  if (!ArrayBuffer.isView(bytes)) throw badArgument("The file", "a Uint8Array (parsePattern takes text)", typeof bytes);
  checkSize(bytes.length);
  return patternIn(isGzip(bytes) ? await gunzip(bytes) : bytes, options);
}

function checkSize(size: number): void {
  if (size > PATTERN_LIMITS.bytes) throw limitError("The file", PATTERN_LIMITS.bytes, "bytes");
}

function patternIn(file: Uint8Array, options: ReadOptions): ParsedPattern {
  const { bytes, ruleFile } = withoutInnerRule(unwrapped(file));
  const format = detectFormat(bytes);
  // A subclass such as Node's Buffer would slow the readers, by giving their loops a second kind of array.
  const reading = new Reading(new Source(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length)), options);
  reading.ruleFile = ruleFile;
  const cells = READERS[format](reading);

  const { rule, ownRule, generation, name, author, warnings } = reading;
  const kept = withinStates(cells, ownRule, rule, warnings);
  const fitted = onGrid(ownRule?.grid === rule.grid ? kept : towardGrid(kept, rule, warnings), rule, warnings);
  const pattern = Pattern.of(fitted, { rule, generation, name, author, comments: trimmed(reading.comments) });
  return { pattern, format, warnings };
}

function trimmed(comments: readonly string[]): readonly string[] {
  return comments.slice(Math.max(0, comments.findIndex(Boolean)), comments.findLastIndex(Boolean) + 1);
}
