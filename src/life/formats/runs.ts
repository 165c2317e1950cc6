import { locate } from "../../core/errors.ts";
import { CellsBuilder, MAX_BUILT_COORDINATE } from "../cells/builder.ts";
import type { Cells } from "../cells/cells.ts";
import type { Reading } from "./reading.ts";
import { ShortRuns } from "./short-runs.ts";
import { BANG, DOLLAR, HASH, isDigit, isLineEnd, isSpace, type Source, ZERO } from "./source.ts";
import { NO_TAG, PREFIX, prefixedState, type Tags } from "./tags.ts";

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
  readonly #shortRuns: ShortRuns;
  readonly #tooHigh: (state: number, at: number) => number;

  /** `tooHigh` gives the state to use for one that the rule lacks, or throws. */
  constructor(reading: Reading, tags: Tags, tooHigh: (state: number, at: number) => number) {
    this.#reading = reading;
    this.#source = reading.source;
    this.#states = reading.states;
    this.#builder = new CellsBuilder(this.#states);
    this.#tags = tags;
    this.#shortRuns = new ShortRuns(this.#source, tags, this.#builder);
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
        if (this.#count === 0) this.#x = this.#shortRuns.take(this.#x, this.y, end);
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
