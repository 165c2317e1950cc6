// A line of cells, 32 to a word, with the lowest bit leftmost. It holds the cells that differ from the background.
// A step works in place: each new bit is made from the old bit there and the two before it, so the line slides one
// place along the words in each generation, and `#left` follows it.

import { countBits } from "../../core/bits.ts";
import { limitError, ParlourError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { type Integer, inRange, toBigInt, toCount } from "../arguments.ts";

const MAX_GENERATIONS = 10_000_000;
const MAX_START_CELLS = 10_000_000;
const MAX_ROW_CELLS = 2 ** 28;

/** About a millisecond's work. */
const WORDS_PER_BUDGET = 300_000;
const WORDS_PER_STEP = 20;

/** How an elementary line starts. */
export interface ElementaryOptions {
  /** Row 0 as 0s and 1s, the first at x = 0, on a dead line. The default is "1". */
  readonly start?: string | undefined;
}

/** An infinite line under one of Wolfram's 256 elementary rules. */
export class ElementaryLine {
  readonly rule: number;
  #words: Int32Array;
  /** The words outside this range are 0. */
  #first = 0;
  #end: number;
  /** Where bit 0 of word 0 is. */
  #left = 0;
  #generation = 0;
  #background: 0 | 1 = 0;

  constructor(rule: number, { start = "1" }: ElementaryOptions = {}) {
    this.rule = inRange("An elementary rule", rule, 0, 255);
    this.#words = packed(start);
    this.#end = this.#words.length;
  }

  get generation(): bigint {
    return BigInt(this.#generation);
  }

  /** The state of the line far from the start. An odd rule brings it to life. */
  get background(): 0 | 1 {
    return this.#background;
  }

  /** How many cells differ from the background. */
  get population(): bigint {
    return BigInt(this.#words.subarray(this.#first, this.#end).reduce((sum, word) => sum + countBits(word), 0));
  }

  /** The true states of `width` cells, from `left` rightwards. */
  row(left: Integer, width: number): Uint8Array {
    const from = Number(toBigInt("left", left)) - this.#left;
    const cells = new Uint8Array(inRange("width", width, 0, MAX_ROW_CELLS)).fill(this.#background);
    const end = Math.min(from + width, 32 * this.#end);
    for (let bit = Math.max(from, 32 * this.#first); bit < end; bit++) {
      cells[bit - from] = (((this.#words[bit >> 5] ?? 0) >> bit) & 1) ^ this.#background;
    }
    return cells;
  }

  /** Returns how many generations it made, which is fewer if it spends a budget, in about milliseconds of work. */
  advance(generations: Integer, { budget = Number.POSITIVE_INFINITY }: { readonly budget?: number } = {}): bigint {
    const wanted = Number(toCount("The number of generations", generations));
    if (this.#generation + wanted > MAX_GENERATIONS) throw limitError("The run", MAX_GENERATIONS, "generations");
    let made = 0;
    for (let work = 0; made < wanted && (made === 0 || work < budget * WORDS_PER_BUDGET); made++) {
      work += this.#end - this.#first + WORDS_PER_STEP;
      this.#step();
    }
    return BigInt(made);
  }

  #step(): void {
    const before = this.#background;
    const after = (this.rule >> (7 * before)) & 1 ? 1 : 0;
    if (this.#end === this.#words.length) this.#grow();
    const words = this.#words;
    stepWords(words, this.#first, ++this.#end, relativeRule(this.rule, before, after));
    while (this.#end > this.#first && words[this.#end - 1] === 0) this.#end--;
    while (this.#first < this.#end && words[this.#first] === 0) this.#first++;
    this.#background = after;
    this.#left--;
    this.#generation++;
  }

  #grow(): void {
    const larger = new Int32Array(2 * this.#words.length);
    larger.set(this.#words);
    this.#words = larger;
  }
}

function packed(start: string): Int32Array {
  if (start.length > MAX_START_CELLS) throw limitError("The starting row", MAX_START_CELLS, "cells");
  if (!/^[01]+$/.test(start)) {
    const place = { column: Math.max(0, start.search(/[^01]/)) + 1 };
    throw new ParlourError("bad-start", `A starting row is 0s and 1s, such as 1011, not ${quote(start)}.`, place);
  }
  const words = new Int32Array(Math.ceil(start.length / 32));
  for (let x = 0; x < start.length; x++) words[x >> 5] = (words[x >> 5] ?? 0) | (Number(start[x]) << x);
  return words;
}

/** The rule as it acts on differences from the background. It is always even. */
function relativeRule(rule: number, before: number, after: number): number {
  let relative = 0;
  for (let block = 0; block < 8; block++) relative |= (((rule >> (block ^ (7 * before))) & 1) ^ after) << block;
  return relative;
}

/** Any even rule is an exclusive-or of some of the seven products of left, centre and right. */
function stepWords(words: Int32Array, first: number, end: number, rule: number): void {
  const byRight = rule ^ ((rule << 1) & 0xaa);
  const byCentre = byRight ^ ((byRight << 2) & 0xcc);
  const products = byCentre ^ ((byCentre << 4) & 0xf0);
  const has = (product: number): number => -((products >> product) & 1) | 0;
  const [r, c, cr, l, lr, lc, lcr] = [has(1), has(2), has(3), has(4), has(5), has(6), has(7)];
  let previous = 0;
  for (let at = first; at < end; at++) {
    const right = words[at] as number;
    const centre = (right << 1) | (previous >>> 31);
    const left = (right << 2) | (previous >>> 30);
    words[at] =
      (r & right) ^ (centre & (c ^ (cr & right))) ^ (left & (l ^ (lr & right) ^ (centre & (lc ^ (lcr & right)))));
    previous = right;
  }
}
