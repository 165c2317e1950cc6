import { type Action, actionFor } from "../../../invaders/index.ts";
import { type ButtonName, Buttons } from "../../../render/invaders/buttons.ts";
import type { Key } from "../../terminal/keys.ts";

const BUTTONS: ReadonlyMap<string, ButtonName> = new Map([
  ["left", "left"],
  ["a", "left"],
  ["right", "right"],
  ["d", "right"],
  ["space", "fire"],
  ["up", "fire"],
  ["w", "fire"],
]);
const STOP_KEYS = ["down", "s"];

/** Turns keys into an action for each frame. */
export interface Keyboard {
  key(name: string, action: Key["action"]): void;
  nextAction(): Action;
}

export function keyboardFor(reportsReleases: boolean): Keyboard {
  return reportsReleases ? new ExactKeyboard() : new GuessingKeyboard();
}

class ExactKeyboard implements Keyboard {
  readonly #buttons = new Buttons();

  key(name: string, action: Key["action"]): void {
    const button = BUTTONS.get(name);
    if (button) this.#buttons.set(button, name, action !== "release");
  }

  nextAction(): Action {
    return this.#buttons.nextAction();
  }
}

/** One tap is just enough to step out from under a shot. */
const TAP_FRAMES = 10;
/** A held key repeats faster than this, and no finger does. */
const REPEAT_FRAMES = 6;
const COAST_FRAMES = 24;
const FIRE_FRAMES = 6;

/** For a terminal that sends a key when it goes down, again and again while it is held, and nothing when it comes up. */
class GuessingKeyboard implements Keyboard {
  #frame = 0;
  #direction: ButtonName | undefined;
  #pressedAt = 0;
  #isHeld = false;
  #movesUntil = 0;
  #firesUntil = 0;

  key(name: string): void {
    const button = BUTTONS.get(name);
    if (button === "fire") this.#fire();
    else if (button) this.#move(button);
    else if (STOP_KEYS.includes(name)) this.#movesUntil = 0;
  }

  nextAction(): Action {
    const frame = this.#frame++;
    const direction = frame < this.#movesUntil ? this.#direction : undefined;
    // The game fires only after a release, so the button flutters.
    const fire = frame < this.#firesUntil && frame % 2 === 0;
    return actionFor({ left: direction === "left", right: direction === "right", fire });
  }

  #move(direction: ButtonName): void {
    const isSame = direction === this.#direction && this.#frame < this.#movesUntil;
    this.#isHeld = isSame && this.#frame - this.#pressedAt < REPEAT_FRAMES;
    this.#direction = direction;
    this.#pressedAt = this.#frame;
    this.#movesUntil = this.#frame + (this.#isHeld ? REPEAT_FRAMES : TAP_FRAMES);
  }

  /** Another key silences a held one for good, though the finger is probably still on it. So the cannon coasts. */
  #fire(): void {
    this.#firesUntil = this.#frame + FIRE_FRAMES;
    if (this.#isHeld && this.#frame < this.#movesUntil) this.#movesUntil = this.#frame + COAST_FRAMES;
    this.#isHeld = false;
  }
}
