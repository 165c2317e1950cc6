// LifeViewer's B/S rules on triangles, such as B45/S34L.

import { formatBirthSurvival, splitBirthSurvival } from "./birth-survival.ts";
import { fromCountingRule, joined } from "./counting.ts";
import { weighed } from "./range-shapes.ts";
import type { CountRange } from "./transition.ts";
import { badRule, type UnboundedRule, unsupportedRule } from "./unbounded.ts";

const COUNTS = "0123456789XYZ";

/** The neighbours of a triangle that points down, which is the middle one of these three rows of five. */
const NEIGHBOURS: Readonly<Record<string, readonly string[]>> = {
  L: ["ooooo", "oo.oo", ".ooo."],
  LE: ["..o..", ".o.o.", "....."],
  LV: ["oo.oo", "o...o", ".ooo."],
  LI: ["o.o.o", ".o.o.", "..o.."],
  LO: [".o.o.", "o...o", ".o.o."],
  LB: [".ooo.", "oo.oo", ".o.o."],
  LR: ["o...o", ".....", "..o.."],
};

export function parseTriangular(text: string): UnboundedRule | undefined {
  const [, front = "", suffix = ""] = /^(.+)(L[EVIOBR]?)$/.exec(text.toUpperCase()) ?? [];
  const rows = NEIGHBOURS[suffix];
  const parts = rows && splitBirthSurvival(front, String.raw`[\dxyz]*`);
  if (!rows || !parts || parts.shape) return undefined;
  const most = rows.join("").replaceAll(".", "").length;
  const countsIn = (list: string): number[] => {
    const counts = [...new Set(list.toUpperCase())].map((digit) => COUNTS.indexOf(digit)).sort((a, b) => a - b);
    if (counts.some((count) => count > most))
      throw badRule(text, `a cell has only ${most} neighbours, not ${counts.at(-1)}`);
    return counts;
  };
  const [birth, survival] = [countsIn(parts.birth), countsIn(parts.survival)];
  const spelt = (counts: number[]): string => counts.map((count) => COUNTS[count]).join("");
  const name = formatBirthSurvival(spelt(birth), spelt(survival), parts.states) + suffix;
  if (birth[0] === 0 && parts.states > 2) throw unsupportedRule(name, "B0 works with two states only");
  const ranges = (counts: number[]): CountRange[] => joined(counts.map((count) => [count, count]));
  const shape = weighed(2, "triangular", (dx, dy) => Number(rows[dy + 1]?.[dx + 2] === "o"));
  return fromCountingRule(name, { ...shape, states: parts.states, birth: ranges(birth), survival: ranges(survival) });
}
