import { formatBirthSurvival } from "./birth-survival.ts";
import { formatConditions } from "./conditions.ts";
import { formatMap } from "./map.ts";
import { type BlockRule, CENTRE, FULL_BLOCK, HEXAGONAL } from "./neighbourhood.ts";
import type { TableTransition } from "./transition.ts";
import { birthOnZeroRule, steadyRule, type UnboundedRule, unsupportedRule } from "./unbounded.ts";

/** Names a rule from its verdicts, so that every spelling gives one name. */
export function fromBlockRule(rule: BlockRule): UnboundedRule {
  const { verdicts, states } = rule;
  const name = nameOf(rule);
  const tiling = rule.neighbourhood === HEXAGONAL ? "hexagonal" : "square";
  if (verdicts[0] === 0) return steadyRule(name, states, storedTransition(rule, 0, 0), tiling);
  if (states > 2) throw unsupportedRule(name, "B0 works with two states only");
  return birthOnZeroRule(name, tiling, verdicts[FULL_BLOCK] === 1, (from, to) => storedTransition(rule, from, to));
}

function storedTransition(rule: BlockRule, background: 0 | 1, nextBackground: 0 | 1): TableTransition {
  // Inverting every block reverses the order of the table.
  const ordered = background ? rule.verdicts.toReversed() : rule.verdicts;
  const verdicts = nextBackground ? ordered.map((verdict) => 1 - verdict) : ordered;
  return { kind: "table", lifecycle: "decay", verdicts, touching: rule.neighbourhood.touching };
}

export function nameOf(rule: BlockRule): string {
  const birth = formatConditions(rule, 0);
  const survival = formatConditions(rule, CENTRE);
  if (birth === undefined || survival === undefined) return formatMap(rule);
  // Golly reads a hexagonal map, but no hexagonal letters.
  if (rule.isMap && rule.neighbourhood === HEXAGONAL && /[omp]/.test(birth + survival)) return formatMap(rule);
  return formatBirthSurvival(birth, survival, rule.states) + rule.neighbourhood.suffix;
}
