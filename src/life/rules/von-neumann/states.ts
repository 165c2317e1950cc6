// The states of von Neumann's automaton, and what a cell can tell of a neighbour.

import type { Palette } from "../unbounded.ts";

/** States 1 to 8 are sensitised: a cell passes through them as the bits that say what to build arrive. */
export const LAST_SENSITISED = 8;

/** An arrow's state is one of the first two, plus its direction, plus the third if it is excited. */
export const ORDINARY = 9;
export const SPECIAL = 17;
export const EXCITED = 4;

/** A confluent: off, about to fire, firing, and firing with another to follow. */
export const CONFLUENT = 25;
export const PRIMED = 26;
export const FIRING = 27;
export const FIRING_TWICE = 28;
/** A confluent that is a crossing, in the 32-state rules. */
export const FIRING_ACROSS = 29;
export const FIRING_UPRIGHT = 30;
export const FIRING_BOTH = 31;

/** The four sides and directions, anticlockwise from the east. */
export const SIDES = [
  [1, 0],
  [0, -1],
  [-1, 0],
  [0, 1],
] as const;

/** A set of sides, a bit each. */
export type Sides = number;

export const ACROSS: Sides = 0b0101;
export const UPRIGHT: Sides = 0b1010;

/** The sides on which a cell has each kind of neighbour. An input is an arrow that points at the cell. */
export interface Surroundings {
  readonly ordinaryInputs: Sides;
  readonly excitedOrdinaryInputs: Sides;
  readonly specialInputs: Sides;
  readonly excitedSpecialInputs: Sides;
  /** Arrows that point elsewhere. */
  readonly outputs: Sides;
  /** Confluents that fire at the cell. */
  readonly firing: Sides;
}

export const ALONE: Surroundings = {
  ordinaryInputs: 0,
  excitedOrdinaryInputs: 0,
  specialInputs: 0,
  excitedSpecialInputs: 0,
  outputs: 0,
  firing: 0,
};

export function isArrow(state: number): boolean {
  return state >= ORDINARY && state < CONFLUENT;
}

export function directionOf(arrow: number): number {
  return (arrow - ORDINARY) % 4;
}

export function unexcited(arrow: number): number {
  return (arrow < SPECIAL ? ORDINARY : SPECIAL) + directionOf(arrow);
}

/** The surroundings with one more neighbour. */
export function withNeighbour(around: Surroundings, side: number, state: number): Surroundings {
  const where = (isSo: boolean): Sides => Number(isSo) << side;
  const isInput = isArrow(state) && directionOf(state) === (side + 2) % 4;
  const [isOrdinary, isExcited] = [state < SPECIAL, state !== unexcited(state)];
  const crossing = side % 2 === 0 ? FIRING_ACROSS : FIRING_UPRIGHT;
  return {
    ordinaryInputs: around.ordinaryInputs | where(isInput && isOrdinary),
    excitedOrdinaryInputs: around.excitedOrdinaryInputs | where(isInput && isOrdinary && isExcited),
    specialInputs: around.specialInputs | where(isInput && !isOrdinary),
    excitedSpecialInputs: around.excitedSpecialInputs | where(isInput && !isOrdinary && isExcited),
    outputs: around.outputs | where(isArrow(state) && !isInput),
    firing:
      around.firing | where(state === FIRING || state === FIRING_TWICE || state === FIRING_BOTH || state === crossing),
  };
}

export function palette(): Palette {
  const arrows = (kind: string, colour: number): Palette =>
    // Each direction is a little darker than the last.
    ["east", "north", "west", "south"].map((way, turn) => [colour - turn * 0x0c0c0c, `${kind}, ${way}`]);
  return [
    [0x000000, "empty"],
    ...["", "0", "1", "00", "01", "10", "11", "000"].map(
      (bits, index) => [0xff6a1e + index * 0x1400, `sensitised ${bits}`.trim()] as const,
    ),
    ...arrows("ordinary", 0x5a78f0),
    ...arrows("ordinary, excited", 0x5af08c),
    ...arrows("special", 0xe0464b),
    ...arrows("special, excited", 0xf078f0),
    [0xc9a24a, "confluent"],
    [0xf0d98a, "confluent, about to fire"],
    [0x5ae6e6, "confluent, firing"],
    [0xc8fafa, "confluent, firing twice"],
    [0xd2f04a, "crossing, firing across"],
    [0x9ad24a, "crossing, firing upright"],
    [0xffffff, "crossing, firing both ways"],
  ];
}
