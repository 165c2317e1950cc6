import type { Cabinet } from "./cabinet.ts";

/** Buttons in the standard mapping. */
const FIRE = [0, 1, 2, 3, 7];
const START = 9;
const PAD_LEFT = 14;
const PAD_RIGHT = 15;
const DEAD_ZONE = 0.4;

/** Gamepads send no events, so they are read at every refresh. */
export class Gamepads {
  #wasFiring = false;
  #wasStarting = false;

  poll(cabinet: Cabinet): void {
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    const isDown = (index: number): boolean => pads.some(({ buttons }) => buttons[index]?.pressed);
    const leans = (sign: number): boolean => pads.some(({ axes }) => sign * (axes[0] ?? 0) > DEAD_ZONE);
    const [isFiring, isStarting] = [FIRE.some(isDown), isDown(START)];

    const [fired, started] = [isFiring && !this.#wasFiring, isStarting && !this.#wasStarting];
    if (cabinet.show.value.kind === "attract" && (fired || started)) cabinet.start(1);
    else if (started) cabinet.togglePause();
    this.#wasFiring = isFiring;
    this.#wasStarting = isStarting;

    if (!cabinet.isLive) return;
    cabinet.buttons.set("left", "gamepad", isDown(PAD_LEFT) || leans(-1));
    cabinet.buttons.set("right", "gamepad", isDown(PAD_RIGHT) || leans(1));
    cabinet.buttons.set("fire", "gamepad", isFiring);
  }
}
