import type { Tape } from "../../arcade/tape.ts";
import type { Flyer } from "./flyer.ts";
import type { Playfield } from "./playfield.ts";
import { RACK_SIZE } from "./rack.ts";

const NOTES = 4;
const NOTE_FRAMES = 4;
const FIRST_NOTE_FRAME = 64;
/** With at least so many invaders alive, so many frames pass between notes. */
const TEMPOS = [
  [50, 52],
  [43, 46],
  [36, 39],
  [28, 34],
  [22, 28],
  [17, 24],
  [13, 21],
  [10, 19],
  [8, 16],
  [7, 14],
  [6, 13],
  [5, 12],
  [4, 11],
  [3, 9],
  [2, 7],
] as const;
const FASTEST = 5;

function intervalFor(alive: number): number {
  return TEMPOS.find(([least]) => alive >= least)?.[1] ?? FASTEST;
}

/** The four-note tune. It keeps its own time, and only seems to follow the invaders' steps. */
export class March implements Flyer {
  #countdown = 0;
  #interval = 0;
  #note = 0;

  reset(): void {
    this.#countdown = FIRST_NOTE_FRAME;
    this.#interval = intervalFor(RACK_SIZE);
    this.#note = 0;
  }

  update(field: Playfield): void {
    const { alive } = field.fleet.group;
    if (alive === 0 || field.cannon.haltsRack(field) || --this.#countdown > 0) return;
    field.emit({ type: "march", note: this.#note, frames: NOTE_FRAMES });
    this.#note = (this.#note + 1) % NOTES;
    // The countdown starts before the interval is looked up, so a new tempo comes one note late.
    this.#countdown = this.#interval;
    this.#interval = intervalFor(alive);
  }

  persist(tape: Tape): void {
    this.#countdown = tape.int(this.#countdown);
    this.#interval = tape.int(this.#interval);
    this.#note = tape.int(this.#note);
  }
}
