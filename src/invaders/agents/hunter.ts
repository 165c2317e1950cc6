// The hunter sees only the state vector, so it also shows that the vector is enough to play well by.
import type { Random } from "../../core/random.ts";
import { type Action, actionFor } from "../action.ts";
import { CYCLE_FRAMES } from "../flyers/alien-shot.ts";
import { LEFTMOST, MUZZLE, RIGHTMOST } from "../flyers/cannon.ts";
import { LAUNCH_Y, SHOT_SPEED } from "../flyers/player-shot.ts";
import { COLUMNS, PITCH, type Point, ROWS } from "../flyers/rack.ts";
import type { Game } from "../game.ts";
import { safeDirection } from "./dodging.ts";
import { STATE_INDEX, STATE_LENGTH, writeState } from "./state-vector.ts";

const AIM_TOLERANCE = 4;
const AMBUSH_X = 110;
/** Where an invader's middle is when it touches a bumper. */
const LEFT_TURN = 14;
const RIGHT_TURN = 208;
/** Below this, the lowest invaders come before all others. */
const URGENT_Y = 168;

/** Where to shoot now to hit something, and what it is worth going there for, in pixels of travel. */
interface Target {
  readonly x: number;
  readonly worth: number;
}

export function hunter(random: Random): (game: Game) => Action {
  const state = new Int16Array(STATE_LENGTH);
  let wasFiring = false;
  return (game) => {
    writeState(game.field, state);
    const muzzle = (state[STATE_INDEX.cannonX] ?? 0) + MUZZLE;
    const targets = invaderTargets(state).concat(saucerTargets(state));
    // The last two invaders are as fast as the cannon, or faster, so it waits for them to come by.
    const liesInWait = (state[STATE_INDEX.alive] ?? 0) <= 2;
    const gap = (liesInWait ? AMBUSH_X : bestTarget(targets, muzzle)) - muzzle;
    const direction = safeDirection(state, Math.abs(gap) <= 2 ? 0 : Math.sign(gap));
    const isLinedUp = targets.some(({ x }) => Math.abs(x - muzzle) <= AIM_TOLERANCE);
    // The game has no chance in it, so a moment's hesitation is what makes one seed's game differ from another's.
    const fire = isLinedUp && state[STATE_INDEX.shotReady] === 1 && !wasFiring && random.below(8) !== 0;
    wasFiring = fire;
    return actionFor({ left: direction < 0, right: direction > 0, fire });
  };
}

function bestTarget(targets: readonly Target[], muzzle: number): number {
  const appeal = ({ x, worth }: Target): number => worth - Math.abs(x - muzzle);
  const inReach = targets.filter(({ x }) => x >= LEFTMOST + MUZZLE - 2 && x <= RIGHTMOST + MUZZLE + 2);
  return inReach.length === 0 ? muzzle : inReach.reduce((best, each) => (appeal(each) > appeal(best) ? each : best)).x;
}

/** The lowest invader of each column. A narrow rack drops less often, so the outer columns are worth more. */
function invaderTargets(state: Int16Array): Target[] {
  const heading = state[STATE_INDEX.rackHeading] ?? 0;
  const alive = state[STATE_INDEX.alive] ?? 0;
  const invaders = lowestInvaders(state);
  const [left, right] = [invaders[0]?.x ?? 0, invaders.at(-1)?.x ?? 0];
  const roomAhead = Math.max(0, heading > 0 ? RIGHT_TURN - right : left - LEFT_TURN);
  const speed = (alive === 1 && heading > 0 ? 3 : 2) / alive;
  return invaders.map(({ x, y }) => {
    const travel = speed * flightFrames(y);
    const lead = heading * (travel <= roomAhead ? travel : 2 * roomAhead - travel);
    return { x: x + lead, worth: (x === left || x === right ? 40 : 0) + 6 * Math.max(0, y - URGENT_Y) };
  });
}

/** Each with the x of its middle and the y of its top. */
function lowestInvaders(state: Int16Array): Point[] {
  const rackX = state[STATE_INDEX.rackX] ?? 0;
  const rackY = state[STATE_INDEX.rackY] ?? 0;
  const lowest = [];
  for (let column = 0; column < COLUMNS; column++) {
    let row = 0;
    while (row < ROWS && state[STATE_INDEX.invaders + row * COLUMNS + column] === 0) row++;
    if (row < ROWS) lowest.push({ x: rackX + column * PITCH + PITCH / 2, y: rackY - row * PITCH });
  }
  return lowest;
}

function saucerTargets(state: Int16Array): Target[] {
  const x = state[STATE_INDEX.saucerX] ?? 0;
  const heading = state[STATE_INDEX.saucerHeading] ?? 0;
  return heading === 0 ? [] : [{ x: x + 12 + (heading * 2 * flightFrames(40)) / CYCLE_FRAMES, worth: 20 }];
}

function flightFrames(cellY: number): number {
  return (LAUNCH_Y - cellY - 4) / SHOT_SPEED;
}
