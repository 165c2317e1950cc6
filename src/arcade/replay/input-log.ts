import type { Persistent, Tape } from "../tape.ts";

const FULLEST_BYTE = 0xff;
const FIRST_CAPACITY = 1024;

/**
 * Every action of a game so far, packed small enough to travel in each snapshot. A byte is a run of one action: the
 * action in as many low bits as it needs, and the run's length less 1 in the others.
 */
export class InputLog implements Persistent {
  readonly #actionBits: number;
  #runs = new Uint8Array(FIRST_CAPACITY);
  #runCount = 0;
  #frames = 0;

  constructor(actionCount: number) {
    this.#actionBits = Math.ceil(Math.log2(actionCount));
  }

  get frames(): number {
    return this.#frames;
  }

  add(action: number): void {
    this.#frames++;
    const oneMore = 1 << this.#actionBits;
    const longer = (this.#runCount > 0 ? (this.#runs[this.#runCount - 1] as number) : FULLEST_BYTE) + oneMore;
    if ((longer & (oneMore - 1)) === action && longer <= FULLEST_BYTE) {
      this.#runs[this.#runCount - 1] = longer;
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
      const end = frame + (run >> this.#actionBits) + 1;
      actions.fill(run & ((1 << this.#actionBits) - 1), frame, end);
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
