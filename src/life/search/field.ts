// The fast path: a kernel that runs a soup, proves that it has settled, and gives the shape of each group of its ash.

import { type Frame, joinedRuns, type Run } from "../identify/objects/frame.ts";
import { MEMBERS, MEMORY_BYTES, POPULATIONS, SHAPES, SIDE } from "../kernel/assembly/search/layout.ts";
import { search } from "../kernel/binaries.generated.ts";
import { ruleCircuit } from "../kernel/rule-circuit.ts";
import type { Rule } from "../rules/rule.ts";
import type { TableTransition } from "../rules/transition.ts";
import { fieldKernel } from "./field-kernel.ts";
import { mostCellsFor, SEARCH_LIMITS } from "./limits.ts";

const PAGE_BYTES = 65536;
/** Any more would overflow the stack as a function's arguments. */
const MOST_WORDS_AT_ONCE = 8192;

interface Exports {
  begin(cells: number): void;
  settle(maxGenerations: number, maxPopulation: number): number;
  readonly now: WebAssembly.Global;
  readonly period: WebAssembly.Global;
  readonly shapesEnd: WebAssembly.Global;
}

/** A group's cells, as the 16-bit words that layout.ts describes. Text makes an exact and quick key for a map. */
export type Shape = string;

export class Field {
  readonly #exports: Exports;
  readonly #words: Uint16Array;
  readonly #cells: Int32Array;
  #placed = 0;

  /** There is a field for any rule of two states over the nearest neighbours, on an endless plane. */
  static under({ states, grid, tiling, transitions: [even, odd] }: Rule): Field | undefined {
    const suits = states === 2 && !grid && tiling !== "triangular" && even.kind === "table" && odd.kind === "table";
    return suits ? new Field(even, odd) : undefined;
  }

  private constructor(even: TableTransition, odd: TableTransition) {
    const env = { memory: new WebAssembly.Memory({ initial: Math.ceil(MEMORY_BYTES / PAGE_BYTES) }) };
    const circuit = ruleCircuit(even, 2);
    const [leaveEven, leaveOdd] = [
      fieldKernel(circuit, 0),
      fieldKernel(odd === even ? circuit : ruleCircuit(odd, 2), 1),
    ].map((module) => new WebAssembly.Instance(module, { env }).exports.run);
    const module = new WebAssembly.Module(Uint8Array.from(atob(search), (character) => character.charCodeAt(0)));
    const steps = { leaveEven, leaveOdd } as WebAssembly.ModuleImports;
    this.#exports = new WebAssembly.Instance(module, { env, steps }).exports as unknown as Exports;
    this.#words = new Uint16Array(env.memory.buffer, SHAPES);
    this.#cells = new Int32Array(env.memory.buffer, MEMBERS);
  }

  /** After `settle`: a multiple of every group's period. */
  get period(): number {
    return this.#exports.period.value;
  }

  /** Adds a cell to the next soup. */
  readonly place = (x: number, y: number): void => {
    this.#cells[this.#placed++] = x + SIDE / 2 + ((y + SIDE / 2) << 16);
  };

  /** Runs the soup, and gives roughly the generation at which it settled, or nothing if it outgrows the field first. */
  settle(): number | undefined {
    this.#exports.begin(this.#placed);
    const lifespan = this.#exports.settle(SEARCH_LIMITS.generations, mostCellsFor(this.#placed));
    this.#placed = 0;
    return lifespan < 0 ? undefined : lifespan;
  }

  /** After `settle`: the population at every `STRIDE` generations, until the cells neared the field's edge. */
  populations(): number[] {
    return [...new Int32Array(this.#words.buffer, POPULATIONS, this.#exports.now.value + 1)].filter(
      (cells) => cells >= 0,
    );
  }

  /** After `settle`: each group in an even generation. */
  eachShape(visit: (shape: Shape) => void): void {
    const words = this.#words;
    for (let at = 0, last = (this.#exports.shapesEnd.value - SHAPES) / 2; at < last; ) {
      const end = at + 2 + (words[at] as number) * (words[at + 1] as number);
      let shape = "";
      for (; at < end; at = Math.min(end, at + MOST_WORDS_AT_ONCE)) {
        shape += Reflect.apply(String.fromCharCode, null, words.subarray(at, Math.min(end, at + MOST_WORDS_AT_ONCE)));
      }
      visit(shape);
    }
  }
}

export function frameOfShape(shape: Shape): Frame {
  const wordsInRow = shape.charCodeAt(0);
  const cells: Run[] = [];
  for (let word = 0; word < shape.length - 2; word++) {
    const [left, y] = [16 * (word % wordsInRow), Math.floor(word / wordsInRow)];
    for (let bit = 0; bit < 16; bit++) {
      if ((shape.charCodeAt(word + 2) >> bit) & 1) cells.push({ x: left + bit, y, length: 1, state: 1 });
    }
  }
  return joinedRuns(cells);
}
