import type { Anatomy, Tiling } from "../../life/index.ts";
import { extentOf, outlineOf, svgProjection } from "./tiling.ts";

/** An oscillator's rotor and stator, as the attributes of an SVG picture. */
export interface AnatomyDrawing {
  readonly viewBox: string;
  readonly transform: string;
  /** Path data. */
  readonly rotor: string;
  readonly stator: string;
}

/** More would be too small to see in a side panel. */
const MOST_DRAWN_CELLS = 20_000;

export function drawAnatomy(
  { width, height, downParity, rotor, stator }: Anatomy,
  tiling: Tiling,
): AnatomyDrawing | undefined {
  if (rotor.length === 0 || rotor.length + stator.length > MOST_DRAWN_CELLS) return undefined;
  const pathOf = (cells: Anatomy["rotor"]): string =>
    cells.map(([x, y]) => outlineOf({ tiling, downParity }, x, y)).join("");
  const viewBox = Object.values(extentOf(tiling, width, height)).join(" ");
  return { viewBox, transform: svgProjection(tiling), rotor: pathOf(rotor), stator: pathOf(stator) };
}
