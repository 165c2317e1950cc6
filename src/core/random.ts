import { ParlourError } from "./errors.ts";

/** All that a generator remembers: four unsigned 32-bit words. */
export type RandomState = readonly [number, number, number, number];

/**
 * Blackman and Vigna's xoshiro128**, so that a seed gives the same numbers on every platform.
 * Stored games depend on the sequence: it must never change.
 */
export class Random {
  #a: number;
  #b: number;
  #c: number;
  #d: number;

  private constructor([a, b, c, d]: RandomState) {
    this.#a = a | 0;
    this.#b = b | 0;
    this.#c = c | 0;
    this.#d = d | 0;
  }

  static seeded(seed: number): Random {
    if (!Number.isSafeInteger(seed)) {
      throw new ParlourError("bad-seed", `A seed is a whole number below 2^53, not ${seed}.`);
    }
    const high = scramble(Math.floor(seed / 2 ** 32));
    const word = (index: number): number => scramble(scramble((seed | 0) + Math.imul(index, 0x9e3779b9)) ^ high);
    return new Random([word(1), word(2), word(3), word(4)]);
  }

  static restored(state: RandomState): Random {
    return new Random(state);
  }

  get state(): RandomState {
    return [this.#a >>> 0, this.#b >>> 0, this.#c >>> 0, this.#d >>> 0];
  }

  uint32(): number {
    const result = Math.imul(rotateLeft(Math.imul(this.#b, 5), 7), 9);
    const shifted = this.#b << 9;
    this.#c ^= this.#a;
    this.#d ^= this.#b;
    this.#b ^= this.#c;
    this.#a ^= this.#d;
    this.#c ^= shifted;
    this.#d = rotateLeft(this.#d, 11);
    return result >>> 0;
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    return this.uint32() / 2 ** 32;
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    return Math.floor(this.fraction() * bound);
  }

  /** An independent generator, seeded from this one. */
  fork(): Random {
    return Random.seeded(this.uint32() * 2 ** 20 + (this.uint32() >>> 12));
  }
}

function rotateLeft(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

/** MurmurHash3's finaliser: a bijection under which neighbouring seeds share nothing. */
function scramble(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}
