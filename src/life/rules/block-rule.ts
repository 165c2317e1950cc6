import { formatConditions } from "./conditions.ts";
import { formatMap } from "./map.ts";
import { type BlockRule, CENTRE, FULL_BLOCK } from "./neighbourhood.ts";
import type { TableTransition } from "./transition.ts";
import { steadyRule, type UnboundedRule, unsupportedRule } from "./unbounded.ts";

/**
 * Names a rule from its verdicts, so that every spelling gives one name. Under B0 the stored cells are those that
 * differ from the background, as in Golly: the verdicts are inverted going into a live background, and the block is
 * inverted coming out of one.
 */
export function fromBlockRule(rule: BlockRule): UnboundedRule {
  const { verdicts, states } = rule;
  const name = nameOf(rule);
  if (verdicts[0] === 0) return steadyRule(name, states, storedTransition(rule, 0, 0));
  if (states > 2) throw unsupportedRule(name, "B0 works with two states only");
  if (verdicts[FULL_BLOCK] === 1)
    return { ...steadyRule(name, states, storedTransition(rule, 1, 1)), background: "alive" };
  const transitions = [storedTransition(rule, 0, 1), storedTransition(rule, 1, 0)] as const;
  return { name, states, background: "alternating", colours: undefined, transitions };
}

function storedTransition(rule: BlockRule, background: 0 | 1, nextBackground: 0 | 1): TableTransition {
  // Inverting every block reverses the order of the table.
  const ordered = background ? rule.verdicts.toReversed() : rule.verdicts;
  const verdicts = nextBackground ? ordered.map((verdict) => 1 - verdict) : ordered;
  return { kind: "table", lifecycle: "decay", verdicts, touching: rule.neighbourhood.touching };
}

function nameOf(rule: BlockRule): string {
  const birth = formatConditions(rule, 0);
  const survival = formatConditions(rule, CENTRE);
  if (birth === undefined || survival === undefined) return formatMap(rule);
  const { suffix } = rule.neighbourhood;
  return rule.states === 2 ? `B${birth}/S${survival}${suffix}` : `${survival}/${birth}/${rule.states}${suffix}`;
}
