/** What the controls do in one frame. The numbers are those of the Arcade Learning Environment. */
export const Action = { NOOP: 0, FIRE: 1, RIGHT: 2, LEFT: 3, RIGHT_FIRE: 4, LEFT_FIRE: 5 } as const;
/** One of the six numbers in `Action`. */
export type Action = (typeof Action)[keyof typeof Action];

export const ACTION_COUNT = 6;

/** The action for the buttons that are down. Right wins when both directions are held. */
export function actionFor(buttons: { left?: boolean; right?: boolean; fire?: boolean }): Action {
  if (buttons.right) return buttons.fire ? Action.RIGHT_FIRE : Action.RIGHT;
  if (buttons.left) return buttons.fire ? Action.LEFT_FIRE : Action.LEFT;
  return buttons.fire ? Action.FIRE : Action.NOOP;
}

export function directionOf(action: Action): number {
  if (action === Action.RIGHT || action === Action.RIGHT_FIRE) return 1;
  return action === Action.LEFT || action === Action.LEFT_FIRE ? -1 : 0;
}

export function isFiring(action: Action): boolean {
  return action === Action.FIRE || action >= Action.RIGHT_FIRE;
}
