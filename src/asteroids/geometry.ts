// The field is in whole units, with y upward, and wraps both ways. A direction is in 256ths of a turn, anticlockwise
// from the right.
export const WIDTH = 8192;
export const HEIGHT = 6144;
export const FULL_TURN = 256;
/** The arcade's slow timers count ticks, which come every so many frames. */
export const TICK_FRAMES = 4;

/** 127 times the sine, for a quarter of a turn. */
const SINES: readonly number[] = [
  0, 3, 6, 9, 12, 16, 19, 22, 25, 28, 31, 34, 37, 40, 43, 46, 49, 51, 54, 57, 60, 63, 65, 68, 71, 73, 76, 78, 81, 83,
  85, 88, 90, 92, 94, 96, 98, 100, 102, 104, 106, 107, 109, 111, 112, 113, 115, 116, 117, 118, 120, 121, 122, 122, 123,
  124, 125, 125, 126, 126, 126, 127, 127, 127, 127,
];
const QUARTER_TURN = 64;

export function sine(direction: number): number {
  const half = direction & 127;
  const size = SINES[Math.min(half, 128 - half)] as number;
  return direction & 128 ? 0 - size : size;
}

export function cosine(direction: number): number {
  return sine(direction + QUARTER_TURN);
}

/** The direction that points most nearly along (x, y). */
export function directionOf(x: number, y: number): number {
  const error = (direction: number): number => Math.abs(x) * sine(direction) - Math.abs(y) * cosine(direction);
  let angle = 0;
  while (angle < QUARTER_TURN && error(angle) + error(angle + 1) < 0) angle++;
  if (x < 0) angle = 2 * QUARTER_TURN - angle;
  return (y < 0 ? -angle : angle) & (FULL_TURN - 1);
}

/** Whether two centres this far apart are a hit. The arcade halves the distance and tests it against an octagon. */
export function isHit(dx: number, dy: number, reach: number): boolean {
  const across = Math.abs(dx) >> 1;
  if (across > reach) return false;
  const up = Math.abs(dy) >> 1;
  return up <= reach && 2 * (across + up) < 3 * reach;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
