/**
 * State that a snapshot can hold. One method both saves and restores, so that the two cannot drift apart:
 * `this.#x = tape.int(this.#x)` writes the field when the tape records, and overwrites it when the tape plays.
 */
export interface Persistent {
  persist(tape: Tape): void;
}

const FIRST_CAPACITY = 2048;

/** A run of 32-bit integers, which is either being recorded or being played back. */
export class Tape {
  readonly #isRecording: boolean;
  #words: Int32Array;
  #position = 0;

  private constructor(words: Int32Array, isRecording: boolean) {
    this.#words = words;
    this.#isRecording = isRecording;
  }

  static recording(): Tape {
    return new Tape(new Int32Array(FIRST_CAPACITY), true);
  }

  static playing(words: Int32Array): Tape {
    return new Tape(words, false);
  }

  /** The words that have passed so far. */
  get passed(): Int32Array {
    return this.#words.subarray(0, this.#position);
  }

  int<Value extends number>(value: Value): Value {
    if (!this.#isRecording) return (this.#words[this.#position++] ?? 0) as Value;
    this.#makeRoom(1);
    this.#words[this.#position++] = value;
    return value;
  }

  flag(value: boolean): boolean {
    return this.int(value ? 1 : 0) !== 0;
  }

  /** Records an array, or fills it in place. */
  ints(values: Int32Array | Int16Array): void {
    if (this.#isRecording) {
      this.#makeRoom(values.length);
      this.#words.set(values, this.#position);
    } else {
      values.set(this.#words.subarray(this.#position, this.#position + values.length));
    }
    this.#position += values.length;
  }

  #makeRoom(count: number): void {
    if (this.#position + count <= this.#words.length) return;
    const larger = new Int32Array(this.#position + count + FIRST_CAPACITY / 8);
    larger.set(this.#words);
    this.#words = larger;
  }
}
