import { fillsEmptySpace, reachOf } from "./traits.ts";
import { badRule, type UnboundedRule } from "./unbounded.ts";

/** LifeViewer's `A|B`: the first rule leads out of each even generation, and the second out of each odd one. */
export function inTurn(first: UnboundedRule, second: UnboundedRule): UnboundedRule {
  const name = `${first.name}|${second.name}`;
  const [[even], [odd]] = [first.transitions, second.transitions];
  if ([first, second].some(({ background, transitions }) => background !== "dead" || fillsEmptySpace(transitions[0]))) {
    throw badRule(name, "rules that alternate cannot have B0");
  }
  if (first.states !== second.states) throw badRule(name, "the two rules must have the same number of states");
  if (even.kind !== odd.kind || reachOf(even) !== reachOf(odd) || first.tiling !== second.tiling) {
    throw badRule(name, "the two rules must be of one family, with the same range and shape of cell");
  }
  return first.name === second.name ? first : { ...first, name, transitions: [even, odd] };
}
