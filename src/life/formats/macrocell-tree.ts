import { MAX_BUILT_BYTES } from "../cells/builder.ts";
import { type Cells, noCells } from "../cells/cells.ts";
import { LEAF_LEVEL, LEAF_SIDE, MAX_LEVEL, NodeStore, planesFor } from "../cells/store.ts";
import { PATTERN_LIMITS } from "./limits.ts";
import { DOT } from "./picture.ts";
import type { Reading } from "./reading.ts";
import { DOLLAR, isDigit, isLineEnd, type Source, ZERO } from "./source.ts";

const STAR = 0x2a;
/** A two-state file's smallest squares are drawn, 8 cells a side. A multi-state file's are nodes of level 1. */
export const DRAWN_LEVEL = 3;
export const DRAWN_SIDE = 8;

/** The top-left cell of a root. Golly's y axis points up inside, which leaves it one row off centre. */
export function rootCorner(level: number): { left: bigint; top: bigint } {
  const half = 1n << BigInt(level - 1);
  return { left: -half, top: 1n - half };
}

/** Reads a macrocell's nodes, which are numbered from 1, into a store without expanding them. */
export class TreeReader {
  readonly #reading: Reading;
  readonly #source: Source;
  readonly #states: number;
  readonly #store: NodeStore;
  /** Squares smaller than a leaf, each in the top-left corner of one. */
  readonly #pieces: NodeStore;
  readonly #rows: Uint16Array;
  /** For each node of the file, its level, and its id in one of the two stores. */
  readonly #levels = [0];
  readonly #ids = [0];
  #smallestLevel: number | undefined;

  constructor(reading: Reading) {
    this.#reading = reading;
    this.#source = reading.source;
    this.#states = reading.states;
    this.#store = new NodeStore(planesFor(this.#states));
    this.#pieces = new NodeStore(this.#store.planes);
    this.#rows = new Uint16Array(this.#store.leafLength);
  }

  readNode(first: number): void {
    const source = this.#source;
    this.#checkLimits();
    const level = isDigit(first) ? this.#number() : DRAWN_LEVEL;
    if (level < 1) throw source.fault("A node's level is 1 or more.", source.at - 1);
    if (level > MAX_LEVEL) throw source.pastLimit("The node", MAX_LEVEL, "levels", source.at - 1);
    if (level === 1 || !isDigit(first)) this.#checkDialect(level);
    this.#ids.push(!isDigit(first) ? this.#drawing() : level === 1 ? this.#fourCells() : this.#fourNodes(level));
    this.#levels.push(level);
    if (!isLineEnd(source.skipSpaces())) {
      throw source.fault(
        `${source.characterAt(source.at)} does not belong in a node: five numbers, or rows of ".", "*" and "$".`,
      );
    }
  }

  finish(): Cells {
    const [level = 0, id = 0] = [this.#levels.at(-1), this.#ids.at(-1)];
    if (level === 0) return noCells(this.#store.planes);
    if (this.#levels.findIndex((other) => other >= level) < this.#levels.length - 1) {
      const message = "The last node does not hold all the others. The file may have been cut short.";
      this.#reading.warn("cut-short", message, this.#source.bytes.length - 1);
    }
    const root = level < LEAF_LEVEL ? this.#store.addLeaf(this.#joined(DRAWN_SIDE, id, 0, 0, 0)) : id;
    return { store: this.#store, root, level: Math.max(level, LEAF_LEVEL), ...rootCorner(level) };
  }

  #checkLimits(): void {
    const { macrocellNodes } = PATTERN_LIMITS;
    if (this.#ids.length > macrocellNodes) throw this.#source.pastLimit("The file", macrocellNodes, "nodes");
    if (this.#store.bytes + this.#pieces.bytes <= MAX_BUILT_BYTES) return;
    throw this.#source.pastLimit("The pattern", MAX_BUILT_BYTES / 2 ** 20, "MB of packed cells");
  }

  #checkDialect(level: number): void {
    this.#smallestLevel ??= level;
    if (this.#smallestLevel !== level) throw this.#source.fault("A file cannot mix two-state and multi-state leaves.");
  }

  #drawing(): number {
    const source = this.#source;
    const rows = this.#rows.fill(0);
    for (let x = 0, y = 0; ; source.at++) {
      const byte = source.bytes[source.at];
      if (byte === DOLLAR) {
        x = 0;
        y++;
      } else if (byte === DOT) x++;
      else if (byte !== STAR) return this.#pieces.addLeaf(rows);
      else if (x < DRAWN_SIDE && y < DRAWN_SIDE) rows[y] = (rows[y] ?? 0) | (1 << x++);
      else throw source.fault("This cell is outside its leaf, which is 8 cells a side.");
    }
  }

  #fourCells(): number {
    const rows = this.#rows.fill(0);
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const state = this.#number();
      if (state >= this.#states) throw this.#reading.badState(state, this.#source.at - 1);
      for (let bits = state, row = quadrant >> 1; bits !== 0; bits >>= 1, row += LEAF_SIDE) {
        rows[row] = (rows[row] ?? 0) | ((bits & 1) << (quadrant & 1));
      }
    }
    return this.#pieces.addLeaf(rows);
  }

  #fourNodes(level: number): number {
    const nw = this.#child(level);
    const ne = this.#child(level);
    const sw = this.#child(level);
    const se = this.#child(level);
    if (level > LEAF_LEVEL) return this.#store.addNode(nw, ne, sw, se);
    return (level === LEAF_LEVEL ? this.#store : this.#pieces).addLeaf(this.#joined(1 << (level - 1), nw, ne, sw, se));
  }

  /** The rows of four pieces, each `side` cells wide, put together. */
  #joined(side: number, nw: number, ne: number, sw: number, se: number): Uint16Array {
    const { rows: from, leafLength } = this.#pieces;
    const rows = this.#rows.fill(0);
    for (let plane = 0; plane < leafLength; plane += LEAF_SIDE) {
      for (let y = plane; y < plane + side; y++) {
        rows[y] = (from[nw * leafLength + y] ?? 0) | ((from[ne * leafLength + y] ?? 0) << side);
        rows[y + side] = (from[sw * leafLength + y] ?? 0) | ((from[se * leafLength + y] ?? 0) << side);
      }
    }
    return rows;
  }

  #child(parentLevel: number): number {
    const node = this.#number();
    const level = this.#levels[node];
    if (node === 0 || level === parentLevel - 1) return this.#ids[node] ?? 0;
    const cause =
      level === undefined
        ? `is node ${this.#ids.length}, and can cite only the nodes above it, not node ${node}`
        : `is of level ${parentLevel}, so it cannot hold node ${node}, which is of level ${level}`;
    throw this.#source.fault(`This ${cause}.`, this.#source.at - 1);
  }

  #number(): number {
    const source = this.#source;
    let byte = source.skipSpaces();
    if (!isDigit(byte)) throw source.fault("A node is five whole numbers: its level, then its four quarters.");
    let value = 0;
    for (; isDigit(byte); byte = source.bytes[++source.at]) value = value * 10 + byte - ZERO;
    if (value > Number.MAX_SAFE_INTEGER) throw source.pastLimit("The number", 15, "digits", source.at - 1);
    return value;
  }
}
