import { type Bounds, gridBounds, type Rule } from "../../life/index.ts";

/** How an area of cells maps to a picture. Cells are sampled, samples are pooled into dots, and dots are magnified. */
export interface Framing {
  readonly left: bigint;
  readonly top: bigint;
  /** In dots. */
  readonly width: number;
  readonly height: number;
  /** A sample covers 2^scale cells a side. */
  readonly scale: number;
  readonly samplesPerDot: number;
  readonly pixelsPerDot: number;
}

const MOST_SAMPLES_PER_DOT = 4;
const MOST_PIXELS_PER_DOT = 32;
const MARGIN_SHARE = 40n;

/** Fits an area, with a margin that stays on the rule's grid, into a picture of at most `size` pixels a side. */
export function framingOf(area: Bounds | null, rule: Rule, size: number): Framing {
  const { left, top, right, bottom } = withMargin(area ?? { left: 0n, top: 0n, right: 0n, bottom: 0n }, rule);
  const [across, down] = [right - left + 1n, bottom - top + 1n];
  const samplesIn = (cells: bigint, scale: number): bigint => ((cells - 1n) >> BigInt(scale)) + 1n;
  let scale = 0;
  while (samplesIn(greater(across, down), scale) > size * MOST_SAMPLES_PER_DOT) scale++;

  const samplesPerDot = Math.ceil(Number(samplesIn(greater(across, down), scale)) / size);
  const dotsIn = (cells: bigint): number => Math.ceil(Number(samplesIn(cells, scale)) / samplesPerDot);
  const [width, height] = [dotsIn(across), dotsIn(down)];
  const pixelsPerDot = Math.min(MOST_PIXELS_PER_DOT, Math.floor(size / Math.max(width, height)));
  return { left, top, width, height, scale, samplesPerDot, pixelsPerDot };
}

function withMargin({ left, top, right, bottom }: Bounds, { grid }: Rule): Bounds {
  const margin = 1n + greater(right - left, bottom - top) / MARGIN_SHARE;
  const wider = { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
  return grid ? combined(wider, gridBounds(grid), greater, lesser) : wider;
}

/** The smallest rectangle around two. */
export function enclosing(a: Bounds | null, b: Bounds | null): Bounds | null {
  return a && b ? combined(a, b, lesser, greater) : (a ?? b);
}

type Choice = (a: bigint, b: bigint) => bigint;

function combined(a: Bounds, b: Bounds, near: Choice, far: Choice): Bounds {
  return {
    left: near(a.left, b.left),
    top: near(a.top, b.top),
    right: far(a.right, b.right),
    bottom: far(a.bottom, b.bottom),
  };
}

function lesser(a: bigint, b: bigint): bigint {
  return a < b ? a : b;
}

function greater(a: bigint, b: bigint): bigint {
  return a > b ? a : b;
}
