// Every rule that is known by a name.

import { ParlourError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { FORUM_NAMES, WELL_KNOWN } from "./aliases.ts";
import { EXTENSIONS, extendedName } from "./extensions.ts";
import type { UnboundedRule } from "./unbounded.ts";
import { vonNeumannRule } from "./von-neumann/rule.ts";
import { hutton, nobili, vonNeumann } from "./von-neumann/successors.ts";
import { wireWorld } from "./wireworld.ts";

export interface NamedRule {
  /** The first is the usual one. */
  readonly names: readonly string[];
  /** The rule in some notation, or else its usual name. */
  readonly spelling: string;
  /** Makes a rule that no notation can spell. */
  readonly make?: ((name: string) => UnboundedRule) | undefined;
}

function builtIn(names: readonly [string, ...string[]], make: NamedRule["make"]): NamedRule {
  return { names, spelling: names[0], make };
}

function wellKnown(): NamedRule[] {
  return [
    ...rowsOf(WELL_KNOWN),
    builtIn(["WireWorld"], wireWorld),
    ...EXTENSIONS.map((extension) => extendedName("B3/S23", extension)).map((name) => builtIn([name], undefined)),
    builtIn(["JvN29"], (name) => vonNeumannRule(name, 29, vonNeumann)),
    builtIn(["Nobili32", "JvN-32"], (name) => vonNeumannRule(name, 32, nobili)),
    builtIn(["Hutton32", "modJvN-32"], (name) => vonNeumannRule(name, 32, hutton)),
  ];
}

/** Names that other programs give to another rule than Parlour does, with that rule. */
const OTHER_MEANINGS: Readonly<Record<string, string>> = {
  bugs: "R5,C0,M1,S34..58,B34..45,NM",
  majority: "B45678/S5678",
};

let table: readonly NamedRule[] | undefined;

function everyNamedRule(): readonly NamedRule[] {
  table ??= [...wellKnown(), { names: ["StateInvestigator"], spelling: "LifeInvestigator" }, ...rowsOf(FORUM_NAMES)];
  return table;
}

function rowsOf(text: string): NamedRule[] {
  return Array.from(text.matchAll(/^(\S+) (.+)/gm), ([, spelling = "", names = ""]) => ({
    spelling,
    names: names.split("; "),
  }));
}

/**
 * Ever looser ways to compare names. Under the last, "Day & Night", "day-and-night" and "DayNight" agree, but a dash
 * that joins no words still counts: Conway-- is not Conway.
 */
const LIKENESSES: readonly ((name: string) => string)[] = [
  (name) => name,
  (name) => name.toLowerCase(),
  (name) => name.toLowerCase().replace(/(?<=\w)-(?=\w)|&amp;|and|[\s&'’_]/g, ""),
];

/** The rule with the closest name. It is an error if two are equally close. */
export function ruleNamed(name: string): NamedRule | undefined {
  for (const keyOf of LIKENESSES) {
    const key = keyOf(name);
    const isAlike = (known: string): boolean => keyOf(known) === key;
    const found = everyNamedRule().filter(({ names }) => names.some(isAlike));
    if (found.length === 1) return found[0];
    if (found.length === 0) continue;
    const choices = found.map(({ names, spelling }) => `${names.find(isAlike)} (${spelling})`).join(" or ");
    throw new ParlourError(
      "ambiguous-rule",
      `The rule ${quote(name)} could be ${choices}. Write one of those exactly.`,
    );
  }
  return undefined;
}

export function otherMeaningOf(name: string): string | undefined {
  const key = name.trim().toLowerCase();
  return Object.hasOwn(OTHER_MEANINGS, key) ? OTHER_MEANINGS[key] : undefined;
}

export function everyName(): string[] {
  return everyNamedRule().flatMap(({ names }) => names);
}

/** The best known of the rules that `parseRule` knows by name, each once, with their canonical spellings. */
export function namedRules(): { readonly name: string; readonly rule: string }[] {
  return wellKnown().map(({ names: [name = ""], spelling }) => ({ name, rule: spelling }));
}
