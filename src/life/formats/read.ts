import { limitError, locate, type Problem } from "../../core/errors.ts";
import type { Cells } from "../cells/cells.ts";
import { Pattern } from "../pattern.ts";
import { readApgcode } from "./apgcode.ts";
import { onGrid, towardGrid, withinStates } from "./change-rule.ts";
import { detectFormat, type PatternFormat, type TextFormat } from "./detect.ts";
import { gunzipped } from "./gzip.ts";
import { withoutInnerRule } from "./inner-rule.ts";
import { readLife105, readLife106 } from "./life-1.ts";
import { PATTERN_LIMITS } from "./limits.ts";
import { readMacrocell } from "./macrocell.ts";
import { readMcell } from "./mcell.ts";
import { unwrapped } from "./paste.ts";
import { readPlaintext } from "./plaintext.ts";
import { isPng, readPng } from "./png.ts";
import { Reading, type ReadOptions } from "./reading.ts";
import { readRle } from "./rle.ts";
import { Source } from "./source.ts";
import { isZip, unzipped } from "./zip.ts";

/** A pattern, and what was learnt in reading it. */
export interface ParsedPattern {
  readonly pattern: Pattern;
  readonly format: PatternFormat;
  readonly warnings: readonly Problem[];
  /** For a zip, the path of the pattern that was read, and of every pattern in it. */
  readonly zip?: { readonly entry: string; readonly entries: readonly string[] };
}

const READERS: Readonly<Record<TextFormat, (reading: Reading) => Cells>> = {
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
  checkSize(text.length);
  return patternIn(new TextEncoder().encode(text), options);
}

/** As `parsePattern`, for a file's bytes: text in any common encoding or a PNG picture, and plain, gzipped or in a zip. */
export async function readPattern(bytes: Uint8Array, options: ReadOptions = {}): Promise<ParsedPattern> {
  checkSize(bytes.length);
  return isZip(bytes) ? patternInZip(bytes, options) : patternInFile(bytes, options);
}

/** The zip's own rule files come before the caller's. */
async function patternInZip(zip: Uint8Array, options: ReadOptions): Promise<ParsedPattern> {
  const { entry, entries, bytes, ruleFiles, warnings } = await unzipped(zip, options.entry);
  try {
    const parsed = await patternInFile(bytes, {
      ...options,
      ruleFiles: (name) => ruleFiles(name) ?? options.ruleFiles?.(name),
    });
    const located = parsed.warnings.map((warning) => ({ file: entry, ...warning }));
    return { ...parsed, warnings: [...warnings, ...located], zip: { entry, entries } };
  } catch (error) {
    throw locate(error, { file: entry });
  }
}

async function patternInFile(file: Uint8Array, options: ReadOptions): Promise<ParsedPattern> {
  const bytes = await gunzipped(file);
  if (!isPng(bytes)) return patternIn(bytes, options);
  const reading = new Reading(new Source(new Uint8Array()), options);
  return finished(await readPng(bytes, reading), "png", reading);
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
  return finished(READERS[format](reading), format, reading);
}

function finished(cells: Cells, format: PatternFormat, reading: Reading): ParsedPattern {
  const { rule, ownRule, generation, name, author, warnings } = reading;
  const kept = withinStates(cells, ownRule, rule, warnings);
  const fitted = onGrid(ownRule?.grid === rule.grid ? kept : towardGrid(kept, rule, warnings), rule, warnings);
  const pattern = Pattern.of(fitted, { rule, generation, name, author, comments: trimmed(reading.comments) });
  return { pattern, format, warnings };
}

function trimmed(comments: readonly string[]): readonly string[] {
  return comments.slice(Math.max(0, comments.findIndex(Boolean)), comments.findLastIndex(Boolean) + 1);
}
