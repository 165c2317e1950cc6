// What number an apgcode's bit planes hold for each state. It is the state itself, except under Generations with four or
// more: there Catagolue keeps bit 0 for life, bit 1 for dying, and above them how many generations of dying are left.

import type { Rule } from "../rules/rule.ts";
import { type CellColumns, wechslerOf } from "./wechsler.ts";

export function countsDown({ states, source, transitions: [transition] }: Rule): boolean {
  return states > 3 && source === undefined && transition.kind !== "tree" && transition.lifecycle === "decay";
}

/** The part of a code after its prefix, for cells as they lie. `cornerParity` is x + y at the origin of their coordinates, mod 2. */
export function bodyOf({ x, y, states }: CellColumns, rule: Rule, cornerParity = 0): string {
  const values = Array.from(states, (state) => valueOfState(state, rule));
  // A code opens with its corner at (0, 0), so an empty column keeps each triangle pointing the way it did.
  const least = (all: ArrayLike<number>): number => Array.from(all).reduce((a, b) => Math.min(a, b));
  const indent =
    rule.tiling === "triangular" && values.length > 0 ? (rule.downParity + cornerParity + least(x) + least(y)) & 1 : 0;
  return wechslerOf({ x, y, states: values }, indent);
}

function valueOfState(state: number, rule: Rule): number {
  return state > 1 && countsDown(rule) ? 4 * (rule.states - 1 - state) + 2 : state;
}

/** The state that a number stands for under a rule that counts down, if any does. */
export function stateOfValue(value: number, { states }: Rule): number | undefined {
  const state = states - 1 - (value - 2) / 4;
  return value === 1 ? 1 : Number.isInteger(state) && state > 1 ? state : undefined;
}
