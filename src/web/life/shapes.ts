import type { Bounds } from "../../life/index.ts";

export interface Cell {
  readonly x: bigint;
  readonly y: bigint;
}

export const least = (a: bigint, b: bigint): bigint => (a < b ? a : b);
export const most = (a: bigint, b: bigint): bigint => (a > b ? a : b);

export function boundsBetween(a: Cell, b: Cell): Bounds {
  return { left: least(a.x, b.x), top: least(a.y, b.y), right: most(a.x, b.x), bottom: most(a.y, b.y) };
}

export function contains({ left, top, right, bottom }: Bounds, { x, y }: Cell): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

export function overlap(a: Bounds, b: Bounds): Bounds {
  return {
    left: most(a.left, b.left),
    top: most(a.top, b.top),
    right: least(a.right, b.right),
    bottom: least(a.bottom, b.bottom),
  };
}

export function sidesOf({ left, top, right, bottom }: Bounds): { readonly width: bigint; readonly height: bigint } {
  return { width: right - left + 1n, height: bottom - top + 1n };
}

export function shifted({ left, top, right, bottom }: Bounds, dx: bigint, dy: bigint): Bounds {
  return { left: left + dx, top: top + dy, right: right + dx, bottom: bottom + dy };
}

/** The middle cell; of two, the lower or right one, as on a bounded grid. */
export function middleOf({ left, top, right, bottom }: Bounds): Cell {
  return { x: (left + right + 1n) >> 1n, y: (top + bottom + 1n) >> 1n };
}

/** A rectangle of the given sides, with `middle` as its middle cell. */
export function boundsAround(middle: Cell, width: bigint, height: bigint): Bounds {
  const [left, top] = [middle.x - width / 2n, middle.y - height / 2n];
  return { left, top, right: left + width - 1n, bottom: top + height - 1n };
}

/** An unbroken line of cells from one to another, both included, so that a quick stroke leaves no gaps. */
export function lineBetween(from: Cell, to: Cell): Cell[] {
  const [dx, dy] = [Number(to.x - from.x), Number(to.y - from.y)];
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  const along = (distance: number, step: number): bigint => BigInt(Math.round((distance * step) / (steps || 1)));
  return Array.from({ length: steps + 1 }, (_, step) => ({ x: from.x + along(dx, step), y: from.y + along(dy, step) }));
}
