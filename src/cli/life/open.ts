import { statSync } from "node:fs";
import { limitError, locate } from "../../core/errors.ts";
import { decodeText } from "../../core/text.ts";
import {
  bundledPattern,
  formatPattern,
  PATTERN_LIMITS,
  ParlourError,
  type Pattern,
  type Problem,
  readPattern,
} from "../../life/index.ts";
import { inputName, readInput } from "../files.ts";
import type { PatternOptions } from "./options.ts";
import { RuleFolders } from "./rule-folders.ts";

/** What a PATTERN argument stands for. */
export interface Input {
  readonly bytes: Uint8Array;
  /** What to call it in messages, unless it was typed in. */
  readonly file?: string;
  readonly path?: string | undefined;
}

export interface Opened {
  readonly pattern: Pattern;
  readonly warnings: readonly Problem[];
  /** Whether the rule's definition, if it has one, is in a file of its own. */
  readonly ruleIsFiled: boolean;
}

const TYPED_PATTERN = /^(x[spq]\d+_\w+(\/.+)?|(yl\d+|ov|zz)_\w+|PATHOLOGICAL|.*!)$/is;
const NAME = /^[\w' -]+$/;

/** A file of that name comes first, so that nothing bundled can hide one. */
export async function inputOf(argument: string): Promise<Input> {
  if (argument !== "-" && !exists(argument)) {
    if (TYPED_PATTERN.test(argument)) return { bytes: new TextEncoder().encode(argument) };
    if (NAME.test(argument)) return { bytes: new TextEncoder().encode(formatPattern(named(argument)).text) };
  }
  const file = inputName(argument);
  const bytes = await unpacked(await readInput(argument, PATTERN_LIMITS.bytes), file);
  return { bytes, file, path: argument === "-" ? undefined : argument };
}

export async function openPattern(input: Input, options: PatternOptions): Promise<Opened> {
  const folders = new RuleFolders(options, input.path);
  const { file } = input;
  try {
    const { pattern, warnings } = await readPattern(input.bytes, { rule: folders.rule, ruleFiles: folders.textOf });
    const ruleIsFiled = folders.found.size > 0;
    return { pattern, warnings: warnings.map((warning) => ({ ...warning, file })), ruleIsFiled };
  } catch (error) {
    // A fault in --rule has no line, and is not the file's.
    const isOfOption = error instanceof ParlourError && error.line === undefined && /rule|grid/.test(error.code);
    throw isOfOption ? error : locate(error, { file });
  }
}

/** The start of an input, as text. */
export function openingOf({ bytes }: Input): string {
  return decodeText(bytes.subarray(0, 2000));
}

function exists(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isDirectory() === false;
  } catch {
    return false;
  }
}

function named(name: string): Pattern {
  try {
    return bundledPattern(name);
  } catch (error) {
    if (!(error instanceof ParlourError)) throw error;
    const message = error.message.replace("No bundled", "No file or bundled");
    throw new ParlourError(error.code, `${message} "parlour life patterns" lists the bundled ones.`);
  }
}

/** Node's own gunzip starts far sooner than the library's, which is left to explain a damaged file. */
async function unpacked(bytes: Uint8Array, file: string): Promise<Uint8Array> {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const { gunzipSync } = await import("node:zlib");
  try {
    return gunzipSync(bytes, { maxOutputLength: PATTERN_LIMITS.bytes });
  } catch (error) {
    if (error instanceof RangeError) throw limitError("The unpacked file", PATTERN_LIMITS.bytes, "bytes", { file });
    return bytes;
  }
}
