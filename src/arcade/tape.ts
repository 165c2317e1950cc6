import { Random } from "../core/random.ts";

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
  /** The version of the snapshot's layout. Save or restore a field only if this version has it. */
  readonly version: number;
  readonly #isRecording: boolean;
  #words: Int32Array;
  #position = 0;

  private constructor(words: Int32Array, isRecording: boolean, version: number) {
    this.version = version;
    this.#words = words;
    this.#isRecording = isRecording;
  }

  static recording(version = 1): Tape {
    return new Tape(new Int32Array(FIRST_CAPACITY), true, version);
  }

  static playing(words: Int32Array, version = 1): Tape {
    return new Tape(words, false, version);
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

  /** Any number, in two words. */
  number(value: number): number {
    const pair = Float64Array.of(value);
    this.ints(new Int32Array(pair.buffer));
    return pair[0] as number;
  }

  random({ state: [a, b, c, d] }: Random): Random {
    return Random.restored([this.int(a), this.int(b), this.int(c), this.int(d)]);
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
