import type { Grid } from "../rules/rule.ts";
import { wrapped } from "./whole.ts";

type Pair = readonly [x: number, y: number];

/** The cell of a grid for which a place stands, if any. The grid's top-left cell is (0, 0). */
export type Edges = (x: number, y: number) => Pair | undefined;

export function edgesOf(grid: Grid): Edges {
  const { width, height } = grid;
  return (x, y) => {
    const lapsX = width === 0 ? 0 : Math.floor(x / width);
    const lapsY = height === 0 ? 0 : Math.floor(y / height);
    if (lapsX === 0 && lapsY === 0) return [x, y];
    const joined = across(grid, [x, y], [lapsX, lapsY]);
    return joined && [wrapped(joined[0], width), wrapped(joined[1], height)];
  };
}

function across(
  { shape, width, height, twist, shiftX, shiftY }: Grid,
  [x, y]: Pair,
  [lapsX, lapsY]: Pair,
): Pair | undefined {
  const nearest: Pair = [Math.max(0, Math.min(width - 1, x)), Math.max(0, Math.min(height - 1, y))];
  const isPastCorner = lapsX !== 0 && lapsY !== 0;
  const flippedX = lapsY % 2 === 0 ? x : width - 1 - x - shiftX;
  const flippedY = lapsX % 2 === 0 ? y : height - 1 - y - shiftY;
  switch (shape) {
    case "plane":
      return undefined;
    case "torus":
      return [x + shiftX * lapsY, y + shiftY * lapsX];
    case "klein":
      return twist === "horizontal" ? [flippedX, y] : [x, flippedY];
    case "cross-surface":
      return isPastCorner ? nearest : [flippedX, flippedY];
    case "sphere":
      if (isPastCorner) return nearest;
      return lapsY === 0 ? [y, -1 - x] : [-1 - y, x];
  }
}
