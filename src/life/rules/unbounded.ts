import { ParlourError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import type { Rule, Tiling } from "./rule.ts";
import type { Transition } from "./transition.ts";

/** What each notation gives: a rule that has yet to meet its grid. */
export type UnboundedRule = Omit<Rule, "grid" | "downParity">;

/** A rule under which empty space does not flash. */
export function steadyRule(
  name: string,
  states: number,
  transition: Transition,
  tiling: Tiling = "square",
): UnboundedRule {
  return { name, states, tiling, background: "dead", colours: undefined, transitions: [transition, transition] };
}

/**
 * A two-state rule with B0. As in Golly, the stored cells are those that differ from the background. `stored` gives the
 * transition for them, from a dead or a live background into the next.
 */
export function birthOnZeroRule(
  name: string,
  tiling: Tiling,
  staysAlive: boolean,
  stored: (background: 0 | 1, nextBackground: 0 | 1) => Transition,
): UnboundedRule {
  const rule = steadyRule(name, 2, stored(staysAlive ? 1 : 0, 1), tiling);
  if (staysAlive) return { ...rule, background: "alive" };
  return { ...rule, background: "alternating", transitions: [rule.transitions[0], stored(1, 0)] };
}

/** A colour and a name for each state. */
export type Palette = readonly (readonly [colour: number, name: string])[];

export function paletted(palette: Palette): Pick<Rule, "states" | "colours" | "stateNames"> {
  return {
    states: palette.length,
    colours: palette.map(([colour]) => colour),
    stateNames: palette.map(([, name]) => name),
  };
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
