// The shapes of cells. Places are in cell coordinates, in which cell (x, y) is centred on (x + 1/2, y + 1/2). A tiling's
// `project` takes them to the page, where its cells are regular and never less than one unit apart.

import type { Rule, Tiling } from "../../life/index.ts";

export type CellShape = Pick<Rule, "tiling" | "downParity">;
export type Place = readonly [x: number, y: number];

export const SQUARES: CellShape = { tiling: "square", downParity: 0 };

/** A place is drawn at (across * x + slant * y, down * y). */
export interface Projection {
  readonly across: number;
  readonly slant: number;
  readonly down: number;
}

const ROOT_3 = Math.sqrt(3);

export const PROJECTIONS: Readonly<Record<Tiling, Projection>> = {
  square: { across: 1, slant: 0, down: 1 },
  hexagonal: { across: 2 / ROOT_3, slant: -1 / ROOT_3, down: 1 },
  triangular: { across: 1, slant: 0, down: ROOT_3 },
};

/** From the cell's centre. The triangle points down. */
// biome-ignore format: a table
const CORNERS: Readonly<Record<Tiling, readonly Place[]>> = {
  square: [[-1 / 2, -1 / 2], [1 / 2, -1 / 2], [1 / 2, 1 / 2], [-1 / 2, 1 / 2]],
  hexagonal: [[2 / 3, 1 / 3], [1 / 3, 2 / 3], [-1 / 3, 1 / 3], [-2 / 3, -1 / 3], [-1 / 3, -2 / 3], [1 / 3, -1 / 3]],
  triangular: [[-1, -1 / 2], [1, -1 / 2], [0, 1 / 2]],
};

export function project(tiling: Tiling, [x, y]: Place): Place {
  const { across, slant, down } = PROJECTIONS[tiling];
  return [across * x + slant * y, down * y];
}

export function unproject(tiling: Tiling, [x, y]: Place): Place {
  const { across, slant, down } = PROJECTIONS[tiling];
  return [(x - (slant * y) / down) / across, y / down];
}

/** The box on the page that holds every cell of a rectangle whose top-left cell is (0, 0). */
export function extentOf(
  tiling: Tiling,
  width: number,
  height: number,
): { left: number; top: number; width: number; height: number } {
  const { across, slant, down } = PROJECTIONS[tiling];
  // Hexagons and triangles poke out of their own unit square.
  const [beside, above] = [tiling === "triangular" ? 1 / 2 : 0, tiling === "hexagonal" ? 1 / 6 : 0];
  return {
    left: slant * height - beside,
    top: -above,
    width: across * width - slant * height + 2 * beside,
    height: down * height + 2 * above,
  };
}

/** The same cells, in coordinates that count from another cell. */
export function countedFrom({ tiling, downParity }: CellShape, left: bigint, top: bigint): CellShape {
  return { tiling, downParity: (left + top + BigInt(downParity)) & 1n ? 1 : 0 };
}

/** -1 for a triangle that points up. */
function uprightness({ tiling, downParity }: CellShape, x: number, y: number): number {
  return tiling === "triangular" && ((x + y) & 1) !== downParity ? -1 : 1;
}

export function cornersOf(shape: CellShape, x: number, y: number): Place[] {
  const way = uprightness(shape, x, y);
  return CORNERS[shape.tiling].map(([dx, dy]) => [x + 1 / 2 + dx, y + 1 / 2 + way * dy]);
}

/** SVG path data for a cell. */
export function outlineOf(shape: CellShape, x: number, y: number): string {
  return `M${cornersOf(shape, x, y)
    .map((corner) => corner.map((part) => Number(part.toFixed(2))).join(" "))
    .join(" ")}z`;
}

/** The cell that holds a place, which is the one with the nearest centroid. */
export function cellHolding(shape: CellShape, [x, y]: Place): Place {
  let [nearest, least]: [Place, number] = [[0, 0], Number.POSITIVE_INFINITY];
  for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
      const drop = shape.tiling === "triangular" ? -uprightness(shape, column, row) / 6 : 0;
      const [dx, dy] = project(shape.tiling, [column + 1 / 2 - x, row + 1 / 2 + drop - y]);
      if (dx * dx + dy * dy <= least) [nearest, least] = [[column, row], dx * dx + dy * dy];
    }
  }
  return nearest;
}

/** An SVG transform from cell coordinates to the page. */
export function svgProjection(tiling: Tiling): string {
  const { across, slant, down } = PROJECTIONS[tiling];
  return `matrix(${[across, 0, slant, down, 0, 0].map((part) => Number(part.toFixed(5))).join(" ")})`;
}
