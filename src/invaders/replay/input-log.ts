import type { Action } from "../action.ts";
import type { Persistent, Tape } from "../stage/tape.ts";

// A byte is a run of one action: the action in its low 3 bits, and the run's length less 1 in the other 5.
const ACTION_MASK = 0b111;
const ONE_MORE = 0b1000;
const LONGEST_RUN = 0b11111000;
const FIRST_CAPACITY = 1024;

/** Every action of a game so far, packed small enough to travel in each snapshot. */
export class InputLog implements Persistent {
  #runs = new Uint8Array(FIRST_CAPACITY);
  #runCount = 0;
  #frames = 0;

  get frames(): number {
    return this.#frames;
  }

  add(action: Action): void {
    this.#frames++;
    const last = this.#runCount > 0 ? (this.#runs[this.#runCount - 1] as number) : LONGEST_RUN;
    if ((last & ACTION_MASK) === action && last < LONGEST_RUN) {
      this.#runs[this.#runCount - 1] = last + ONE_MORE;
    } else {
      this.#makeRoom(++this.#runCount);
      this.#runs[this.#runCount - 1] = action;
    }
  }

  /** One action for each frame. */
  toActions(): Uint8Array {
    const actions = new Uint8Array(this.#frames);
    let frame = 0;
    for (const run of this.#runs.subarray(0, this.#runCount)) {
      const end = frame + (run >> 3) + 1;
      actions.fill(run & ACTION_MASK, frame, end);
      frame = end;
    }
    return actions;
  }

  persist(tape: Tape): void {
    this.#frames = tape.int(this.#frames);
    this.#runCount = tape.int(this.#runCount);
    this.#makeRoom(this.#runCount);
    const words = Math.ceil(this.#runCount / 4);
    // What is left of an undone future must not make equal games give unequal snapshots.
    this.#runs.fill(0, this.#runCount, words * 4);
    tape.ints(new Int32Array(this.#runs.buffer, 0, words));
  }

  #makeRoom(runCount: number): void {
    if (runCount <= this.#runs.length) return;
    const larger = new Uint8Array(2 ** Math.ceil(Math.log2(runCount)));
    larger.set(this.#runs);
    this.#runs = larger;
  }
}
