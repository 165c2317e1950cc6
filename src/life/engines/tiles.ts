import { Assembler } from "../cells/assembler.ts";
import { boundsOf, gridBounds, least, longerSide } from "../cells/bounds.ts";
import type { Cells } from "../cells/cells.ts";
import { cropped } from "../cells/crop.ts";
import { framedAround } from "../cells/reframe.ts";
import { LEAF_LEVEL, LEAF_SIDE, NodeStore } from "../cells/store.ts";
import { type CompiledRule, compiledRule } from "../kernel/compiled-rule.ts";
import type { Threads } from "../kernel/helpers.ts";
import { Machine, OutOfMemory } from "../kernel/machine.ts";
import { WAKE_TABLES_ADDRESS, wakeTables } from "../kernel/tile-kernel.ts";
import type { Grid, Rule } from "../rules/rule.ts";
import { fillsEmptySpace } from "../rules/traits.ts";
import { ENDLESS, packSeams, seamsOf } from "./seams.ts";

/** Leaves have 32-bit coordinates in the machine, which hold this width and the growth of so many generations. */
export const WIDEST_ON_TILES = 2n ** 32n;
const GENERATIONS_PER_LOAD = 2 ** 24;

/** What a block costs beside its circuit, in rough nanoseconds. */
const BLOCK_WORK = 3;

/** See kernel/assembly/tiles/main.ts. */
interface TileExports {
  readonly seams: WebAssembly.Global;
  readonly tileCount: WebAssembly.Global;
  readonly tileWidth: WebAssembly.Global;
  readonly tileHeight: WebAssembly.Global;
  readonly generationsRun: WebAssembly.Global;
  readonly asleep: WebAssembly.Global;
  readonly usefulThreads: WebAssembly.Global;
  clear(parity: number, mostBytes: number): void;
  setGrid(left: number, top: number, endColumn: number, endRow: number, range: number): void;
  setSeamCount(count: number): void;
  putLeaf(column: number, row: number): void;
  pinTile(column: number, row: number): void;
  mirrorEdges(): void;
  run(generations: number, budget: number): void;
  flipParity(): void;
  work(): number;
  population(): number;
  hasCells(tile: number): boolean;
  columnOf(tile: number): number;
  rowOf(tile: number): number;
  takeLeaf(tile: number, x: number, y: number): boolean;
}

/** Drives the tile machine, and keeps its small coordinates in step with a pattern's large ones. */
export class Tiles {
  readonly #rule: Rule;
  readonly #compiled: CompiledRule;
  readonly #machine: Machine<TileExports>;
  #left = 0n;
  #top = 0n;
  #generationsLeft = 0;

  constructor(rule: Rule, threads?: Threads) {
    const compiled = compiledRule(rule);
    this.#rule = rule;
    this.#compiled = compiled;
    this.#machine = new Machine("tiles", compiled, threads);
    if (compiled.layout === "bits") {
      new Int32Array(this.#machine.buffer, WAKE_TABLES_ADDRESS).set(wakeTables());
      this.#machine.prepare(
        "useCircuit",
        compiled.planes,
        compiled.kernels[0].vectorWork + BLOCK_WORK,
        rule.grid !== undefined,
      );
    } else {
      const [even, odd] = this.#machine.install(compiled.programs);
      const { planes, programs, range } = compiled;
      this.#machine.prepare("usePrograms", planes, programs[0].cellWork, even, odd, range, byteTileSide(range));
    }
  }

  get work(): number {
    return this.#machine.exports.work();
  }

  get bytes(): number {
    return this.#machine.buffer.byteLength;
  }

