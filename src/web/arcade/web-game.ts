import type { ButtonName, Scene } from "../../arcade/engine.ts";
import type { GameTypes } from "../../arcade/rules.ts";
import type { Machine } from "../../render/arcade/machine.ts";
import type { Tone } from "./speaker.ts";

/** A game's screen on a canvas. */
export interface Display<T extends GameTypes> {
  /** Takes as much as it can of a box, which is in CSS pixels. */
  fit(width: number, height: number): void;
  draw(scene: Scene<T>): void;
}

/** One of the cabinet's buttons, besides left and right, on each kind of control. */
export interface Control {
  readonly name: ButtonName;
  /** On the touch pad. */
  readonly label: string;
  /** By position on the keyboard, so that they lie together in any layout. */
  readonly keys: readonly string[];
  /** In the standard mapping of a gamepad. */
  readonly padButtons: readonly number[];
}

/** All that the cabinet needs to know of one game. */
export interface WebGame<T extends GameTypes> extends Machine<T> {
  readonly controls: readonly Control[];
  /** Keys, and what they do in this game. */
  readonly keyHelp: readonly (readonly [keys: readonly string[], meaning: string])[];
  readonly padHelp: string;
  newDisplay(canvas: HTMLCanvasElement): Display<T>;
  tonesFor(event: T["event"]): Tone[];
}
