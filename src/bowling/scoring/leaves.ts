import { ParlourError } from "../../core/errors.ts";
import { hasWeightedPins, type Rules, type RulesOption, rulesNamed } from "./rules.ts";

/** The pins left by a first ball. */
export interface Leave {
  /** In rising order. */
  readonly pins: readonly number[];
  readonly split: boolean;
  readonly washout: boolean;
  /** What bowlers call it, if anything. */
  readonly name: string | null;
}

const HEAD_PIN = 1;

/** The seven columns of the deck, from left to right. */
const COLUMNS = [[7], [4], [2, 8], [1, 5], [3, 9], [6], [10]];

const SIDE_BY_SIDE = [
  { pair: [2, 3], ahead: 1 },
  { pair: [4, 5], ahead: 2 },
  { pair: [5, 6], ahead: 3 },
  { pair: [7, 8], ahead: 4 },
  { pair: [8, 9], ahead: 5 },
  { pair: [9, 10], ahead: 6 },
];

const TEN_PIN_NAMES = {
  bedposts: ["7-10"],
  "big four": ["4-6-7-10"],
  "Greek church": ["4-6-7-8-10", "4-6-7-9-10"],
  "baby split": ["2-7", "3-10"],
  "sour apple": ["5-7-10"],
  "Christmas tree": ["2-7-10", "3-7-10"],
  Cincinnati: ["7-9", "8-10"],
  "dime store": ["5-10"],
  bucket: ["2-4-5-8", "3-5-6-9"],
  "picket fence": ["1-2-4-7", "1-3-6-10"],
  sleeper: ["1-5", "2-8", "3-9"],
};

const FIVE_PIN_NAMES = {
  "head pin": ["1-2-4-5"],
  "head pin and corner": ["1-2-4", "2-4-5"],
  split: ["1-2-5", "1-4-5"],
  "chop-off": ["1-2", "4-5"],
  aces: ["1-5"],
  "left corner": ["1"],
  "right corner": ["5"],
};

/** Says whether the pins left by a first ball are a split or a washout, and what they are called. */
export function describeLeave(standing: readonly number[], options: RulesOption = {}): Leave {
  const rules = rulesNamed(options.rules);
  const pins = checkPins(standing, rules);
  const names = Object.entries(hasWeightedPins(rules) ? FIVE_PIN_NAMES : TEN_PIN_NAMES);
  const key = pins.join("-");
  const washout = !hasWeightedPins(rules) && pins.includes(HEAD_PIN) && hasGap(pins);
  return {
    pins,
    split: isSplit(pins, rules),
    washout,
    name: names.find(([, keys]) => keys.includes(key))?.[0] ?? null,
  };
}

export function isSplit(pins: readonly number[], rules: Rules): boolean {
  if (hasWeightedPins(rules)) return FIVE_PIN_NAMES.split.includes(pins.join("-"));
  return !pins.includes(HEAD_PIN) && (hasGap(pins) || hasPairWithNothingAhead(pins));
}

/** The pins in rising order, once each is known to exist and to be named only once. */
export function checkPins(pins: readonly number[], rules: Rules): number[] {
  const last = rules.pinValues.length;
  const exists = (pin: number): boolean => Number.isInteger(pin) && pin >= 1 && pin <= last;
  if (Array.isArray(pins) && pins.every(exists) && new Set(pins).size === pins.length) {
    return pins.toSorted((a, b) => a - b);
  }
  const given = Array.isArray(pins) ? pins.slice(0, 12).join("-") : String(pins);
  throw new ParlourError("bad-pins", `"${given}" is not a set of pins. Name each once, by a number from 1 to ${last}.`);
}

function hasGap(pins: readonly number[]): boolean {
  const occupied = COLUMNS.map((column) => column.some((pin) => pins.includes(pin)));
  return occupied.slice(occupied.indexOf(true), occupied.lastIndexOf(true) + 1).includes(false);
}

function hasPairWithNothingAhead(pins: readonly number[]): boolean {
  return SIDE_BY_SIDE.some(({ pair, ahead }) => pair.every((pin) => pins.includes(pin)) && !pins.includes(ahead));
}
