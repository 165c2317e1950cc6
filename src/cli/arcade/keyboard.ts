import type { ButtonName } from "../../arcade/engine.ts";
import { Buttons, type ButtonsDown } from "../../render/arcade/buttons.ts";
import type { Key } from "../terminal/keys.ts";
import type { Controls } from "./terminal-game.ts";

/** Turns keys into the buttons that are down in each frame. */
export interface Keyboard {
  key(name: string, action: Key["action"]): void;
  next(): ButtonsDown;
}

export function keyboardFor(controls: Controls, reportsReleases: boolean): Keyboard {
  return reportsReleases ? new ExactKeyboard(controls) : new GuessingKeyboard(controls);
}

class ExactKeyboard implements Keyboard {
  readonly #controls: Controls;
  readonly #buttons = new Buttons();

  constructor(controls: Controls) {
    this.#controls = controls;
  }

  key(name: string, action: Key["action"]): void {
    const button = this.#controls.buttons.get(name);
    if (button) this.#buttons.set(button, name, action !== "release");
  }

  next(): ButtonsDown {
    return this.#buttons.next();
  }
}

/** A held key repeats faster than this, and no finger does. */
const REPEAT_FRAMES = 6;
const QUICK_TAP_WITHIN_FRAMES = 14;
const THRUST_FRAMES = 14;
const STEADY_FIRE_FRAMES = 12;
const STEADY_FIRE_KEY = "f";

/**
 * For a terminal that sends a key when it goes down, again and again while it is held, and nothing when it comes up.
 * Any other key silences a held one for good, which is why there is a key that keeps firing.
 */
class GuessingKeyboard implements Keyboard {
  readonly #controls: Controls;
  #frame = 0;
  #direction: ButtonName | undefined;
  #pressedAt = 0;
  #isHeld = false;
  #movesUntil = 0;
  #thrustsUntil = 0;
  #jumpsUntil = 0;
  #firesUntil = 0;
  #firesSteadily = false;
  #firedAt = -STEADY_FIRE_FRAMES;

  constructor(controls: Controls) {
    this.#controls = controls;
  }

  key(name: string): void {
    const button = this.#controls.buttons.get(name);
    if (button === "left" || button === "right") this.#move(button);
    else if (button) this.#tap(button);
    else if (name === STEADY_FIRE_KEY) this.#firesSteadily = !this.#firesSteadily;
    else if (this.#controls.stopKeys.includes(name)) this.#movesUntil = 0;
  }

  next(): ButtonsDown {
    const frame = this.#frame++;
    const direction = frame < this.#movesUntil ? this.#direction : undefined;
    const rested = frame - this.#firedAt;
    // The game fires only after a release, so the button flutters.
    const fire = (frame < this.#firesUntil && rested >= 2) || (this.#firesSteadily && rested >= STEADY_FIRE_FRAMES);
    if (fire) this.#firedAt = frame;
    const [thrust, hyperspace] = [frame < this.#thrustsUntil, frame < this.#jumpsUntil];
    return { left: direction === "left", right: direction === "right", fire, thrust, hyperspace };
  }

  #move(direction: ButtonName): void {
    const { tapFrames, quickTapFrames } = this.#controls;
    const gap = direction === this.#direction ? this.#frame - this.#pressedAt : Number.POSITIVE_INFINITY;
    this.#isHeld = gap < REPEAT_FRAMES;
    this.#direction = direction;
    this.#pressedAt = this.#frame;
    const tap = gap < QUICK_TAP_WITHIN_FRAMES ? quickTapFrames : tapFrames;
    this.#movesUntil = this.#frame + (this.#isHeld ? REPEAT_FRAMES : tap);
  }

  #tap(button: ButtonName): void {
    if (button === "fire") this.#firesUntil = this.#frame + this.#controls.fireFrames;
    else if (button === "thrust") this.#thrustsUntil = this.#frame + THRUST_FRAMES;
    else this.#jumpsUntil = this.#frame + 1;
    if (this.#isHeld && this.#frame < this.#movesUntil) this.#movesUntil = this.#frame + this.#controls.coastFrames;
    this.#isHeld = false;
  }
}
