// A decision diagram: a tree that branches on one cell's state at each level, with equal subtrees stored once.
// A node is `states` consecutive entries, and is known by the offset of its first. An entry is a node or, at the last
// level, a state. At any level it may instead be OPEN: no transition matches.

import { limitError } from "../../../core/errors.ts";

export const OPEN = -1;

const MAX_ENTRIES = 2 ** 25;
const MAX_WORK = 150_000_000;

/** What finding a node costs beyond reading its entries. */
const NODE_WORK = 40;

export class Diagram {
  readonly states: number;
  readonly levels: number;
  /** One node under construction for each level. */
  readonly #drafts: Int32Array[];
  /** For each level, the pairs of nodes that `either` has met. */
  readonly #joined: Map<number, number>[];
  #entries = new Int32Array(2 ** 14);
  #size = 0;
  /** An open-addressed table of each node's offset plus one. */
  #slots = new Int32Array(2 ** 12);
  #work = 0;

  constructor(states: number, levels: number) {
    this.states = states;
    this.levels = levels;
    this.#drafts = Array.from({ length: levels }, () => new Int32Array(states));
    this.#joined = Array.from({ length: levels }, () => new Map());
  }

  /** The entries to fill in for the next node of a level. They start open. */
  draft(level: number): Int32Array {
    return (this.#drafts[level] as Int32Array).fill(OPEN);
  }

  /** The node with these entries. Two levels may share one, since it is read by the level that it is reached at. */
  node(draft: Int32Array): number {
    this.spend(this.states + NODE_WORK);
    const slot = this.#slotOf(draft, 0);
    const found = this.#slots[slot] as number;
    if (found !== 0) return found - 1;
    const node = this.#append(draft);
    this.#slots[slot] = node + 1;
    if (2 * this.#size > this.#slots.length * this.states) this.#rehash();
    return node;
  }

  spend(work: number): void {
    this.#work += work;
    if (this.#work > MAX_WORK) throw limitError("Compiling the table", MAX_WORK, "steps");
  }

  /** The diagram that answers as `first` does, and as `second` does where `first` is open. */
  either(first: number, second: number, level = 0): number {
    const known = this.#joined[level] as Map<number, number>;
    const key = first * MAX_ENTRIES + second;
    const seen = known.get(key);
    if (seen !== undefined) return seen;
    const draft = this.#drafts[level] as Int32Array;
    const isLast = level === this.levels - 1;
    for (let state = 0; state < this.states; state++) {
      const a = this.#entries[first + state] as number;
      const b = this.#entries[second + state] as number;
      if (a === OPEN) draft[state] = b;
      else draft[state] = isLast || b === OPEN || a === b ? a : this.either(a, b, level + 1);
    }
    const node = this.node(draft);
    known.set(key, node);
    return node;
  }

  /**
   * A tree that branches first on the centre, to one of `roots`, under which nothing is open. `kinds` gives the entry
   * here that stands for each state there.
   */
  extract(roots: readonly number[], kinds: readonly number[]): { entries: Uint32Array; root: number } {
    const packed: number[] = [];
    const placed = new Map<number, number>();
    const pack = (entries: readonly number[]): number => {
      if (packed.length > MAX_ENTRIES) throw limitError("The compiled table", MAX_ENTRIES, "entries");
      return packed.push(...entries) - entries.length;
    };
    const place = (node: number, level: number): number => {
      if (level === this.levels) return node;
      const key = node * this.levels + level;
      let offset = placed.get(key);
      if (offset === undefined) {
        const children = Array.from(this.#entries.subarray(node, node + this.states), (child) =>
          place(child, level + 1),
        );
        offset = pack(kinds.map((kind) => children[kind] as number));
        placed.set(key, offset);
      }
      return offset;
    };
    return { root: pack(roots.map((root) => place(root, 0))), entries: new Uint32Array(packed) };
  }

  /** The slot that holds the node whose entries start at `from` in `source`, or the free one where it belongs. */
  #slotOf(source: Int32Array, from: number): number {
    const { states } = this;
    const entries = this.#entries;
    const slots = this.#slots;
    let hash = 0;
    for (let state = 0; state < states; state++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ (source[from + state] as number), 0x9e3779b1);
    for (let slot = (hash ^ (hash >>> 16)) & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const node = (slots[slot] as number) - 1;
      if (node < 0) return slot;
      let same = 0;
      while (same < states && entries[node + same] === source[from + same]) same++;
      if (same === states) return slot;
    }
  }

  #append(draft: Int32Array): number {
    const node = this.#size;
    this.#size += this.states;
    if (this.#size > MAX_ENTRIES) throw limitError("The compiled table", MAX_ENTRIES, "entries");
    if (this.#size > this.#entries.length) {
      const larger = new Int32Array(2 * this.#entries.length);
      larger.set(this.#entries);
      this.#entries = larger;
    }
    this.#entries.set(draft, node);
    return node;
  }

  #rehash(): void {
    this.#slots = new Int32Array(4 * this.#slots.length);
    for (let node = 0; node < this.#size; node += this.states)
      this.#slots[this.#slotOf(this.#entries, node)] = node + 1;
  }
}
