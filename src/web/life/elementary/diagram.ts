import { Random } from "../../../core/random.ts";
import { ElementaryLine } from "../../../life/index.ts";
import type { Cells } from "../cells-picture.tsx";

/** Rows 0 to `generations`, in `width` columns around the middle of the start. */
export function diagramOf(rule: number, start: string, generations: number, width: number): Cells {
  const line = new ElementaryLine(rule, { start });
  const left = Math.floor((start.length - width) / 2);
  const states = new Uint8Array(width * (generations + 1));
  for (let row = 0; row <= generations; row++) {
    states.set(line.row(left, width), row * width);
    line.advance(1);
  }
  return { width, height: generations + 1, states };
}

export function randomRow(seed: number, length: number): string {
  const random = Random.seeded(seed);
  return Array.from({ length }, () => random.below(2)).join("");
}

/** The other rules that draw the same pictures, mirrored, with the two states swapped, or both. */
export function relativesOf(rule: number): number[] {
  const rebuilt = (outputFor: (block: number) => number): number =>
    Array.from({ length: 8 }, (_, block) => outputFor(block) << block).reduce((sum, bit) => sum + bit);
  const mirror = (of: number): number =>
    rebuilt((block) => (of >> (((block & 1) << 2) | (block & 2) | (block >> 2))) & 1);
  const swap = (of: number): number => rebuilt((block) => 1 - ((of >> (7 - block)) & 1));
  return [...new Set([mirror(rule), swap(rule), mirror(swap(rule))])]
    .filter((other) => other !== rule)
    .sort((a, b) => a - b);
}
