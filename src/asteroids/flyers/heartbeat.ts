import type { Tape } from "../../arcade/tape.ts";
import type { Flyer } from "./flyer.ts";
import type { Space } from "./space.ts";

const NOTE_FRAMES = 4;
const FIRST_GAP = 48;
const LEAST_GAP = 8;
const QUICKENS_EVERY = 64;

/** The two-note beat. It quickens with the age of the wave, and only seems to follow the rocks that are left. */
export class Heartbeat implements Flyer {
  #age = 0;
  #countdown = 0;
  #note = 0;

  reset(): void {
    this.#age = 0;
    this.#countdown = 0;
  }

  lateUpdate(space: Space): void {
    this.#age++;
    if (space.waves.rocks === 0 || space.ship.isLost || --this.#countdown > 0) return;
    space.emit({ type: "heartbeat", note: this.#note, frames: NOTE_FRAMES });
    this.#note = 1 - this.#note;
    this.#countdown = NOTE_FRAMES + Math.max(LEAST_GAP, FIRST_GAP - Math.floor(this.#age / QUICKENS_EVERY));
  }

  persist(tape: Tape): void {
    this.#age = tape.int(this.#age);
    this.#countdown = tape.int(this.#countdown);
    this.#note = tape.int(this.#note);
  }
}
