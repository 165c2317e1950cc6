import { SCREEN } from "../../invaders/index.ts";

/** After a longer stall the game carries on from where it was. Catching up would play frames that nobody saw. */
const LONGEST_STEP_MS = 250;

/** Turns the time between a display's refreshes into frames of the game, so that it runs at one speed on all of them. */
export class Pacer {
  #owed = 0;

  framesFor(milliseconds: number, speed = 1): number {
    this.#owed += (Math.min(Math.max(0, milliseconds), LONGEST_STEP_MS) * speed * SCREEN.framesPerSecond) / 1000;
    const frames = Math.floor(this.#owed);
    this.#owed -= frames;
    return frames;
  }
}

/** A number of frames as minutes and seconds. */
export function formatPlayTime(frames: number): string {
  const seconds = Math.floor(frames / SCREEN.framesPerSecond);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
