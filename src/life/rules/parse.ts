import { limitError, locate, ParlourError } from "../../core/errors.ts";
import { didYouMean } from "../../core/suggest.ts";
import { quote } from "../../core/text.ts";
import { parseBirthSurvival } from "./birth-survival.ts";
import { fromBlockRule } from "./block-rule.ts";
import { type RuleFiles, readRuleFile } from "./file/rule-file.ts";
import { formatGrid, parseGrid } from "./grid.ts";
import { withHistory } from "./history.ts";
import { parseMap } from "./map.ts";
import { COMMON_NAMES, nameKey, spellingOf } from "./names.ts";
import { parseRange } from "./range.ts";
import type { Rule } from "./rule.ts";
import { behaveAlike, fillsEmptySpace } from "./traits.ts";
import { type UnboundedRule, unsupportedRule } from "./unbounded.ts";
import { wireWorld } from "./wireworld.ts";
import { parseWolfram } from "./wolfram.ts";

const MAX_RULE_LENGTH = 10_000;

/** A name that is safe to look for in a folder. */
const FILE_NAME = /^[^\s./\\\p{Cc}][^\s/\\\p{Cc}]{0,200}$/u;

/** Where `parseRule` finds the rules that are not built in. */
export interface RuleOptions {
  /** Gives the text of the `.rule` file for a name, if there is one. */
  readonly ruleFiles?: RuleFiles | undefined;
}

/** Reads a rule in any notation, or by name, with an optional grid after a colon. */
export function parseRule(text: string, { ruleFiles }: RuleOptions = {}): Rule {
  if (text.length > MAX_RULE_LENGTH) throw limitError("The rule", MAX_RULE_LENGTH, "characters");
  const [name = "", ...suffix] = text.split(":");
  const rule = find(name.trim(), ruleFiles);
  if (!rule) throw notFound(name.trim());
  return onGrid(rule, suffix.join(":").replace(/\s/g, ""));
}

/** Reads the text of a `.rule` file. To put it on a grid, give the text to `parseRule` through `ruleFiles`. */
export function parseRuleFile(text: string): Rule {
  return onGrid(preferBuiltIn(readRuleFile(text)), "");
}

/** A notation always means itself. A name means the caller's file before anything built in. */
function find(name: string, ruleFiles: RuleFiles | undefined): UnboundedRule | undefined {
  const [, base] = /^(.+)history$/i.exec(name) ?? [];
  let fault: ParlourError | undefined;
  try {
    const rule = base ? undefined : parseNotation(name);
    if (rule) return rule;
  } catch (error) {
    if (!(error instanceof ParlourError)) throw error;
    fault = error;
  }
  const filed = fromFile(name, ruleFiles);
  if (filed) return filed;
  if (fault) throw fault;
  const plain = base && !/history$/i.test(base) ? find(base.trim(), ruleFiles) : undefined;
  return plain ? withHistory(plain) : byName(name);
}

function parseNotation(spelling: string): UnboundedRule | undefined {
  const text = spelling.replace(/\s/g, "");
  const blockRule = parseMap(text) ?? parseBirthSurvival(text);
  return blockRule ? fromBlockRule(blockRule) : (parseRange(text) ?? parseWolfram(text));
}

function byName(name: string): UnboundedRule | undefined {
  if (nameKey(name) === "wireworld") return wireWorld();
  const spelling = spellingOf(name);
  return spelling === undefined ? undefined : parseNotation(spelling);
}

function fromFile(name: string, ruleFiles: RuleFiles | undefined): UnboundedRule | undefined {
  const text = FILE_NAME.test(name) ? ruleFiles?.(name) : undefined;
  if (text === undefined) return undefined;
  try {
    return preferBuiltIn(readRuleFile(text, { name, ruleFiles }));
  } catch (error) {
    throw locate(error, { file: `${name}.rule` });
  }
}

/** A file that only restates the built-in rule of its name is that rule, so that a saved pattern needs no file. */
function preferBuiltIn(filed: UnboundedRule): UnboundedRule {
  const builtIn = filed.name === "LifeHistory" ? find(filed.name, undefined) : byName(filed.name);
  return builtIn && behaveAlike(builtIn, filed) ? { ...builtIn, colours: filed.colours ?? builtIn.colours } : filed;
}

function onGrid(rule: UnboundedRule, suffix: string): Rule {
  const [transition] = rule.transitions;
  const grid = parseGrid(suffix, transition.kind === "range" ? transition.range : undefined);
  if (fillsEmptySpace(transition) && !(grid?.width && grid.height)) {
    throw unsupportedRule(rule.name, "it brings empty space to life, so it needs a bounded grid, such as :T100,100");
  }
  return { ...rule, name: rule.name + formatGrid(grid), grid };
}

function notFound(name: string): ParlourError {
  if (/^(jvn-?29|nobili-?32|hutton-?32)$/i.test(name)) {
    return unsupportedRule(name, "JvN29, Nobili32 and Hutton32 are not built in");
  }
  const [family] = /(super|investigator)$/i.exec(name) ?? [];
  if (family) return unsupportedRule(name, `the ${family} rules are not built in, though the History rules are`);
  if (/^3D[\d/]/i.test(name)) return unsupportedRule(name, "a 3D rule runs only on a 3D pattern (RLE3)");
  const hint = didYouMean(name, [...Object.keys(COMMON_NAMES), "WireWorld", "LifeHistory"]);
  const fix = "Write a rule like B3/S23, or supply its .rule file.";
  return new ParlourError("unknown-rule", `The rule ${quote(name)} is unknown.${hint} ${fix}`);
}
