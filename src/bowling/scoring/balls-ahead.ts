import type { Delivery } from "./ball.ts";

/** The balls from some point in a game onward. Stepping along them changes nothing. */
export type Balls = { readonly pins: number; readonly next: Balls } | undefined;

/** The pins of a ball that is still to come. Any sum that needs one is not yet known either. */
const NOT_YET_KNOWN = Number.NaN;

export function oneBall(balls: Balls): number {
  return balls?.pins ?? NOT_YET_KNOWN;
}

export function twoBalls(balls: Balls): number {
  return oneBall(balls) + oneBall(afterOneBall(balls));
}

export function threeBalls(balls: Balls): number {
  return oneBall(balls) + twoBalls(afterOneBall(balls));
}

export function afterOneBall(balls: Balls): Balls {
  return balls?.next;
}

export function afterTwoBalls(balls: Balls): Balls {
  return afterOneBall(afterOneBall(balls));
}

export function afterThreeBalls(balls: Balls): Balls {
  return afterOneBall(afterTwoBalls(balls));
}

/** Plain loops, because V8's iterators are slow over frozen arrays. */
export function inOrder(frames: readonly (readonly Delivery[])[]): Balls {
  let next: Balls;
  for (let frame = frames.length - 1; frame >= 0; frame--) {
    const balls = frames[frame] ?? [];
    for (let ball = balls.length - 1; ball >= 0; ball--) next = { pins: balls[ball]?.worth ?? 0, next };
  }
  return next;
}
