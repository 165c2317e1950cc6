// Hexagons and triangles as paths, in cell coordinates that count from a window's first cell.
import { type CellShape, cornersOf, countedFrom } from "../../../render/life/tiling.ts";
import type { Window } from "./camera.ts";

/** For each state but 0, a path around its cells. */
export function cellPaths(states: Uint8Array, window: Window, shape: CellShape): Map<number, Path2D> {
  const local = countedFrom(shape, window.left, window.top);
  const paths = new Map<number, Path2D>();
  states.forEach((state, index) => {
    if (state === 0) return;
    const path = paths.get(state) ?? new Path2D();
    paths.set(state, path);
    trace(path, cornersOf(local, index % window.width, Math.floor(index / window.width)));
  });
  return paths;
}

/** Every side of every cell, once: three of each hexagon's, and all of every other triangle's. */
export function linesPath({ left, top, width, height }: Window, shape: CellShape): Path2D {
  const local = countedFrom(shape, left, top);
  const path = new Path2D();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const corners = cornersOf(local, x, y);
      if (shape.tiling === "hexagonal") trace(path, corners.slice(0, 4));
      else if ((x + y) % 2 === local.downParity) trace(path, [...corners, ...corners.slice(0, 1)]);
    }
  }
  return path;
}

/** Filling closes a path by itself, and `closePath` is slow on a long one. */
export function trace(path: Path2D, corners: readonly (readonly [number, number])[]): Path2D {
  corners.forEach(([x, y], index) => void (index === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
  return path;
}
