import { statSync } from "node:fs";
import { limitError, locate } from "../../core/errors.ts";
import {
  bundledPattern,
  changeRule,
  PATTERN_LIMITS,
  ParlourError,
  Pattern,
  type Problem,
  parseRule,
  readPattern,
} from "../../life/index.ts";
import { inputName, readInput } from "../files.ts";
import type { PatternOptions } from "./options.ts";
import { RuleFolders } from "./rule-folders.ts";

/** A pattern's text, from a file or typed in. */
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

const TYPED_PATTERN = /^((\S*catagolue\.[\w.]+\/object\/)?x[spq]\d+_\w+(\/.+)?|(yl\d+|ov|zz)_\w+|PATHOLOGICAL|.*!)$/is;
const NAME = /^[\w' -]+$/;

/** A file of that name comes first, so that nothing bundled can hide one. */
export async function inputOf(argument: string): Promise<Input | Pattern> {
  if (argument !== "-" && !exists(argument)) {
    if (TYPED_PATTERN.test(argument)) return { bytes: new TextEncoder().encode(argument) };
    if (NAME.test(argument)) return named(argument);
  }
  const file = inputName(argument);
  const bytes = await unpacked(await readInput(argument, PATTERN_LIMITS.bytes), file);
  return { bytes, file, path: argument === "-" ? undefined : argument };
}

export async function openPattern(input: Input | Pattern, options: PatternOptions): Promise<Opened> {
  const folders = new RuleFolders(options, input instanceof Pattern ? undefined : input.path);
  try {
    const opened = input instanceof Pattern ? underRule(input, folders) : await read(input, folders);
    return { ...opened, ruleIsFiled: folders.hasFoundAny };
  } catch (error) {
    if (!(error instanceof ParlourError) || error.code !== "unknown-rule") throw error;
    throw new ParlourError(error.code, `${error.message} Name its folder with --rules-dir.`, error);
  }
}

function underRule(pattern: Pattern, { rule, textOf }: RuleFolders): Omit<Opened, "ruleIsFiled"> {
  return rule === undefined ? { pattern, warnings: [] } : changeRule(pattern, parseRule(rule, { ruleFiles: textOf }));
}

async function read({ bytes, file }: Input, folders: RuleFolders): Promise<Omit<Opened, "ruleIsFiled">> {
  try {
    const { pattern, warnings } = await readPattern(bytes, { rule: folders.rule, ruleFiles: folders.textOf });
    return { pattern, warnings: warnings.map((warning) => ({ ...warning, file })) };
  } catch (error) {
    // A fault in --rule has no line, and is not the file's.
    const isOfOption = error instanceof ParlourError && error.line === undefined && /rule|grid/.test(error.code);
    throw isOfOption ? error : locate(error, { file });
  }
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
