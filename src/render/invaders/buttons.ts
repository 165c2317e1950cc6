import { type Action, actionFor } from "../../invaders/index.ts";

export type ButtonName = "left" | "right" | "fire";

/** More changes than this between two frames are a stall, and playing them all out would feel like lag. */
const LONGEST_QUEUE = 4;

/** The cabinet's three buttons. The game sees every press and release for at least one frame, however short it was. */
export class Buttons {
  #buttons = { left: new Button(), right: new Button(), fire: new Button() };

  /** `source` is the key, finger or pad that does it. A button stays down until all of them have let go. */
  set(name: ButtonName, source: string, isDown: boolean): void {
    this.#buttons[name].set(source, isDown);
  }

  releaseAll(): void {
    this.#buttons = { left: new Button(), right: new Button(), fire: new Button() };
  }

  /** Call once a frame. */
  nextAction(): Action {
    const { left, right, fire } = this.#buttons;
    return actionFor({ left: left.next(), right: right.next(), fire: fire.next() });
  }
}

class Button {
  readonly #holders = new Set<string>();
  readonly #unseen: boolean[] = [];

  set(source: string, isDown: boolean): void {
    const wasHeld = this.#isHeld;
    if (isDown) this.#holders.add(source);
    else this.#holders.delete(source);
    if (this.#isHeld !== wasHeld && this.#unseen.length < LONGEST_QUEUE) this.#unseen.push(this.#isHeld);
  }

  next(): boolean {
    return this.#unseen.shift() ?? this.#isHeld;
  }

  get #isHeld(): boolean {
    return this.#holders.size > 0;
  }
}
