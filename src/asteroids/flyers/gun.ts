import type { Tape } from "../../arcade/tape.ts";
import { isFiring } from "../action.ts";
import type { Flyer } from "./flyer.ts";
import { fireOneOf } from "./shot.ts";
import type { Space } from "./space.ts";

const AUTO_FIRE_FRAMES = 12;

/** The fire button. Each shot needs a fresh press, and a press that finds no free shot is lost. */
export class Gun implements Flyer {
  #framesHeld = 0;

  update(space: Space): void {
    if (!isFiring(space.action)) {
      this.#framesHeld = 0;
      return;
    }
    const { ship, shipShots, settings } = space;
    const isPress = settings.autoFire ? this.#framesHeld % AUTO_FIRE_FRAMES === 0 : this.#framesHeld === 0;
    this.#framesHeld++;
    if (isPress && ship.isFlying && fireOneOf(shipShots, ship.motion, ship.heading)) space.emit({ type: "shot" });
  }

  persist(tape: Tape): void {
    this.#framesHeld = tape.int(this.#framesHeld);
  }
}