  get population(): bigint {
    return BigInt(this.#machine.exports.population());
  }

  /** Whether the cells may have strayed so far that they must be taken out and loaded again. */
  get needsReload(): boolean {
    return this.#generationsLeft <= 0;
  }

  load(cells: Cells, generation: bigint, mostBytes: number): void {
    const { exports } = this.#machine;
    const bounds = boundsOf(cells) ?? { left: 0n, top: 0n, right: 0n, bottom: 0n };
    if (longerSide(bounds) > WIDEST_ON_TILES) throw new OutOfMemory();
    const { store, root, level, left, top } = framedAround(cells, bounds);
    [this.#left, this.#top, this.#generationsLeft] = [left, top, GENERATIONS_PER_LOAD];
    exports.clear(Number(generation & 1n), mostBytes);
    this.#setEdges(this.#rule.grid);

    const put = (node: number, depth: number, column: number, row: number): void => {
      if (node === 0) return;
      if (depth === 0) {
        this.#machine.offerLeaf(store.rows, node);
        exports.putLeaf(column, row);
        return;
      }
      for (let quadrant = 0; quadrant < 4; quadrant++) {
        put(store.child(node, quadrant), depth - 1, 2 * column + (quadrant & 1), 2 * row + (quadrant >> 1));
      }
    };
    put(root, level - LEAF_LEVEL, 0, 0);
    exports.mirrorEdges();
  }

  /** Makes at least one of the generations. If memory runs out, `onProgress` has still been told of those made. */
  run(generations: bigint, budget: number, onProgress: (generations: bigint) => void): void {
    const { exports } = this.#machine;
    this.#machine.recruit(this.work, exports.usefulThreads.value);
    try {
      exports.run(Number(least(generations, BigInt(this.#generationsLeft))), budget);
    } finally {
      this.#generationsLeft -= exports.generationsRun.value;
      onProgress(BigInt(exports.generationsRun.value));
    }
    if (!exports.asleep.value) return;
    const rest = generations - BigInt(exports.generationsRun.value);
    if (rest % 2n === 1n) exports.flipParity();
    onProgress(rest);
  }

  cells(): Cells {
    const { exports, exchange } = this.#machine;
    const store = new NodeStore(this.#compiled.planes);
    const assembler = new Assembler(store, LEAF_LEVEL);
    const [across, down] = [exports.tileWidth.value / LEAF_SIDE, exports.tileHeight.value / LEAF_SIDE];
    for (let tile = 0, count = exports.tileCount.value; tile < count; tile++) {
      if (!exports.hasCells(tile)) continue;
      const [column, row] = [across * exports.columnOf(tile), down * exports.rowOf(tile)];
      for (let y = 0; y < down; y++) {
        for (let x = 0; x < across; x++) {
          if (exports.takeLeaf(tile, LEAF_SIDE * x, LEAF_SIDE * y))
            assembler.place(column + x, row + y, store.addLeaf(exchange));
        }
      }
    }
    const cells = assembler.finish(this.#left, this.#top);
    return this.#rule.grid ? cropped(cells, gridBounds(this.#rule.grid)) : cells;
  }

  dispose(): void {
    this.#machine.dispose();
  }

  #setEdges(grid: Grid | undefined): void {
    const { exports } = this.#machine;
    const { range } = this.#compiled;
    const span = (size: number, origin: bigint): [number, number] => {
      const start = Number(-origin) - Math.floor(size / 2);
      return size === 0 ? [-ENDLESS, ENDLESS] : [start, start + size];
    };
    const [[left, right], [top, bottom]] = [span(grid?.width ?? 0, this.#left), span(grid?.height ?? 0, this.#top)];
    exports.setGrid(left, top, right, bottom, range);
    if (!grid) return;

    const seams = seamsOf(grid, range);
    new BigInt64Array(this.#machine.buffer, exports.seams.value).set(
      packSeams(seams, grid.width && left, grid.height && top),
    );
    exports.setSeamCount(seams.length);
    if (!fillsEmptySpace(this.#rule.transitions[0])) return;
    const side = byteTileSide(range);
    for (let row = Math.floor(top / side); row * side < bottom; row++) {
      for (let column = Math.floor(left / side); column * side < right; column++) exports.pinTile(column, row);
    }
  }
}

/** Wide enough that most of what a step reads is the tile's own, and that only the eight around it are in reach. */
function byteTileSide(range: number): number {
  return Math.min(1024, Math.max(64, 2 ** Math.ceil(Math.log2(4 * range))));
}
