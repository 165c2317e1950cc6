import { inTurn } from "./alternating.ts";
import { parseBirthSurvival } from "./birth-survival.ts";
import { fromBlockRule } from "./block-rule.ts";
import { parseMap } from "./map.ts";
import { parseRange } from "./range.ts";
import { parseTriangular } from "./triangular.ts";
import { badRule, type UnboundedRule, unsupportedRule } from "./unbounded.ts";
import { parseWolfram } from "./wolfram.ts";

/** Notations that are recognised only to be refused, with their family's name. */
const REFUSED: readonly (readonly [RegExp, string])[] = [
  [/^M(S,D)?\d+([,;]\d+){15}/i, "Margolus rules, which change blocks of 2 x 2 cells, do not run in Parlour"],
  [/^2PCA4,/i, "PCA rules (partitioned cellular automata) do not run in Parlour"],
  [/^3D\d*(\.\.|[,/])/i, "a 3D rule runs only on a 3D pattern (RLE3)"],
];

/** Reads a rule that is spelt out. Gives nothing for any other text, such as a name. */
export function parseNotation(spelling: string, literalB0 = false): UnboundedRule | undefined {
  const text = spelling.replace(/\s/g, "");
  const [, refusal] = REFUSED.find(([start]) => start.test(text)) ?? [];
  if (refusal) throw unsupportedRule(text, refusal);
  if (text.includes("|")) return parseAlternating(text);
  const blockRule = parseMap(text);
  if (blockRule) return fromBlockRule(blockRule);
  const counting = parseRange(text, literalB0) ?? parseTriangular(text);
  if (counting) return counting;
  const listed = parseBirthSurvival(text);
  return listed ? fromBlockRule(listed) : parseWolfram(text);
}

function parseAlternating(text: string): UnboundedRule {
  const [first, second, ...more] = text.split("|", 3).map((side) => parseNotation(side));
  if (first && second && more.length === 0) return inTurn(first, second);
  throw badRule(text, "write two rules that alternate like B3/S23|B36/S23");
}
