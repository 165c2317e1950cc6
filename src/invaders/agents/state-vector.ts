import { boundsOf, type StateBounds } from "../../arcade/agents/training.ts";
import type { Playfield } from "../flyers/playfield.ts";
import { RACK_SIZE } from "../flyers/rack.ts";

/** Where each field of a state observation is, or starts. A thing that is not on the screen has x = y = 0. */
export const STATE_INDEX = {
  /** 0 while there is no working cannon. */
  cannonX: 0,
  /** 1 if the last shot is out of the way. */
  shotReady: 1,
  shotX: 2,
  shotY: 3,
  rackX: 4,
  rackY: 5,
  /** -1 for left and 1 for right. */
  rackHeading: 6,
  alive: 7,
  lives: 8,
  wave: 9,
  saucerX: 10,
  saucerHeading: 11,
  /** Shots finished in this wave, modulo 15, which decide the saucer's value. */
  shotCount: 12,
  /** x and y of the rolling shot, then of the plunger, then of the squiggly. */
  alienShots: 13,
  /** The pixels left in each of the four shields. */
  shields: 19,
  /** 55 flags for the living, left to right and bottom row first. */
  invaders: 23,
} as const;

export const STATE_LENGTH: number = STATE_INDEX.invaders + RACK_SIZE;

/** The least and the most that each place in a state observation can hold. */
export const STATE_BOUNDS: StateBounds = /* @__PURE__ */ boundsOf([
  [1, 0, 185], // cannonX
  [1, 0, 1], // shotReady
  [1, 0, 193], // shotX
  [1, 0, 212], // shotY
  // The origin is off the screen when only the right columns are left, and below it when only the top rows are.
  [1, -160, 216], // rackX
  [1, 128, 280], // rackY
  [1, -1, 1], // rackHeading
  [1, 0, RACK_SIZE], // alive
  [1, 0, 7], // lives
  // Each wave takes 55 explosions of 16 frames, and no episode passes five million frames.
  [1, 1, 5682], // wave
  [1, 0, 192], // saucerX
  [1, -1, 1], // saucerHeading
  [1, 0, 14], // shotCount
  [6, 0, 227], // alienShots
  [4, 0, 22 * 16], // shields
  [RACK_SIZE, 0, 1], // invaders
]);

export function writeState(field: Playfield, state: Int16Array): void {
  const { cannon, playerShot, fleet, player, saucer, alienShots } = field;
  const shot = playerShot.position;
  const course = saucer.course;
  state[STATE_INDEX.cannonX] = cannon.isActive ? cannon.x : 0;
  state[STATE_INDEX.shotReady] = playerShot.isReady ? 1 : 0;
  state[STATE_INDEX.shotX] = shot?.x ?? 0;
  state[STATE_INDEX.shotY] = shot?.y ?? 0;
  state[STATE_INDEX.rackX] = fleet.origin.x;
  state[STATE_INDEX.rackY] = fleet.origin.y;
  state[STATE_INDEX.rackHeading] = fleet.heading;
  state[STATE_INDEX.alive] = fleet.group.alive;
  state[STATE_INDEX.lives] = player.lives;
  state[STATE_INDEX.wave] = player.wave;
  state[STATE_INDEX.saucerX] = course?.x ?? 0;
  state[STATE_INDEX.saucerHeading] = course?.heading ?? 0;
  state[STATE_INDEX.shotCount] = saucer.scoreIndex;
  let index: number = STATE_INDEX.alienShots;
  for (const { position } of alienShots) {
    state[index++] = position?.x ?? 0;
    state[index++] = position?.y ?? 0;
  }
  for (const pixels of field.terrain.shieldPixels) state[index++] = pixels;
  state.set(fleet.group.survivors, STATE_INDEX.invaders);
}
