import { includes } from "./counting.ts";
import { CENTRE } from "./neighbourhood.ts";
import type { Rule } from "./rule.ts";
import type { Transition } from "./transition.ts";
import type { UnboundedRule } from "./unbounded.ts";

/** Whether a stored cell can appear with none in sight. */
export function fillsEmptySpace(transition: Transition): boolean {
  if (transition.kind === "range") return includes(transition.birth, 0);
  if (transition.kind === "table") return false;
  return transition.order.reduce((node) => transition.entries[node] ?? 0, transition.root) !== 0;
}

/** The rule on an endless plane, if it can run there. */
export function inTheOpen(rule: Rule): Rule | undefined {
  return fillsEmptySpace(rule.transitions[0])
    ? undefined
    : { ...rule, name: rule.name.replace(/:.*/, ""), grid: undefined };
}

/** How many cells away a cell can be felt in one generation. */
export function reachOf(transition: Transition): number {
  return transition.kind === "range" ? transition.range : 1;
}

/** Whether a generation's successor depends on whether it is even or odd. */
export function alternates({ transitions: [even, odd] }: Pick<UnboundedRule, "transitions">): boolean {
  return even !== odd;
}

/** Whether the rule's odd states are the live cells of a two-state rule, and the rest only mark them. */
export function marksLiveCells({ transitions: [even] }: Pick<UnboundedRule, "transitions">): boolean {
  return even.kind !== "tree" && (even.lifecycle === "history" || even.lifecycle === "super");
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
    alternates(first) === alternates(second) &&
    a.touching === b.touching &&
    a.verdicts.every((verdict, block) => !matters(block) || verdict === b.verdicts[block])
  );
}
