import { badRule, unsupportedRule } from "../rules/unbounded.ts";
import { cubeOffsets, type Offset3D } from "./point-3d.ts";

export interface Rule3D {
  readonly name: string;
  readonly birth: readonly number[];
  readonly survival: readonly number[];
  readonly neighbours: readonly Offset3D[];
}

const axesMoved = (offset: Offset3D): number => offset.filter((step) => step !== 0).length;

/** By suffix: all 26, faces, edges, corners, and the twelve spheres that touch one in a close packing. */
const NEIGHBOURHOODS: Readonly<Record<string, (offset: Offset3D) => boolean>> = {
  "": () => true,
  F: (offset) => axesMoved(offset) === 1,
  E: (offset) => axesMoved(offset) === 2,
  C: (offset) => axesMoved(offset) === 3,
  H: ([dx, dy, dz]) => axesMoved([dx, dy, dz]) === 1 || dx + dy + dz === 0,
};

/** Reads `3D5..7/6`, with survival first, or Carter Bays' four digits for the same: `5766`. */
export function parseRule3D(text: string): Rule3D {
  const spelling = text
    .toUpperCase()
    .replace(/\s/g, "")
    .replace(/^(?:LIFE)?(\d)(\d)(\d)(\d)$/, "3D$1..$2/$3..$4");
  if (spelling.startsWith("BUSYBOXES") || /^BBW?$/.test(spelling))
    throw unsupportedRule(text, "Busy Boxes is not built in");
  const [matched, stays = "", born = "", suffix = ""] = /^3D([\d.,]*)\/([\d.,]*)([FECH]?)$/.exec(spelling) ?? [];
  if (!matched) throw badRule(text, "a 3D pattern needs a rule like 3D5..7/6 or 5766");
  const neighbours = cubeOffsets().filter((offset) => NEIGHBOURHOODS[suffix]?.(offset));
  const survival = parseCounts(stays, neighbours.length, text);
  const birth = parseCounts(born, neighbours.length, text);
  if (birth.includes(0)) throw unsupportedRule(text, "a 3D rule cannot have birth on 0");
  return { name: `3D${formatCounts(survival)}/${formatCounts(birth)}${suffix}`, birth, survival, neighbours };
}

function parseCounts(list: string, most: number, rule: string): number[] {
  const counts = new Set<number>();
  for (const item of list === "" ? [] : list.split(",")) {
    const [, low, high = low] = /^(\d+)(?:\.\.(\d+))?$/.exec(item) ?? [];
    if (!(Number(low) <= Number(high) && Number(high) <= most)) {
      throw badRule(rule, `each count is from 0 to ${most}, and each range runs from low to high`);
    }
    for (let count = Number(low); count <= Number(high); count++) counts.add(count);
  }
  return [...counts].sort((a, b) => a - b);
}

/** Three or more counts in a row become a range. */
function formatCounts(counts: readonly number[]): string {
  const isInside = (count: number): boolean => counts.includes(count - 1) && counts.includes(count + 1);
  return counts
    .map((count) => (isInside(count) ? "" : count))
    .join(",")
    .replace(/,,+/g, "..");
}
