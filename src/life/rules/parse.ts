import { limitError, locate, ParlourError } from "../../core/errors.ts";
import { didYouMean } from "../../core/suggest.ts";
import { quote } from "../../core/text.ts";
import { EXTENSIONS, extended } from "./extensions.ts";
import { type RuleFile, type RuleFiles, readRuleFile } from "./file/rule-file.ts";
import { formatGrid, parseGrid } from "./grid.ts";
import { everyName, namedRules, ruleNamed } from "./names.ts";
import { parseNotation } from "./notation.ts";
import type { Rule } from "./rule.ts";
import { behaveAlike, fillsEmptySpace } from "./traits.ts";
import { type UnboundedRule, unsupportedRule } from "./unbounded.ts";

const MAX_RULE_LENGTH = 10_000;

/** A name that is safe to look for in a folder. */
const FILE_NAME = /^[^\s./\\\p{Cc}][^\s/\\\p{Cc}]{0,200}$/u;

/** Where `parseRule` finds the rules that are not built in. */
export interface RuleOptions {
  /** Gives the text of the `.rule` file for a name, if there is one. */
  readonly ruleFiles?: RuleFiles | undefined;
  /**
   * Takes B0 in Larger than Life and HROT as Golly 3.3 does: a pattern holds the true states of a bounded grid, and not
   * the cells that differ from the background. The rule's name then ends in `Literal`, and needs no option again.
   */
  readonly literalB0?: boolean | undefined;
}

/** Reads a rule in any notation, or by name, with an optional grid after a colon. */
export function parseRule(text: string, options: RuleOptions = {}): Rule {
  if (text.length > MAX_RULE_LENGTH) throw limitError("The rule", MAX_RULE_LENGTH, "characters");
  // One name starts with a time of day.
  const [name = "", ...suffix] = text.split(/(?<!^\d):/);
  const rule = find(name.trim(), options);
  if (!rule) throw notFound(name.trim());
  return onGrid(rule, suffix.join(":").replace(/\s/g, ""));
}

/** Reads the text of a `.rule` file. To put it on a grid, give the text to `parseRule` through `ruleFiles`. */
export function parseRuleFile(text: string): Rule {
  return onGrid(ruleOf(readRuleFile(text)), "");
}

/** A notation always means itself. A name means the caller's file before anything built in. */
function find(name: string, options: RuleOptions): UnboundedRule | undefined {
  const extension = EXTENSIONS.find(({ word }) => name.toLowerCase().endsWith(word.toLowerCase()));
  const spelt = extension ? undefined : attempt(() => parseNotation(name, options.literalB0));
  if (spelt && !(spelt instanceof ParlourError)) return spelt;
  const filed = fromFile(name, options.ruleFiles);
  if (filed) return filed;
  if (spelt) throw spelt;
  const base = extension && find(name.slice(0, -extension.word.length).trim(), options);
  return extension && base ? extended(base, extension) : byName(name);
}

function attempt(read: () => UnboundedRule | undefined): UnboundedRule | ParlourError | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof ParlourError) return error;
    throw error;
  }
}

function byName(name: string): UnboundedRule | undefined {
  const named = ruleNamed(name);
  return named && (named.make?.(named.spelling) ?? find(named.spelling, {}));
}

function fromFile(name: string, ruleFiles: RuleFiles | undefined): UnboundedRule | undefined {
  const text = FILE_NAME.test(name) ? ruleFiles?.(name) : undefined;
  if (text === undefined) return undefined;
  try {
    return ruleOf(readRuleFile(text, { name, ruleFiles }));
  } catch (error) {
    throw locate(error, { file: `${name}.rule` });
  }
}

/**
 * A file that has no table, or only restates the well-known rule of its name, is that rule in the file's colours, so that
 * a saved pattern needs no file.
 */
function ruleOf(file: RuleFile): UnboundedRule {
  const { defined } = file;
  const builtIn = attempt(() => find(file.name, {}));
  if (!builtIn || builtIn instanceof ParlourError) return file.styled(defined);
  const isRestated = defined && behaveAlike(builtIn, defined) && namedRules().some(({ rule }) => rule === builtIn.name);
  return file.styled(!defined || isRestated ? builtIn : defined);
}

function onGrid(rule: UnboundedRule, suffix: string): Rule {
  const [transition] = rule.transitions;
  const grid = parseGrid(suffix, transition.kind === "range" ? transition.range : undefined);
  if (fillsEmptySpace(transition) && !(grid?.width && grid.height)) {
    throw unsupportedRule(rule.name, "it brings empty space to life, so it needs a bounded grid, such as :T100,100");
  }
  const isCornerOdd = grid && rule.tiling === "triangular" && ((grid.width >> 1) + (grid.height >> 1)) % 2 === 1;
  return { ...rule, name: rule.name + formatGrid(grid), grid, downParity: isCornerOdd ? 1 : 0 };
}

function notFound(name: string): ParlourError {
  const hint = didYouMean(name, everyName());
  const fix = "Write a rule like B3/S23, or supply its .rule file.";
  return new ParlourError("unknown-rule", `The rule ${quote(name)} is unknown.${hint} ${fix}`);
}
