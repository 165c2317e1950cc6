import { ParlourError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import type { Rule } from "./rule.ts";
import type { Transition } from "./transition.ts";

/** What each notation gives: a rule that has yet to meet its grid. */
export type UnboundedRule = Omit<Rule, "grid">;

/** A rule under which empty space does not flash. */
export function steadyRule(name: string, states: number, transition: Transition): UnboundedRule {
  return { name, states, background: "dead", colours: undefined, transitions: [transition, transition] };
}

export function badRule(text: string, cause: string): ParlourError {
  return new ParlourError("bad-rule", `${quote(text)} is not a valid rule: ${cause}.`);
}

export function unsupportedRule(text: string, cause: string): ParlourError {
  return new ParlourError("unsupported-rule", `The rule ${quote(text)} is not supported: ${cause}.`);
}

export const MAX_STATES = 256;

export function checkedStates(text: string, states: number): number {
  if (states < 2 || states > MAX_STATES) throw badRule(text, `it must have from 2 to ${MAX_STATES} states`);
  return states;
}
