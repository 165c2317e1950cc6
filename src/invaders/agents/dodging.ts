import { CYCLE_FRAMES, DEADLY_FROM_Y, DEADLY_TO_Y, fallPerCycle } from "../flyers/alien-shot.ts";
import { LEFTMOST, MUZZLE, RIGHTMOST } from "../flyers/cannon.ts";
import { STATE_INDEX } from "./state-vector.ts";

/** Half the cannon's width and half a shot's, and then some room for a slow hand. */
const CLEARANCE = 6 + 1 + 5;
/** A choice may last this long before the next can take effect. */
const COMMITMENT_FRAMES = 6;
const DIRECTIONS = [0, -1, 1];

/** A falling shot's middle, and the frames from now between which it can kill. */
interface Threat {
  readonly x: number;
  readonly from: number;
  readonly to: number;
}

/** The direction wanted, if the cannon can still escape every shot after taking it. Otherwise the safest one. */
export function safeDirection(state: Int16Array, wanted: number): number {
  const threats = threatsIn(state);
  const x = state[STATE_INDEX.cannonX] ?? 0;
  const room = (first: number): number => Math.max(...DIRECTIONS.map((then) => leastRoom(x, first, then, threats)));
  if (leastRoom(x, wanted, 0, threats) === CLEARANCE) return wanted;
  return DIRECTIONS.reduce((best, direction) => (room(direction) > room(best) ? direction : best), wanted);
}

function threatsIn(state: Int16Array): Threat[] {
  const framesPerPixel = CYCLE_FRAMES / fallPerCycle(state[STATE_INDEX.alive] ?? 0);
  const threats = [];
  for (let index = STATE_INDEX.alienShots; index < STATE_INDEX.shields; index += 2) {
    const x = state[index] ?? 0;
    const y = state[index + 1] ?? 0;
    if (y === 0 || y > DEADLY_TO_Y) continue;
    const from = Math.max(0, (DEADLY_FROM_Y - y) * framesPerPixel - CYCLE_FRAMES);
    threats.push({ x: x + 1, from, to: (DEADLY_TO_Y - y) * framesPerPixel + CYCLE_FRAMES });
  }
  return threats;
}

/** How near any shot comes to a cannon that goes one way and then another. More than enough counts as enough. */
function leastRoom(start: number, first: number, then: number, threats: readonly Threat[]): number {
  const middleAt = (frame: number): number => {
    const early = Math.min(frame, COMMITMENT_FRAMES);
    return onTrack(onTrack(start + first * early) + then * (frame - early)) + MUZZLE;
  };
  const rooms = threats.map(({ x, from, to }) => {
    const turn = Math.min(to, Math.max(from, COMMITMENT_FRAMES));
    const path = [middleAt(from), middleAt(turn), middleAt(to)];
    return Math.max(Math.min(...path) - x, x - Math.max(...path));
  });
  return Math.min(CLEARANCE, ...rooms);
}

function onTrack(x: number): number {
  return Math.min(RIGHTMOST, Math.max(LEFTMOST, x));
}
