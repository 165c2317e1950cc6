import { ParlourError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import type { Grid } from "./rule.ts";

const MAX_SIDE = 2_000_000_000;
const SHAPES: Readonly<Record<string, Grid["shape"]>> = {
  P: "plane",
  T: "torus",
  K: "klein",
  C: "cross-surface",
  S: "sphere",
};
const SUFFIX = /^([PTKCS])(\d*)(\*?)([+-]\d{1,10})?(?:,(\d*)(\*?)([+-]\d{1,10})?)?$/;

/** The side that Golly gives a Larger than Life grid when the suffix has none. */
const DEFAULT_RANGE_SIDE = 400;

/** Reads what follows the colon. `range` is given for Larger than Life, whose grids differ. */
export function parseGrid(suffix: string, range?: number): Grid | undefined {
  if (suffix === "") return undefined;
  const [, letter = "", across, twistX, shiftX, down, twistY, shiftY] = SUFFIX.exec(suffix.toUpperCase()) ?? [];
  const shape = SHAPES[letter];
  if (!shape) throw badGrid(suffix, "write it like :P30,20, :T30+5,20, :K30*,20, :C30,20 or :S30");
  if ((twistX || twistY) && shape !== "klein") throw badGrid(suffix, "only a Klein bottle (K) takes a *");
  if (twistX && twistY) throw badGrid(suffix, "a Klein bottle has one twist, and a cross-surface (C) has two");
  const width = Number(across || (range === undefined ? 0 : DEFAULT_RANGE_SIDE));
  const grid: Grid = {
    shape,
    width,
    height: down ? Number(down) : width,
    ...(shape === "klein" && { twist: twistX ? "horizontal" : "vertical" }),
    shiftX: Number(shiftX ?? 0),
    shiftY: Number(shiftY ?? 0),
  };
  const fault = faultOfSides(grid) ?? faultOfShifts(grid);
  if (fault) throw badGrid(suffix, fault);
  if (range !== undefined) return forRange(grid, range, suffix);
  if (grid.width === 0 && grid.height === 0) return undefined;
  return { ...grid, shiftX: reduced(grid, grid.shiftX, grid.width), shiftY: reduced(grid, grid.shiftY, grid.height) };
}

function faultOfSides({ shape, width, height }: Grid): string | undefined {
  if (Math.max(width, height) > MAX_SIDE) return "a side is past the limit of 2,000,000,000 cells";
  if (shape === "sphere" && width !== height) return "a sphere's sides are equal";
  const mayBeEndless = shape === "plane" || shape === "torus";
  return width * height === 0 && !mayBeEndless ? "only a plane or a torus can have an endless side (0)" : undefined;
}

function faultOfShifts({ shape, width, height, twist, shiftX, shiftY }: Grid): string | undefined {
  if (shiftX === 0 && shiftY === 0) return undefined;
  if (shape !== "torus" && shape !== "klein") return "only a torus or a Klein bottle takes a shift";
  if (shiftX !== 0 && shiftY !== 0) return "only one pair of edges can have a shift";
  if (width * height === 0) return "a grid with an endless side takes no shift";
  return twist && (twist === "horizontal") !== (shiftX !== 0) ? "the shift belongs on the side with the *" : undefined;
}

/** On a Klein bottle every shift acts as 1, and only along an even side. */
function reduced({ shape }: Grid, shift: number, side: number): number {
  if (shift === 0) return 0;
  return shape === "klein" ? 1 - (side % 2) : shift % side || 0;
}

function forRange(grid: Grid, range: number, suffix: string): Grid {
  if ((grid.shape !== "plane" && grid.shape !== "torus") || grid.shiftX !== 0 || grid.shiftY !== 0) {
    throw badGrid(suffix, "Larger than Life, HROT and triangular rules run on a plane (P) or an unshifted torus (T)");
  }
  return { ...grid, width: Math.max(grid.width, 2 * range), height: Math.max(grid.height, 2 * range) };
}

function badGrid(suffix: string, cause: string): ParlourError {
  return new ParlourError("bad-grid", `${quote(`:${suffix}`)} is not a valid grid: ${cause}.`);
}

/** The canonical suffix, with its colon. */
export function formatGrid(grid: Grid | undefined): string {
  if (!grid) return "";
  const letter = grid.shape.charAt(0).toUpperCase();
  if (grid.shape === "sphere") return `:${letter}${grid.width}`;
  const side = (length: number, isTwisted: boolean, shift: number): string =>
    `${length}${isTwisted ? "*" : ""}${shift > 0 ? "+" : ""}${shift || ""}`;
  const across = side(grid.width, grid.twist === "horizontal", grid.shiftX);
  return `:${letter}${across},${side(grid.height, grid.twist === "vertical", grid.shiftY)}`;
}
