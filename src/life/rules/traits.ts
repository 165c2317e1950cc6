import { CENTRE } from "./neighbourhood.ts";
import type { Transition } from "./transition.ts";
import type { UnboundedRule } from "./unbounded.ts";

/** Whether a stored cell can appear with none in sight. */
export function fillsEmptySpace(transition: Transition): boolean {
  if (transition.kind === "range") return transition.birth[0]?.[0] === 0;
  if (transition.kind === "table") return false;
  return transition.order.reduce((node) => transition.entries[node] ?? 0, transition.root) !== 0;
}

/** How many cells away a cell can be felt in one generation. */
export function reachOf(transition: Transition): number {
  return transition.kind === "range" ? transition.range : 1;
}

/** Whether two rules are plainly the same table. */
export function behaveAlike(first: UnboundedRule, second: UnboundedRule): boolean {
  const [a] = first.transitions;
  const [b] = second.transitions;
  if (a.kind !== "table" || b.kind !== "table" || a.lifecycle !== b.lifecycle) return false;
  // A WireWorld head becomes a tail whatever the verdict.
  const matters = (block: number): boolean => a.lifecycle !== "wireworld" || (block & CENTRE) === 0;
  return (
    first.states === second.states &&
    first.background === second.background &&
    a.touching === b.touching &&
    a.verdicts.every((verdict, block) => !matters(block) || verdict === b.verdicts[block])
  );
}
