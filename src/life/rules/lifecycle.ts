// What each lifecycle means, stated plainly for one cell.

import type { Lifecycle } from "./transition.ts";

export const WALL = 6;

/** States below 32, a bit each. */
export type StateMask = number;

export function maskOf(...states: readonly number[]): StateMask {
  return states.reduce((mask, state) => mask | (1 << state), 0);
}

/** What Investigator's states do to the cells in state 0 or 1 beside them. */
export const INVESTIGATOR = {
  kill: maskOf(2, 3, 6, 7, 14, 16),
  giveBirth: maskOf(8, 9, 12, 13, 14),
  /** These count towards a birth only together with a cell in state 1. */
  onlyHelp: maskOf(15, 16),
  countForBirth: maskOf(1, 2, 4, 6, 8, 10, 12, 15, 16, 17, 19),
  countForSurvival: maskOf(1, 2, 4, 6, 8, 10, 12, 15, 16, 18, 20),
} as const;

const BLINKING: Readonly<Record<number, number>> = { 6: 7, 7: 6, 10: 11, 11: 10, 12: 13, 13: 12, 19: 20, 20: 19 };
const ODD_STATES = 0x2aaaaaa;

/** Super's dead states that pass a signal on: each becomes the second if it is beside any of the third. */
export const SIGNALS: readonly (readonly [from: number, to: number, beside: StateMask])[] = [
  [16, 14, ODD_STATES | maskOf(14)],
  [24, 18, ODD_STATES | maskOf(14, 18)],
  [18, 22, maskOf(22)],
  [20, 18, maskOf(18)],
  [22, 20, maskOf(20)],
];

/** Whether a state counts as alive. Only under Investigator does that depend on the state of the cell that asks. */
export function isAlive(lifecycle: Lifecycle, state: number, centre = 0): boolean {
  if (lifecycle === "history" || lifecycle === "super") return state % 2 === 1;
  if (lifecycle !== "investigator") return state === 1;
  return ((centre === 1 ? INVESTIGATOR.countForSurvival : INVESTIGATOR.countForBirth) & maskOf(state)) !== 0;
}

export interface Situation {
  readonly state: number;
  readonly states: number;
  readonly isAliveNext: boolean;
  /** The states of the cells that touch it. */
  readonly beside: StateMask;
}

const LIFECYCLES: Readonly<Record<Lifecycle, (situation: Situation) => number>> = {
  decay: decayed,
  history: remembered,
  super: marked,
  investigator: investigated,
  wireworld: conducted,
};

export function nextState(lifecycle: Lifecycle, situation: Situation): number {
  return LIFECYCLES[lifecycle](situation);
}

function decayed({ state, states, isAliveNext }: Situation): number {
  if (state <= 1 && isAliveNext) return 1;
  return state === 0 ? 0 : (state + 1) % states;
}

function remembered({ state, isAliveNext, beside }: Situation): number {
  if (state === WALL) return WALL;
  const isMarked = state >= 3;
  if (state % 2 === 1) return isAliveNext && !(beside & maskOf(WALL)) ? state : isMarked ? 4 : 2;
  return isAliveNext ? (isMarked ? 3 : 1) : state;
}

function marked({ state, isAliveNext, beside }: Situation): number {
  const touchesWall = (beside & maskOf(WALL)) !== 0;
  if (touchesWall && (state === 7 || state === 8 || state >= 13)) return 0;
  if (state % 2 === 1) {
    if (isAliveNext && !touchesWall) return state;
    return state >= 13 ? 0 : state === 5 ? 4 : state + 1;
  }
  if (state === WALL) return WALL;
  if (isAliveNext) return state === 4 || state === 8 ? state - 1 : inherited(beside);
  return state === 14 ? 0 : (SIGNALS.find(([from, , mask]) => from === state && beside & mask)?.[1] ?? state);
}

/** The state that a cell is born in under Super, by its live neighbours' states. */
function inherited(beside: StateMask): number {
  const live = beside & ODD_STATES;
  const highest = 31 - Math.clz32(live);
  const others = live & ~maskOf(highest);
  if (highest >= 9 && (others === 0 || others === maskOf(highest >= 13 ? 3 : 7))) return highest;
  return live !== 0 && (live & maskOf(1, 3, 5, 9, 11)) === 0 ? 13 : 1;
}

function investigated({ state, isAliveNext, beside }: Situation): number {
  if (state > 1) return BLINKING[state] ?? state;
  if (state === 1) return Number(isAliveNext && !(beside & INVESTIGATOR.kill));
  if (beside & INVESTIGATOR.giveBirth) return 1;
  return Number(isAliveNext && (!(beside & INVESTIGATOR.onlyHelp) || (beside & maskOf(1)) !== 0));
}

function conducted({ state, isAliveNext }: Situation): number {
  if (state === 3) return isAliveNext ? 1 : 3;
  return state === 0 ? 0 : state + 1;
}
