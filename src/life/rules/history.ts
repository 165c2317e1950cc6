import type { Transition } from "./transition.ts";
import { badRule, type UnboundedRule, unsupportedRule } from "./unbounded.ts";

/** Never on, on, was on, marked on, marked off, starting cell, wall. */
const COLOURS = [0x000000, 0x35e05a, 0x1c2a8c, 0xdcffdc, 0xe53935, 0xffe135, 0x6b6b6b];

export const HISTORY_STATES = 7;

/** A two-state rule whose cells also remember where life has been. */
export function withHistory(rule: UnboundedRule): UnboundedRule {
  const name = rule.name === "B3/S23" ? "LifeHistory" : `${rule.name}History`;
  if (rule.states !== 2) throw badRule(name, `History needs a rule of two states, and this has ${rule.states}`);
  const remembering = (transition: Transition): Transition => {
    if (transition.kind === "tree")
      throw unsupportedRule(name, "History needs a rule file that leaves empty space empty");
    return { ...transition, lifecycle: "history" };
  };
  const even = remembering(rule.transitions[0]);
  const odd = rule.background === "alternating" ? remembering(rule.transitions[1]) : even;
  return { ...rule, name, states: HISTORY_STATES, colours: COLOURS, transitions: [even, odd] };
}
