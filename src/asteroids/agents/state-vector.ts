import { boundsOf, type StateBounds } from "../../arcade/agents/training.ts";
import type { Motion } from "../flyers/motion.ts";
import { MOST_LIVES } from "../flyers/player.ts";
import type { Playfield } from "../flyers/playfield.ts";
import { FASTEST_ROCK, LARGE } from "../flyers/rock.ts";
import { SAUCER_SPEED } from "../flyers/saucer.ts";
import { FASTEST_SHOT, SHOT_TICKS } from "../flyers/shot.ts";
import { SLOTS } from "../flyers/space.ts";
import { FULL_TURN, HEIGHT, WIDTH } from "../geometry.ts";

/**
 * Where each field of a state observation is, or starts. A thing that moves is five numbers: a code, x, y, and its
 * velocity in x and y. All five are 0 while it is not on the field.
 */
export const STATE_INDEX = {
  /** The ship's, in 256ths of a turn, anticlockwise from the right. */
  heading: 0,
  lives: 1,
  wave: 2,
  /** With those that are bursting, as hyperspace and the saucer count them. */
  rockCount: 3,
  /** Its code is 1. */
  ship: 4,
  /** Its code is 1 for the small one and 2 for the large. */
  saucer: 9,
  /** Four of them. A shot's code is the time that it has left, in fours of frames. */
  shipShots: 14,
  /** Two of them. */
  saucerShots: 34,
  /** 27 of them. The codes are 1 for small, 2 for medium and 3 for large. */
  rocks: 44,
} as const;

export const THING_LENGTH = 5;
export const STATE_LENGTH: number = STATE_INDEX.rocks + SLOTS.rocks * THING_LENGTH;

function things(count: number, highestCode: number, slowest: number, fastest: number): [number, number, number][] {
  return Array.from({ length: count }).flatMap((): [number, number, number][] => [
    [1, 0, highestCode],
    [1, 0, WIDTH - 1],
    [1, 0, HEIGHT - 1],
    [2, slowest, fastest],
  ]);
}

/** The least and the most that each place in a state observation can hold. */
export const STATE_BOUNDS: StateBounds = /* @__PURE__ */ boundsOf([
  [1, 0, FULL_TURN - 1],
  [1, 0, MOST_LIVES],
  // A wave takes at least a burst of 38 frames and a wait of 127, and no episode passes five million frames.
  [1, 1, 30_304],
  [1, 0, SLOTS.rocks],
  ...things(1, 1, -64, 63),
  ...things(1, 2, -SAUCER_SPEED, SAUCER_SPEED),
  ...things(SLOTS.shipShots + SLOTS.saucerShots, SHOT_TICKS, -FASTEST_SHOT, FASTEST_SHOT),
  ...things(SLOTS.rocks, LARGE, -FASTEST_ROCK, FASTEST_ROCK),
]);

export function writeState({ space }: Playfield, state: Int16Array): void {
  const { ship, saucer, player } = space;
  state.fill(0);
  state[STATE_INDEX.heading] = ship.heading;
  state[STATE_INDEX.lives] = player.lives;
  state[STATE_INDEX.wave] = player.wave;
  state[STATE_INDEX.rockCount] = space.waves.rocks;
  let index = writeThing(state, STATE_INDEX.ship, ship.isFlying ? 1 : 0, ship.motion);
  index = writeThing(state, index, saucer.isFlying ? (saucer.size === "large" ? 2 : 1) : 0, saucer.motion);
  for (const shot of space.shipShots) index = writeThing(state, index, shot.ticksLeft, shot.motion);
  for (const shot of space.saucerShots) index = writeThing(state, index, shot.ticksLeft, shot.motion);
  for (const rock of space.rocks) index = writeThing(state, index, rock.size, rock.motion);
}

/** Returns the index of the next thing. */
function writeThing(state: Int16Array, index: number, code: number, motion: Motion): number {
  if (code !== 0) {
    state[index] = code;
    state[index + 1] = motion.x;
    state[index + 2] = motion.y;
    state[index + 3] = motion.vx;
    state[index + 4] = motion.vy;
  }
  return index + THING_LENGTH;
}
