import { locate } from "../../core/errors.ts";
import { CellsBuilder, MAX_BUILT_COORDINATE } from "../cells/builder.ts";
import type { Cells } from "../cells/cells.ts";
import type { Reading } from "./reading.ts";
import { BANG, DOLLAR, HASH, isDigit, isLineEnd, isSpace, type Source, ZERO } from "./source.ts";
import { NO_TAG, PREFIX, prefixedState, type Tags } from "./tags.ts";

const WORD = 16;
/** The bits of a code in the table for short runs. A digit's code is its value, and anything else is negative. */
const DIGIT = 15;
const IS_RUN = 16;
const IS_ALIVE = 32;

/** Reads the run-length data of RLE and MCell, which may come in several stretches, straight into bits. */
export class RunReader {
  /** The row that has been reached. */
  y = 0;
  #x = 0;
  #count = 0;
  readonly #reading: Reading;
  readonly #source: Source;
  readonly #builder: CellsBuilder;
  readonly #states: number;
  readonly #tags: Tags;
  readonly #codes: Int8Array;
  readonly #tooHigh: (state: number, at: number) => number;

  /** `tooHigh` gives the state to use for one that the rule lacks, or throws. */
  constructor(reading: Reading, tags: Tags, tooHigh: (state: number, at: number) => number) {
    this.#reading = reading;
    this.#source = reading.source;
    this.#states = reading.states;
    this.#builder = new CellsBuilder(this.#states);
    this.#tags = tags;
    this.#codes = shortRunCodes(tags);
    this.#tooHigh = tooHigh;
  }

  get endsInCount(): boolean {
    return this.#count > 0;
  }

  /** Reads up to `end`, or to a "!" or "#", and leaves the source there. */
  read(end: number): void {
    const source = this.#source;
    try {
      while (source.at < end) {
        if (this.#count <= WORD && this.#x < 2 ** 30) this.#takeShortRuns(end);
        const byte = source.bytes[source.at] ?? 0;
        if (source.at === end || byte === BANG || byte === HASH) return;
        this.#take(byte);
      }
    } catch (error) {
      throw locate(error, source.placeOf(source.at));
    }
  }

  build(): Cells {
    return this.#builder.build();
  }

  /**
   * Nearly all of a dense pattern is short runs of states 0 and 1. Whether the next byte is a digit or a tag cannot
   * be predicted, so this loop treats them alike, with masks in place of branches, and hands over sixteen cells at a time.
   */
  #takeShortRuns(end: number): void {
    const { bytes } = this.#source;
    const codes = this.#codes;
    let at = this.#source.at;
    let count = this.#count | 0;
    let column = this.#x >> 4;
    let filled = this.#x & (WORD - 1);
    let bits = 0;
    for (; at < end && count <= WORD; at++) {
      const code = codes[bytes[at] ?? 0] ?? NO_TAG;
      if (code < 0) break;
      const ifRun = (code << 27) >> 31;
      const ifAlive = (code << 26) >> 31;
      const length = (count + ((count - 1) >>> 31)) & ifRun;
      bits |= (((1 << length) - 1) & ifAlive) << filled;
      filled += length;
      count = (count * 10 + (code & DIGIT)) & ~ifRun;
      if (filled >= WORD) {
        this.#builder.word(column++, this.y, bits & 0xffff, 1);
        bits >>= WORD;
        filled -= WORD;
      }
    }
    this.#builder.word(column, this.y, bits, 1);
    this.#source.at = at;
    this.#count = count;
    this.#x = column * WORD + filled;
  }

  #take(byte: number): void {
    const source = this.#source;
    if (isLineEnd(byte) || isSpace(byte)) this.#takeBlanks();
    else if (isDigit(byte)) this.#takeDigit(byte - ZERO);
    else if (byte === DOLLAR) {
      this.y += this.#count || 1;
      this.#x = this.#count = 0;
      source.at++;
    } else {
      const [state, length] = [this.#takeState(byte), this.#count || 1];
      this.#builder.run(this.#x, this.y, length, state);
      this.#x += length;
      this.#count = 0;
    }
  }

  /** A count holds across a line ending, and across a space, which is often what a paste has made of one. */
  #takeBlanks(): void {
    const source = this.#source;
    if (this.#count > 0 && isSpace(source.bytes[source.at]) && !isLineEnd(source.skipSpaces())) {
      const message = "A space follows a count. It was read as if it were not there, but Golly would not agree.";
      this.#reading.warn("space-after-count", message, source.at);
    }
    source.skipBlanks();
  }

  #takeDigit(digit: number): void {
    const source = this.#source;
    this.#count = this.#count * 10 + digit;
    if (this.#count > MAX_BUILT_COORDINATE) throw source.pastLimit("The count", MAX_BUILT_COORDINATE, "cells");
    if (this.#count === 0 && !isDigit(source.bytes[source.at + 1])) throw source.fault("A count must be 1 or more.");
    source.at++;
  }

  #takeState(byte: number): number {
    const source = this.#source;
    const start = source.at;
    const tag = this.#tags[byte] ?? NO_TAG;
    if (tag === NO_TAG) {
      throw source.fault(`${source.characterAt(start)} is not a cell, a count or the "$" that ends a row.`);
    }
    const prefixed = tag >= PREFIX ? prefixedState(tag, source.bytes[start + 1]) : undefined;
    source.at += prefixed === undefined ? 1 : 2;
    const state = prefixed ?? (tag >= PREFIX ? 1 : tag);
    return state < this.#states ? state : this.#tooHigh(state, start);
  }
}

/** The digit 0 is left to the careful path, which can tell a count of zero from no count. */
function shortRunCodes(tags: Tags): Int8Array {
  return new Int8Array(256).map((_, byte) => {
    if (isDigit(byte) && byte !== ZERO) return byte - ZERO;
    return [IS_RUN, IS_RUN | IS_ALIVE][tags[byte] ?? NO_TAG] ?? NO_TAG;
  });
}
