import type { ButtonName } from "../../arcade/engine.ts";

export type ButtonsDown = Partial<Record<ButtonName, boolean>>;

/** More changes than this between two frames are a stall, and playing them all out would feel like lag. */
const LONGEST_QUEUE = 4;

/** The cabinet's buttons. The game sees every press and release for at least one frame, however short it was. */
export class Buttons {
  readonly #buttons = new Map<ButtonName, Button>();

  /** `source` is the key, finger or pad that does it. A button stays down until all of them have let go. */
  set(name: ButtonName, source: string, isDown: boolean): void {
    const button = this.#buttons.get(name) ?? new Button();
    this.#buttons.set(name, button);
    button.set(source, isDown);
  }

  releaseAll(): void {
    this.#buttons.clear();
  }

  /** Call once a frame. */
  next(): ButtonsDown {
    return Object.fromEntries(Array.from(this.#buttons, ([name, button]) => [name, button.next()]));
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
