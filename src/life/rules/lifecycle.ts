// What each lifecycle means, stated plainly for one cell.

import type { Lifecycle } from "./transition.ts";

export const WALL = 6;

export function isAlive(lifecycle: Lifecycle, state: number): boolean {
  return lifecycle === "history" ? state % 2 === 1 : state === 1;
}

export interface Situation {
  readonly state: number;
  readonly states: number;
  readonly isAliveNext: boolean;
  readonly touchesWall: boolean;
}

export function nextState(lifecycle: Lifecycle, situation: Situation): number {
  if (lifecycle === "decay") return decayed(situation);
  return lifecycle === "history" ? remembered(situation) : conducted(situation);
}

function decayed({ state, states, isAliveNext }: Situation): number {
  if (state <= 1 && isAliveNext) return 1;
  return state === 0 ? 0 : (state + 1) % states;
}

function remembered({ state, isAliveNext, touchesWall }: Situation): number {
  if (state === WALL) return WALL;
  const isMarked = state >= 3;
  if (isAlive("history", state)) return isAliveNext && !touchesWall ? state : isMarked ? 4 : 2;
  return isAliveNext ? (isMarked ? 3 : 1) : state;
}

function conducted({ state, isAliveNext }: Situation): number {
  if (state === 3) return isAliveNext ? 1 : 3;
  return state === 0 ? 0 : state + 1;
}
