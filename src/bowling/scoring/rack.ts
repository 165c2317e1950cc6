import { hasWeightedPins, type Rules } from "./rules.ts";

/** A set of pins, with pin 1 in the lowest bit. */
type PinSet = number;

/**
 * What is known about the pins that stand. A count does not say which pins fell, so `candidates` lists what may be left.
 * Five-pin lists every possible set, because its legal counts depend on them. With ten equal pins one set is enough:
 * all those that are not known to be down.
 */
export interface Rack {
  readonly worth: number;
  readonly candidates: readonly PinSet[];
}

const ALL_TEN: Rack = { worth: 10, candidates: [0b11_1111_1111] };
const ALL_FIVE: Rack = { worth: 15, candidates: [0b1_1111] };

export function fullRack(rules: Rules): Rack {
  return hasWeightedPins(rules) ? ALL_FIVE : ALL_TEN;
}

/** The rack after a ball of this count, or nothing if no ball could have it. */
export function afterCount(rack: Rack, count: number, rules: Rules): Rack | undefined {
  if (!Number.isInteger(count) || count < 0 || count > rack.worth) return undefined;
  const worth = rack.worth - count;
  if (!hasWeightedPins(rules)) return { worth, candidates: rack.candidates };
  const left = new Set(rack.candidates.flatMap(subsets).filter((set) => worthOf(set, rules) === worth));
  return left.size === 0 ? undefined : { worth, candidates: [...left] };
}

/** The rack with just these pins left, or nothing if some of them were down already. */
export function afterLeaving(rack: Rack, pins: readonly number[], rules: Rules): Rack | undefined {
  const left = pins.reduce((set, pin) => set | bitOf(pin), 0);
  const worth = worthOf(left, rules);
  const possible = worth <= rack.worth && rack.candidates.some((set) => (left & ~set) === 0);
  return possible ? { worth, candidates: [left] } : undefined;
}

/** The pins that stand, if the balls so far settle that. */
export function standingPins({ worth, candidates }: Rack, rules: Rules): number[] | undefined {
  const [set = 0, another] = candidates;
  if (another !== undefined || worthOf(set, rules) !== worth) return undefined;
  return allPins(rules).filter((pin) => set & bitOf(pin));
}

export function possibleCounts(rack: Rack, rules: Rules): number[] {
  return Array.from({ length: rack.worth + 1 }, (_, count) => count).filter((count) => afterCount(rack, count, rules));
}

function allPins(rules: Rules): number[] {
  return rules.pinValues.map((_, index) => index + 1);
}

function bitOf(pin: number): PinSet {
  return 1 << (pin - 1);
}

function worthOf(set: PinSet, rules: Rules): number {
  return rules.pinValues.reduce((sum, value, index) => ((set >> index) & 1 ? sum + value : sum), 0);
}

function subsets(set: PinSet): PinSet[] {
  const found = [set];
  for (let subset = set; subset > 0; found.push(subset)) subset = (subset - 1) & set;
  return found;
}
