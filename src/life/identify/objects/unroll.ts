import type { Pattern } from "../../pattern.ts";
import { inTheOpen, reachOf } from "../../rules/traits.ts";
import { edgesOf } from "../../world/edges.ts";
import { type Work, workFor } from "../lab.ts";
import { cellsOf, frameOf, patternOf, type Run } from "./frame.ts";

const MAX_VISITS = 10_000_000;

/** A pattern on a grid with joined edges, laid on an endless plane so that no cluster is cut by a seam. */
export function* unrolled(pattern: Pattern): Work<Pattern | undefined> {
  const { grid, transitions } = pattern.rule;
  const open = inTheOpen(pattern.rule);
  if (!open) return undefined;
  if (!grid || grid.shape === "plane") return pattern;
  const distance = 2 * reachOf(transitions[0]);
  const visitsPerCell = (2 * distance + 1) ** 2;
  if (Number(pattern.population) * visitsPerCell > MAX_VISITS) return undefined;

  const edges = edgesOf(grid);
  const [left, top] = [-Math.floor(grid.width / 2), -Math.floor(grid.height / 2)];
  const waiting = new Map(cellsOf(frameOf(pattern)).map((cell) => [`${cell.x - left},${cell.y - top}`, cell]));
  const laid: Run[] = [];
  const lay = (x: number, y: number): void => {
    const key = String(edges(x - left, y - top));
    const cell = waiting.get(key);
    if (cell && waiting.delete(key)) laid.push({ ...cell, x, y });
  };
  let spread = 0;
  for (const seed of waiting.values()) {
    for (lay(seed.x, seed.y); spread < laid.length; spread++) {
      const { x, y } = laid[spread] as Run;
      for (let dy = -distance; dy <= distance; dy++) for (let dx = -distance; dx <= distance; dx++) lay(x + dx, y + dy);
      yield workFor(visitsPerCell);
    }
  }
  return patternOf(laid, open).with({ generation: pattern.generation });
}
