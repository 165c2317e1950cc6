// A MAP rule is its truth table in base 64.

import {
  type BlockRule,
  CENTRE,
  E,
  HEXAGONAL,
  MOORE,
  N,
  NE,
  type Neighbourhood,
  NW,
  S,
  SE,
  SW,
  tabulate,
  VON_NEUMANN,
  W,
} from "./neighbourhood.ts";
import { badRule, checkedStates } from "./unbounded.ts";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const NEIGHBOURHOODS: Readonly<Record<number, Neighbourhood>> = { 86: MOORE, 22: HEXAGONAL, 6: VON_NEUMANN };

/** The digits can hold a slash, so only their number tells where the count of states starts. */
const MAP = /^MAP([a-z\d+/]{86}|[a-z\d+/]{22}|[a-z\d+/]{6})(?:==)?(?:\/[cg]?(\d{1,9}))?$/i;

/** The cells that make up an entry's index, from its top bit. */
function indexCells(neighbourhood: Neighbourhood, isGenerations: boolean): number[] {
  // Golly reads a hexagonal map from the bottom row up, except in its Generations algorithm.
  if (neighbourhood === HEXAGONAL && !isGenerations) return [S, SE, W, CENTRE, E, NW, N];
  return [NW, N, NE, W, CENTRE, E, SW, S, SE].filter((cell) => cell & (neighbourhood.touching | CENTRE));
}

function indexOf(block: number, cells: readonly number[]): number {
  return cells.reduce((index, cell) => 2 * index + (block & cell ? 1 : 0), 0);
}

export function parseMap(text: string): BlockRule | undefined {
  if (!text.startsWith("MAP") && !(text.length > 20 && MAP.test(text))) return undefined;
  const [, digits = "", states] = MAP.exec(text) ?? [];
  const neighbourhood = NEIGHBOURHOODS[digits.length];
  if (!neighbourhood) throw badRule(text, "MAP takes 86, 22 or 6 characters of base 64");
  const cells = indexCells(neighbourhood, states !== undefined);
  const verdicts = tabulate((block) => {
    const index = indexOf(block, cells);
    return (DIGITS.indexOf(digits.charAt(Math.floor(index / 6))) & (32 >> (index % 6))) !== 0;
  });
  return { neighbourhood, verdicts, states: checkedStates(text, Number(states ?? 2)), isMap: true };
}

/** A rule's verdicts under History, Super or Investigator, where Golly reads a hexagonal map as under Generations. */
export function asExtended(name: string, verdicts: Uint8Array): Uint8Array {
  if (!/^MAP[^|]{22}(\||$)/.test(name)) return verdicts;
  const [written, meant] = [indexCells(HEXAGONAL, false), indexCells(HEXAGONAL, true)];
  return tabulate(
    (block) => verdicts[meant.reduce((same, cell, at) => same | (block & cell ? (written[at] ?? 0) : 0), 0)] === 1,
  );
}

export function formatMap({ neighbourhood, verdicts, states }: BlockRule): string {
  const cells = indexCells(neighbourhood, states > 2);
  const values = new Uint8Array(Math.ceil(2 ** cells.length / 6));
  verdicts.forEach((verdict, block) => {
    const index = indexOf(block, cells);
    const digit = Math.floor(index / 6);
    values[digit] = (values[digit] ?? 0) | (verdict << (5 - (index % 6)));
  });
  return `MAP${Array.from(values, (value) => DIGITS[value]).join("")}${states > 2 ? `/${states}` : ""}`;
}
