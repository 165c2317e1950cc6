// Nearly all of a dense pattern is runs of states 0 and 1 with a count of one digit or none. Whether the next byte is
// a digit or a tag cannot be predicted, so a branch on it would cost more than the rest of the work. Instead each byte
// has a four-bit class, and the classes of the last two bytes index a table that says which cells to add.
import type { CellsBuilder } from "../cells/builder.ts";
import { CR, LF, type Source, ZERO } from "./source.ts";
import type { Tags } from "./tags.ts";

/** The digits 1 to 9 are their own classes. */
const OTHER = 0;
const DEAD = 10;
const ALIVE = 11;
const BREAK = 12;

/** An entry of the table is a run's bits above its length, or this for a pair that needs the careful reader. */
const STOP = -1;
const LENGTH_BITS = 4;

const WORD = 16;
/** Small stretches let the engine optimise the loop between calls. */
const STRETCH = 4096;

export class ShortRuns {
  readonly #source: Source;
  readonly #builder: CellsBuilder;
  readonly #classes = new Uint8Array(256);
  readonly #cells = new Int16Array(256).fill(STOP);
  /** A run is at most nine cells, so no byte adds as much as a word. */
  readonly #words = new Uint16Array(STRETCH + 1);

  constructor(source: Source, tags: Tags, builder: CellsBuilder) {
    this.#source = source;
    this.#builder = builder;
    for (let byte = 0; byte < 256; byte++)
      this.#classes[byte] = tags[byte] === 0 ? DEAD : tags[byte] === 1 ? ALIVE : OTHER;
    this.#classes[LF] = this.#classes[CR] = BREAK;
    for (let before = 1; before <= BREAK; before++) {
      const length = before < DEAD ? before : 1;
      if (before < DEAD) this.#classes[ZERO + before] = before;
      else this.#cells.fill(0, 16 * before + 1, 16 * before + BREAK + 1);
      this.#cells[16 * before + DEAD] = length;
      this.#cells[16 * before + ALIVE] = (((1 << length) - 1) << LENGTH_BITS) | length;
    }
  }

  /** Reads whole short runs from the cell (x, y) on, and gives the x that it reaches. */
  take(x: number, y: number, end: number): number {
    const column = Math.floor(x / WORD);
    const reach = this.#fillWords(x % WORD, Math.min(end, this.#source.at + STRETCH));
    for (let word = 0; word * WORD < reach; word++) this.#builder.word(column + word, y, this.#words[word] ?? 0, 1);
    return column * WORD + reach;
  }

  /** Counts cells from the start of the first word. */
  #fillWords(start: number, end: number): number {
    const { bytes } = this.#source;
    const classes = this.#classes;
    const cells = this.#cells;
    const words = this.#words;
    let at = this.#source.at;
    let before = BREAK;
    let reach = start | 0;
    let bits = 0;
    for (; at < end; at++) {
      const now = classes[bytes[at] as number] as number;
      const run = cells[(before << 4) | now] as number;
      if (run === STOP) break;
      const next = (reach + (run & 15)) | 0;
      bits |= (run >> LENGTH_BITS) << (reach & 15);
      words[reach >> 4] = bits;
      bits >>= (reach ^ next) & WORD;
      reach = next;
      before = now;
    }
    words[reach >> 4] = bits;
    // A count whose tag has not been read is given back.
    this.#source.at = at - Number(before < DEAD);
    return reach;
  }
}
