// History, Super and Investigator: words that follow a two-state rule, and give its cells more states.

import { asExtended } from "./map.ts";
import type { Lifecycle, Transition } from "./transition.ts";
import { badRule, type Palette, paletted, type UnboundedRule, unsupportedRule } from "./unbounded.ts";

export interface Extension {
  readonly word: string;
  readonly lifecycle: Lifecycle;
  readonly palette: Palette;
}

const HISTORY: Palette = [
  [0x000000, "dead"],
  [0x35e05a, "alive"],
  [0x1c2a8c, "was alive"],
  [0xdcffdc, "marked, alive"],
  [0xe53935, "marked, dead"],
  [0xffe135, "starting cell"],
  [0x6b6b6b, "wall"],
];

// biome-ignore format: a table
const SUPER: Palette = [
  ...HISTORY,
  [0xff9ad5, "passing mark, alive"], [0x7d2b5b, "passing mark, dead"],
  [0x6fc3ff, "first lineage, alive"], [0x17456b, "first lineage, trail"],
  [0xc79bff, "second lineage, alive"], [0x472a73, "second lineage, trail"],
  [0xf4f1e6, "no trail, white"], [0xa8560f, "label, fading"],
  [0xffa14a, "no trail, orange"], [0x5c4a1e, "label, fades on touch"],
  [0x4ae8dc, "no trail, cyan"], [0x9c8f1c, "label, cycling 1"],
  [0xc8f05a, "no trail, lime"], [0x1c8a72, "label, cycling 3"],
  [0xff7a7a, "no trail, red"], [0x8a1c86, "label, cycling 2"],
  [0x8f9dff, "no trail, blue"], [0x33393f, "label, cycles on touch"],
  [0xe6c29a, "no trail, sand"],
];

// biome-ignore format: a table
const INVESTIGATOR: Palette = [
  [0x000000, "dead"], [0xf4f1e6, "alive"],
  [0xff5a52, "on, kills"], [0x7a1f1b, "off, kills"],
  [0x4a9dff, "on"], [0x1b3c6b, "off"],
  [0xff9a3d, "on and blinking, kills"], [0x7a4512, "off and blinking, kills"],
  [0x4ce06b, "on, gives birth"], [0x1a632b, "off, gives birth"],
  [0x5ae6e6, "on and blinking"], [0x1b6666, "off and blinking"],
  [0xd2f04a, "on and blinking, gives birth"], [0x5c6b17, "off and blinking, gives birth"],
  [0xe85ae0, "kills and gives birth"],
  [0xb59bff, "on, needs a live cell"], [0x7a4fd6, "on, needs a live cell, kills"],
  [0xffd9a8, "on for a birth"], [0xa8d9c2, "on for a survival"],
  [0xc9a06b, "on for a birth, blinking"], [0x6ba08a, "on for a survival, blinking"],
];

export const EXTENSIONS: readonly Extension[] = [
  { word: "History", lifecycle: "history", palette: HISTORY },
  { word: "Super", lifecycle: "super", palette: SUPER },
  { word: "Investigator", lifecycle: "investigator", palette: INVESTIGATOR },
];

export const HISTORY_STATES: number = HISTORY.length;

/** The name of a rule's extension. B3/S23 is spelt Life there. */
export function extendedName(base: string, { word }: Extension): string {
  return (base === "B3/S23" ? "Life" : base) + word;
}

export function extended(rule: UnboundedRule, extension: Extension): UnboundedRule {
  const { word, lifecycle, palette } = extension;
  const name = extendedName(rule.name, extension);
  if (rule.states !== 2) throw badRule(name, `${word} needs a rule of two states, and this has ${rule.states}`);
  if (rule.background === "alternating" && lifecycle !== "history") {
    throw unsupportedRule(name, `${word} takes B0 only if a cell with every neighbour alive survives`);
  }
  const extend = (transition: Transition): Transition => {
    if (transition.kind === "tree")
      throw unsupportedRule(name, `${word} needs a rule file that leaves empty space empty`);
    if (transition.kind === "table")
      return { ...transition, lifecycle, verdicts: asExtended(rule.name, transition.verdicts) };
    if (lifecycle === "history") return { ...transition, lifecycle };
    throw unsupportedRule(name, `${word} needs a rule that looks only at the eight nearest cells`);
  };
  const [even, odd] = rule.transitions;
  const first = extend(even);
  return { ...rule, name, ...paletted(palette), transitions: [first, odd === even ? first : extend(odd)] };
}
