/** After a longer stall the game carries on from where it was. Catching up would play frames that nobody saw. */
const LONGEST_STEP_MS = 250;

/** Turns the time between a display's refreshes into frames of the game, so that it runs at one speed on all of them. */
export class Pacer {
  readonly #framesPerSecond: number;
  #owed = 0;

  constructor(framesPerSecond: number) {
    this.#framesPerSecond = framesPerSecond;
  }

  framesFor(milliseconds: number, speed = 1): number {
    this.#owed += (Math.min(Math.max(0, milliseconds), LONGEST_STEP_MS) * speed * this.#framesPerSecond) / 1000;
    const frames = Math.floor(this.#owed);
    this.#owed -= frames;
    return frames;
  }
}

/** A number of frames as minutes and seconds. */
export function formatPlayTime(frames: number, framesPerSecond: number): string {
  const seconds = Math.floor(frames / framesPerSecond);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
