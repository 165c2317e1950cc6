/** What the controls do in one frame. The numbers are those of the Arcade Learning Environment. */
export const Action = {
  NOOP: 0,
  FIRE: 1,
  THRUST: 2,
  RIGHT: 3,
  LEFT: 4,
  HYPERSPACE: 5,
  THRUST_RIGHT: 6,
  THRUST_LEFT: 7,
  THRUST_FIRE: 8,
  RIGHT_FIRE: 9,
  LEFT_FIRE: 10,
  HYPERSPACE_FIRE: 11,
  THRUST_RIGHT_FIRE: 12,
  THRUST_LEFT_FIRE: 13,
} as const;
/** One of the fourteen numbers in `Action`. */
export type Action = (typeof Action)[keyof typeof Action];

/** The cabinet's five buttons. */
export interface Buttons {
  readonly left?: boolean;
  readonly right?: boolean;
  readonly thrust?: boolean;
  readonly fire?: boolean;
  readonly hyperspace?: boolean;
}

export const ACTION_COUNT = 14;

const [LEFT, RIGHT, THRUST, FIRE, HYPERSPACE] = [1, 2, 4, 8, 16] as const;
/** The buttons that each action holds down. */
const HELD: readonly number[] = [
  0,
  FIRE,
  THRUST,
  RIGHT,
  LEFT,
  HYPERSPACE,
  THRUST | RIGHT,
  THRUST | LEFT,
  THRUST | FIRE,
  RIGHT | FIRE,
  LEFT | FIRE,
  HYPERSPACE | FIRE,
  THRUST | RIGHT | FIRE,
  THRUST | LEFT | FIRE,
];

/** The action for the buttons that are down. Left wins over right, and hyperspace over both and thrust. */
export function actionFor({ left, right, thrust, fire, hyperspace }: Buttons): Action {
  const turn = left ? LEFT : right ? RIGHT : 0;
  const motion = hyperspace ? HYPERSPACE : turn | (thrust ? THRUST : 0);
  return HELD.indexOf(motion | (fire ? FIRE : 0)) as Action;
}

function holds(action: Action, button: number): boolean {
  return ((HELD[action] as number) & button) !== 0;
}

/** 1 for left, which is anticlockwise, and -1 for right. */
export function turnOf(action: Action): number {
  return holds(action, LEFT) ? 1 : holds(action, RIGHT) ? -1 : 0;
}

export function isThrusting(action: Action): boolean {
  return holds(action, THRUST);
}

export function isFiring(action: Action): boolean {
  return holds(action, FIRE);
}

export function isJumping(action: Action): boolean {
  return holds(action, HYPERSPACE);
}
