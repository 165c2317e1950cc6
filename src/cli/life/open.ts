import { statSync } from "node:fs";
import { locate } from "../../core/errors.ts";
import {
  bundledPattern,
  changeRule,
  gunzipped,
  PATTERN_LIMITS,
  ParlourError,
  Pattern,
  type Problem,
  parseRule,
  type ReadOptions,
  type Rule,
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
  /** Whether the text is the name of a soup. */
  readonly isSoup?: boolean;
}

export interface Opened {
  readonly pattern: Pattern;
  readonly warnings: readonly Problem[];
  /** Whether the rule's definition, if it has one, is in a file of its own. */
  readonly ruleIsFiled: boolean;
}

const TYPED_PATTERN = /^((\S*catagolue\.[\w.]+\/object\/)?x[spq]\d+_\w+(\/.+)?|(yl\d+|ov|zz)_\w+|PATHOLOGICAL|.*!)$/is;
const SOUP = /^(soup:|\S*catagolue\.[\w.]+\/hashsoup\/)/i;
const NAME = /^[\w' -]+$/;

/** A file of that name comes first, so that nothing bundled can hide one. */
export async function inputOf(argument: string): Promise<Input | Pattern> {
  if (argument !== "-" && !exists(argument)) {
    if (SOUP.test(argument)) return { bytes: new TextEncoder().encode(argument), isSoup: true };
    if (TYPED_PATTERN.test(argument)) return { bytes: new TextEncoder().encode(argument) };
    if (NAME.test(argument)) return named(argument);
  }
  const file = inputName(argument);
  const bytes = await gunzipped(await readInput(argument, PATTERN_LIMITS.bytes)).catch((error) => {
    throw locate(error, { file });
  });
  return { bytes, file, path: argument === "-" ? undefined : argument };
}

export async function openPattern(input: Input | Pattern, options: PatternOptions): Promise<Opened> {
  const folders = new RuleFolders(options, input instanceof Pattern ? undefined : input.path);
  const reading = { rule: folders.rule, ruleFiles: folders.textOf, literalB0: options.literalB0, entry: options.entry };
  try {
    const opened = input instanceof Pattern ? underRule(input, reading) : await read(input, reading);
    return { ...opened, ruleIsFiled: folders.hasFoundAny };
  } catch (error) {
    if (!(error instanceof ParlourError) || error.code !== "unknown-rule") throw error;
    throw new ParlourError(error.code, `${error.message} Name its folder with --rules-dir.`, error);
  }
}

/** Opens an object to look for under a rule, wherever on that rule's grid it may lie. */
export async function openObject(input: Input | Pattern, rule: Rule): Promise<Omit<Opened, "ruleIsFiled">> {
  const open = { ...rule, grid: undefined, downParity: 0 } as const;
  return input instanceof Pattern ? changeRule(input, open) : read(input, { rule: open });
}

function underRule(pattern: Pattern, { rule, ...options }: ReadOptions): Omit<Opened, "ruleIsFiled"> {
  return typeof rule === "string" ? changeRule(pattern, parseRule(rule, options)) : { pattern, warnings: [] };
}

async function read({ bytes, file, isSoup }: Input, options: ReadOptions): Promise<Omit<Opened, "ruleIsFiled">> {
  if (isSoup)
    return { pattern: (await import("./soups.ts")).soupNamed(new TextDecoder().decode(bytes), options), warnings: [] };
  try {
    const { pattern, warnings } = await readPattern(bytes, options);
    return { pattern, warnings: warnings.map((warning) => ({ file, ...warning })) };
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

async function named(name: string): Promise<Input | Pattern> {
  try {
    return bundledPattern(name);
  } catch (error) {
    if (!(error instanceof ParlourError)) throw error;
    const apgcode = (await import("./object-names.ts")).apgcodeNamed(name);
    if (apgcode) return { bytes: new TextEncoder().encode(apgcode) };
    const message = error.message.replace("No bundled", "No file or bundled");
    throw new ParlourError(error.code, `${message} "parlour life patterns" lists the bundled ones.`);
  }
}
