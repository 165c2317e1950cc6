// Pictures of hexagons and triangles. Where a dot stands for several cells, it is drawn as a slanted or stretched square.

import type { Rule } from "../../life/index.ts";
import type { Framing } from "./framing.ts";
import { type CellShape, cellHolding, countedFrom, extentOf, outlineOf, SQUARES, unproject } from "./tiling.ts";

const MOST_PIXELS_PER_UNIT = 24;
/** From this many pixels a unit, lines part the cells. */
const RULED_FROM = 6;

/** What `dotsUnderPixels` gives for a pixel beyond the framed cells, and for one on a line between two. */
const BEYOND = -1;
export const LINE = -2;

export interface TiledLayout {
  readonly framing: Framing;
  readonly tiling: Rule["tiling"];
  /** The shape of a dot, counted from the first. */
  readonly shape: CellShape;
  /** The part of the page that the picture shows. */
  readonly extent: ReturnType<typeof extentOf>;
  readonly pixelsPerUnit: number;
  readonly width: number;
  readonly height: number;
  readonly isRuled: boolean;
}

/** `framing` must be for half the size, since slanting and stretching nearly double a side. */
export function tiledLayout(framing: Framing, rule: Rule, size: number): TiledLayout {
  const isCells = framing.scale === 0 && framing.samplesPerDot === 1;
  const extent = extentOf(rule.tiling, framing.width, framing.height);
  const pixelsPerUnit = Math.min(MOST_PIXELS_PER_UNIT, size / Math.max(extent.width, extent.height));
  return {
    framing,
    tiling: rule.tiling,
    shape: isCells ? countedFrom(rule, framing.left, framing.top) : SQUARES,
    extent,
    pixelsPerUnit,
    width: Math.floor(extent.width * pixelsPerUnit),
    height: Math.floor(extent.height * pixelsPerUnit),
    isRuled: isCells && pixelsPerUnit >= RULED_FROM,
  };
}

/** For each pixel, the index of the dot that it shows. */
export function dotsUnderPixels({
  framing,
  tiling,
  shape,
  extent,
  pixelsPerUnit,
  width,
  height,
  isRuled,
}: TiledLayout): Int32Array {
  const under = new Int32Array(width * height);
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      const onPage = [extent.left + (x + 1 / 2) / pixelsPerUnit, extent.top + (y + 1 / 2) / pixelsPerUnit] as const;
      const [column, row] = cellHolding(shape, unproject(tiling, onPage));
      const isFramed = column >= 0 && column < framing.width && row >= 0 && row < framing.height;
      under[pixel] = isFramed ? row * framing.width + column : BEYOND;
    }
  }
  const isEdge = (dot: number, pixel: number): boolean =>
    dot !== (under[pixel + 1] ?? dot) || dot !== (under[pixel + width] ?? dot);
  return isRuled ? under.map((dot, pixel) => (isEdge(dot, pixel) ? LINE : dot)) : under;
}

/** For each colour, path data in cell coordinates. Empty cells have theirs only if lines are to part them. */
export function tiledOutlines(dots: Uint8Array, { framing, shape, isRuled }: TiledLayout): Map<number, string> {
  const paths = new Map<number, string>();
  dots.forEach((colour, dot) => {
    if (colour === 0 && !isRuled) return;
    paths.set(
      colour,
      (paths.get(colour) ?? "") + outlineOf(shape, dot % framing.width, Math.floor(dot / framing.width)),
    );
  });
  return paths;
}
