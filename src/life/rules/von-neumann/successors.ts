// The next state of a cell under John von Neumann's rule, Renato Nobili's and Tim Hutton's.

import { countBits } from "../../../core/bits.ts";
import {
  ACROSS,
  CONFLUENT,
  directionOf,
  EXCITED,
  FIRING,
  FIRING_ACROSS,
  FIRING_BOTH,
  FIRING_TWICE,
  FIRING_UPRIGHT,
  isArrow,
  LAST_SENSITISED,
  ORDINARY,
  PRIMED,
  SPECIAL,
  type Surroundings,
  UPRIGHT,
  unexcited,
} from "./states.ts";

/** `front` is the state of the cell that an arrow points at. Only Hutton's arrows look at it. */
export type Successor = (state: number, around: Surroundings, front: number) => number;

/** What an empty or a sensitised cell becomes on a 0 and on a 1. */
// biome-ignore format: a table
const CONSTRUCTION = [[0, 1], [2, 3], [4, 5], [6, 7], [8, 11], [12, 17], [18, 19], [20, 25], [9, 10]];

export const vonNeumann: Successor = (state, around) => {
  const { excitedOrdinaryInputs: ordinary, excitedSpecialInputs: special, firing } = around;
  if (state <= LAST_SENSITISED) return CONSTRUCTION[state]?.[ordinary | special ? 1 : 0] ?? 0;
  if (!isArrow(state)) return special ? 0 : delayed(state, isFed(around));
  if (state < SPECIAL ? special : ordinary) return 0;
  return unexcited(state) + ((ordinary | special | firing) & ~(1 << directionOf(state)) ? EXCITED : 0);
};

/** Nobili's confluent is a crossing where two lines meet, and holds its bit where it has no output. */
export const nobili: Successor = (state, around, front) => {
  if (state < CONFLUENT || around.excitedSpecialInputs) return vonNeumann(state, around, front);
  const { ordinaryInputs, outputs } = around;
  if ([ordinaryInputs, outputs].every((sides) => sides & ACROSS && sides & UPRIGHT)) return crossing(around);
  const plain = state >= FIRING_ACROSS ? CONFLUENT : state;
  return outputs || isFed(around) ? delayed(plain, isFed(around)) : plain;
};

/** Hutton's arrows build from their own tip, so that a construction arm needs one line and not two. */
export const hutton: Successor = (state, around, front) => {
  if (state <= LAST_SENSITISED) return huttonBuilt(state, around);
  if (isArrow(state)) return (state < SPECIAL ? huttonOrdinary : huttonSpecial)(state, around, front);
  if (around.excitedSpecialInputs) return 0;
  const isCrossed = countBits(around.ordinaryInputs | around.specialInputs) === 2 && countBits(around.outputs) === 2;
  return state >= FIRING_ACROSS || (state === CONFLUENT && isCrossed)
    ? crossing(around)
    : delayed(state, isFed(around));
};

/** A confluent is an AND gate over its ordinary inputs. */
function isFed({ ordinaryInputs, excitedOrdinaryInputs }: Surroundings): boolean {
  return ordinaryInputs !== 0 && ordinaryInputs === excitedOrdinaryInputs;
}

function delayed(confluent: number, isFedNow: boolean): number {
  if (confluent === PRIMED || confluent === FIRING_TWICE) return isFedNow ? FIRING_TWICE : FIRING;
  return isFedNow ? PRIMED : CONFLUENT;
}

function crossing({ excitedOrdinaryInputs: excited }: Surroundings): number {
  if (excited & ACROSS) return excited & UPRIGHT ? FIRING_BOTH : FIRING_ACROSS;
  return excited & UPRIGHT ? FIRING_UPRIGHT : CONFLUENT;
}

function huttonOrdinary(state: number, around: Surroundings, front: number): number {
  const [quiet, notFront] = [unexcited(state), ~(1 << directionOf(state))];
  const isExcited = state !== quiet;
  if (around.excitedSpecialInputs) return 0;
  if ((around.excitedOrdinaryInputs | around.firing) & notFront) {
    const retracts = front === 8 || (front >= SPECIAL && front < SPECIAL + EXCITED) || front === (isExcited ? 4 : 5);
    if (retracts) return 0;
    return isExcited && front === 7 ? 1 : quiet + EXCITED;
  }
  if (isExcited && front === 7) return 0;
  return isExcited && front <= 3 ? SPECIAL + EXCITED + directionOf(state) : quiet;
}

function huttonSpecial(state: number, around: Surroundings, front: number): number {
  const [quiet, direction] = [unexcited(state), directionOf(state)];
  const ordinary = around.excitedOrdinaryInputs;
  const special = around.excitedSpecialInputs & ~(1 << direction);
  if (state !== quiet && front >= 1 && front <= LAST_SENSITISED && around.ordinaryInputs) {
    if (front <= 4) return ordinary ? ORDINARY + EXCITED + direction : state;
    return ordinary ? 0 : ORDINARY + direction;
  }
  if (state !== quiet && front === 0) return special ? state : quiet;
  if (ordinary) return 0;
  return special | (around.firing & ~(1 << direction)) ? quiet + EXCITED : quiet;
}

/** The sides in the order in which a cell under construction looks for its builder. */
const WEST_SOUTH_EAST_NORTH = [2, 3, 0, 1];
/** What Golly makes of states 0 to 8 when no input is excited. */
const ABANDONED = [0, 2, 4, 6, 8, 7, 17, 15, 8];

/** What is built is turned by the direction of the arrow that builds it. */
function huttonBuilt(
  state: number,
  { excitedOrdinaryInputs: ordinary, excitedSpecialInputs: special }: Surroundings,
): number {
  const side = WEST_SOUTH_EAST_NORTH.find((each) => (ordinary | special) & (1 << each));
  if (side === undefined) return ABANDONED[state] ?? 0;
  const turned = (kind: number, by: number): number => kind + ((side + 2 + by) % 4);
  if (state === 0) return ordinary ? 1 : turned(ORDINARY, 0);
  if (state <= 3) return 2 * state + (ordinary ? 1 : 0);
  if (state === 4) return ordinary ? turned(ORDINARY, 2) : 8;
  if (state === 5) return ordinary ? turned(ordinary & (1 << side) ? SPECIAL : CONFLUENT, 0) : turned(ORDINARY, 3);
  if (state === 6) return turned(SPECIAL, ordinary ? 2 : 1);
  if (state === 7) return ordinary ? CONFLUENT : turned(SPECIAL, 3);
  return turned(ORDINARY, ordinary ? 1 : 0);
}
