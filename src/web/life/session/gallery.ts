import { type BundledPattern, bundledPattern, listBundledPatterns } from "../../../life/index.ts";
import type { Cells } from "../cells-picture.tsx";
import { sidesOf } from "../shapes.ts";

export interface Exhibit extends BundledPattern {
  readonly cells: Cells;
}

/** A picture is at least this many cells high, so that a block does not fill its tile. */
const LEAST_HEIGHT = 9;

export function gallery(): Exhibit[] {
  return listBundledPatterns().map((entry) => {
    const pattern = bundledPattern(entry.name);
    const bounds = pattern.bounds ?? { left: 0n, top: 0n, right: 0n, bottom: 0n };
    const sides = sidesOf(bounds);
    const margin = Math.max(0, Math.ceil((LEAST_HEIGHT - Number(sides.height)) / 2));
    const size = { width: Number(sides.width), height: Number(sides.height) + 2 * margin };
    const states = pattern.viewport({ left: bounds.left, top: bounds.top - BigInt(margin), ...size });
    return {
      ...entry,
      cells: { ...size, states, rule: { states: pattern.rule.states, colours: pattern.rule.colours } },
    };
  });
}
