import type { GameTypes } from "../../arcade/rules.ts";
import type { Cabinet } from "./cabinet.ts";

/** Buttons in the standard mapping. */
const START = 9;
const PAD_LEFT = 14;
const PAD_RIGHT = 15;
const DEAD_ZONE = 0.4;

/** Gamepads send no events, so they are read at every refresh. */
export class Gamepads {
  #wasFiring = false;
  #wasStarting = false;

  /** Tells whether fire or Start has just gone down. */
  poll<T extends GameTypes>(cabinet: Cabinet<T>): boolean {
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    const isDown = (index: number): boolean => pads.some(({ buttons }) => buttons[index]?.pressed);
    const leans = (sign: number): boolean => pads.some(({ axes }) => sign * (axes[0] ?? 0) > DEAD_ZONE);
    const { controls } = cabinet.machine;
    const isFiring = controls.some(({ name, padButtons }) => name === "fire" && padButtons.some(isDown));
    const [fired, started] = [isFiring && !this.#wasFiring, isDown(START) && !this.#wasStarting];
    this.#wasFiring = isFiring;
    this.#wasStarting = isDown(START);

    const naming = cabinet.records.naming.value;
    if (naming) {
      if (started) cabinet.records.giveNames(naming.offered);
    } else if (cabinet.show.value.kind === "attract" && (fired || started)) cabinet.start(1);
    else if (started) cabinet.togglePause();

    if (cabinet.isLive) {
      cabinet.buttons.set("left", "gamepad", isDown(PAD_LEFT) || leans(-1));
      cabinet.buttons.set("right", "gamepad", isDown(PAD_RIGHT) || leans(1));
      for (const { name, padButtons } of controls) cabinet.buttons.set(name, "gamepad", padButtons.some(isDown));
    }
    return fired || started;
  }
}
