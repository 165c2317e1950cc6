import { limitError } from "../../core/errors.ts";
import { bitLength, greatest } from "../cells/bounds.ts";
import { foldTree } from "../cells/cells.ts";
import { reframed } from "../cells/reframe.ts";
import { LEAF_LEVEL, type NodeStore } from "../cells/store.ts";
import type { Pattern } from "../pattern.ts";
import { PATTERN_LIMITS } from "./limits.ts";
import { DRAWN_LEVEL, DRAWN_SIDE, rootCorner } from "./macrocell-tree.ts";
import type { Output } from "./output.ts";
import { writeTaggedRemarks } from "./write-rle.ts";

export function writeMacrocell(output: Output, pattern: Pattern): void {
  const { rule, generation, bounds } = pattern;
  output.line("[M2] (parlour)");
  output.line(`#R ${rule.name}`);
  if (generation !== 0n) output.line(`#G ${generation}`);
  writeTaggedRemarks(output, pattern);
  if (!bounds) return;

  const reach = [-bounds.left - 1n, bounds.right, -bounds.top, bounds.bottom - 1n].reduce(greatest);
  const level = Math.max(LEAF_LEVEL, bitLength(reach) + 1);
  const { left, top } = rootCorner(level);
  const cells = reframed(pattern.cells, left, top, level);
  // Golly runs every rule file with its multi-state engine, which reads only that dialect.
  const nodes = new NodeWriter(output, cells.store, rule.states === 2 && rule.source === undefined);
  foldTree(
    cells,
    (leaf) => nodes.square(leaf, LEAF_LEVEL, 0, 0),
    (nw, ne, sw, se) => nodes.parent(nw, ne, sw, se),
  );
}

/** Writes each distinct node once, and gives its number. */
class NodeWriter {
  readonly #output: Output;
  readonly #store: NodeStore;
  readonly #drawsLeaves: boolean;
  readonly #numbers = new Map<string, number>();
  readonly #levels = [0];

  constructor(output: Output, store: NodeStore, drawsLeaves: boolean) {
    this.#output = output;
    this.#store = store;
    this.#drawsLeaves = drawsLeaves;
  }

  parent(nw: number, ne: number, sw: number, se: number): number {
    const level = (this.#levels[nw || ne || sw || se] ?? 0) + 1;
    return (nw | ne | sw | se) === 0 ? 0 : this.#numberOf(`${level} ${nw} ${ne} ${sw} ${se}\n`, level);
  }

  /** A part of one of the store's leaves. A square of level 0 is a cell, and stands for its state. */
  square(leaf: number, level: number, x: number, y: number): number {
    if (level === 0) return this.#store.state(leaf, x, y);
    if (level === DRAWN_LEVEL && this.#drawsLeaves) return this.#drawing(leaf, x, y);
    const half = 1 << (level - 1);
    const nw = this.square(leaf, level - 1, x, y);
    const ne = this.square(leaf, level - 1, x + half, y);
    const sw = this.square(leaf, level - 1, x, y + half);
    const se = this.square(leaf, level - 1, x + half, y + half);
    return (nw | ne | sw | se) === 0 ? 0 : this.#numberOf(`${level} ${nw} ${ne} ${sw} ${se}\n`, level);
  }

  #drawing(leaf: number, x: number, top: number): number {
    let drawing = "";
    let rowEnds = "";
    for (let y = top; y < top + DRAWN_SIDE; y++) {
      const row = (this.#store.row(leaf, 0, y) >> x) & 0xff;
      if (row !== 0) [drawing, rowEnds] = [drawing + rowEnds + drawnRow(row), ""];
      rowEnds += "$";
    }
    return drawing === "" ? 0 : this.#numberOf(`${drawing}$\n`, DRAWN_LEVEL);
  }

  #numberOf(line: string, level: number): number {
    const known = this.#numbers.get(line);
    if (known !== undefined) return known;
    const number = this.#levels.push(level) - 1;
    if (number > PATTERN_LIMITS.macrocellNodes)
      throw limitError("The macrocell", PATTERN_LIMITS.macrocellNodes, "nodes");
    this.#numbers.set(line, number);
    this.#output.ascii(line);
    return number;
  }
}

const drawnRows: string[] = [];

function drawnRow(bits: number): string {
  drawnRows[bits] ??= [...bits.toString(2)]
    .reverse()
    .map((bit) => (bit === "1" ? "*" : "."))
    .join("");
  return drawnRows[bits];
}
