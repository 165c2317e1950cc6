import { boundsOf, gridBounds, least, longerSide } from "../cells/bounds.ts";
import { type Cells, foldTree } from "../cells/cells.ts";
import { populationOf } from "../cells/population.ts";
import { withCornerParity } from "../cells/reframe.ts";
import type { Threads } from "../kernel/helpers.ts";
import { OutOfMemory } from "../kernel/machine.ts";
import type { Rule } from "../rules/rule.ts";
import { fillsEmptySpace, reachOf } from "../rules/traits.ts";
import { HashLife, type JumpResult } from "./hashlife.ts";
import { Tiles, WIDEST_ON_TILES } from "./tiles.ts";

/** Nearer than this many generations to an edge, jumps cost more than they save. */
export const NEAR_EDGE = 8n;

/** What it costs to move a leaf into or out of an engine, in rough nanoseconds, and to make the move at all. */
const LEAF_MOVE_WORK = 200;
const MOVE_WORK = 30_000;
/** With more live cells than this in each leaf that has any, a pattern looks like a fresh soup. */
const CROWDED_LEAF = 48;
const MEASURED_GENERATIONS = 4n;
/** One WebAssembly memory ends at 4 GB, and an engine needs a little of it beside its arena. */
const MOST_ENGINE_BYTES = 3.5 * 2 ** 30;

/**
 * The cells of one run, wherever they are: as a tree, in either engine, or in all three. Each is brought up to date only
 * when it is needed. Both engines throw `OutOfMemory` with the cells and the generation still in step.
 */
export class CellHolder {
  readonly rule: Rule;
  generation = 0n;
  readonly #mostBytes: number;
  readonly #threads: Threads | undefined;
  #tree: Cells | undefined;
  #tiles: Tiles | undefined;
  #hashLife: HashLife | undefined;
  #inTiles = false;
  #inHashLife = false;
  /** The work of moves, and of engines that have been released. */
  #otherWork = 0;
  #leavesLastSeen = 0;

  constructor(rule: Rule, mostBytes: number, threads?: Threads) {
    this.rule = rule;
    this.#threads = threads;
    this.#mostBytes = mostBytes;
  }

  /** All work done so far, in rough nanoseconds. Of threads that work together, only one counts. */
  get work(): number {
    return this.#otherWork + (this.#tiles?.work ?? 0) + (this.#hashLife?.work ?? 0);
  }

  /** What it would cost to take the cells out of an engine. */
  get moveWork(): number {
    return MOVE_WORK + LEAF_MOVE_WORK * this.#leavesLastSeen;
  }

  get cells(): Cells {
    if (this.#tree) return this.#tree;
    const holder = this.#inTiles ? this.#tiles : this.#hashLife;
    if (!holder) throw new Error("No engine holds the cells");
    this.#tree = holder.cells();
    this.#leavesLastSeen = this.#tree.store.leafCount;
    this.#otherWork += this.moveWork;
    return this.#tree;
  }

  get isOnTiles(): boolean {
    return this.#inTiles;
  }

  /** Whether the cells look like a fresh soup. */
  get isCrowded(): boolean {
    return Number(populationOf(this.cells)) > (CROWDED_LEAF * this.tileLoadWork()) / LEAF_MOVE_WORK;
  }

  /** Whether HashLife has been redoing its work for lack of memory. */
  get isShortOfMemory(): boolean {
    return this.#hashLife?.isShortOfMemory ?? false;
  }

  /** After a plain jump has run out of work: whether it was then working on nothing but ships that pass each other. */
  get stoppedAmongPassingShips(): boolean {
    return this.#hashLife?.stoppedAmongPassingShips ?? false;
  }

  /** The population, if it can be had without taking the cells out of an engine. */
  get quickPopulation(): bigint | undefined {
    return this.#inTiles ? this.#tiles?.population : undefined;
  }

  reset(cells: Cells, generation: bigint): void {
    const tree = this.rule.tiling === "triangular" ? withCornerParity(cells, this.rule.downParity) : cells;
    [this.#tree, this.generation, this.#inTiles, this.#inHashLife] = [tree, generation, false, false];
    this.#leavesLastSeen = cells.store.leafCount;
  }

  /** What it would cost to spread the cells over tiles, which share nothing. It is infinite if they cannot be. */
  tileLoadWork(): number {
    const { cells } = this;
    const bounds = boundsOf(cells);
    const leaves = foldTree(
      cells,
      () => 1,
      (nw, ne, sw, se) => Math.min(2 ** 31, nw + ne + sw + se),
    );
    const fits = leaves * 64 * cells.store.planes < Math.min(this.#mostBytes, MOST_ENGINE_BYTES);
    return fits && (!bounds || longerSide(bounds) <= WIDEST_ON_TILES)
      ? LEAF_MOVE_WORK * leaves
      : Number.POSITIVE_INFINITY;
  }

  /** Makes from one to `generations` generations on tiles, and returns the work of each, not counting any move. */
  runTiles(generations: bigint, budget: number): number {
    const tiles = this.#loadedTiles();
    const [startWork, start] = [tiles.work, this.generation];
    try {
      tiles.run(generations, budget, (made) => {
        this.generation += made;
        [this.#tree, this.#inHashLife] = [undefined, false];
      });
    } catch (error) {
      this.release("tiles");
      throw error;
    }
    return (tiles.work - startWork) / Number(this.generation - start);
  }

  /** The work of a generation on tiles, from a few on a copy of the cells, or undefined if there is no room for one. */
  measureTileRate(): number | undefined {
    const { cells } = this;
    this.#tiles ??= new Tiles(this.rule, this.#threads);
    const tiles = this.#tiles;
    this.#inTiles = false;
    try {
      tiles.load(cells, this.generation, this.#roomBeside(this.#hashLife));
      // Still lifes are awake for the first generations after loading.
      tiles.run(MEASURED_GENERATIONS, Number.POSITIVE_INFINITY, () => {});
      const { work } = tiles;
      tiles.run(MEASURED_GENERATIONS, Number.POSITIVE_INFINITY, () => {});
      return (tiles.work - work) / Number(MEASURED_GENERATIONS);
    } catch (error) {
      if (!(error instanceof OutOfMemory)) throw error;
      this.release("tiles");
      return undefined;
    }
  }

  jump(log: number, budget: number, onStreams: boolean): JumpResult {
    const result = this.#loadedHashLife().jump(log, this.generation, budget, onStreams);
    if (result !== "done") return result;
    this.generation += 1n << BigInt(log);
    [this.#tree, this.#inTiles] = [undefined, false];
    return result;
  }

  /** How many of the generations HashLife can make. It knows no edges, so it must stop before a cell can reach one. */
  clearRun(generations: bigint): bigint {
    const { grid, transitions } = this.rule;
    if (!grid) return generations;
    if (fillsEmptySpace(transitions[0])) return 0n;
    const [inner, outer] = [boundsOf(this.cells), gridBounds(grid)];
    if (!inner) return generations;
    const margins = [
      inner.left - outer.left,
      inner.top - outer.top,
      outer.right - inner.right,
      outer.bottom - inner.bottom,
    ];
    return least(generations, margins.reduce(least) / BigInt(reachOf(transitions[0])));
  }

  /** Gives up an engine and its memory, and keeps the cells. */
  release(engine: "tiles" | "hashlife"): void {
    const holdsCells = engine === "tiles" ? this.#inTiles : this.#inHashLife;
    if (holdsCells) this.reset(this.cells, this.generation);
    const machine = engine === "tiles" ? this.#tiles : this.#hashLife;
    this.#otherWork += machine?.work ?? 0;
    machine?.dispose();
    if (engine === "tiles") this.#tiles = undefined;
    else this.#hashLife = undefined;
  }

  /** Ends the engines' threads. */
  dispose(): void {
    this.#tiles?.dispose();
    this.#hashLife?.dispose();
  }

  #loadedTiles(): Tiles {
    if (this.#tiles && this.#inTiles && !this.#tiles.needsReload) return this.#tiles;
    this.reset(this.cells, this.generation);
    const loadWork = this.tileLoadWork();
    if (loadWork === Number.POSITIVE_INFINITY) throw new OutOfMemory();
    if (this.#hashLife && this.#hashLife.bytes > this.#mostBytes / 2) this.release("hashlife");
    this.#tiles ??= new Tiles(this.rule, this.#threads);
    this.#tiles.load(this.cells, this.generation, this.#roomBeside(this.#hashLife));
    this.#otherWork += loadWork;
    this.#inTiles = true;
    return this.#tiles;
  }

  #loadedHashLife(): HashLife {
    if (this.#hashLife && this.#inHashLife) return this.#hashLife;
    const { cells } = this;
    if (this.#tiles && this.#tiles.bytes > this.#mostBytes / 2) this.release("tiles");
    this.#hashLife ??= new HashLife(this.rule, this.#roomBeside(this.#tiles), this.#threads);
    this.#hashLife.limit(this.#roomBeside(this.#tiles));
    this.#hashLife.load(cells);
    this.#otherWork += this.moveWork;
    this.#inHashLife = true;
    return this.#hashLife;
  }

  #roomBeside(other: { readonly bytes: number } | undefined): number {
    return Math.min(MOST_ENGINE_BYTES, this.#mostBytes - (other?.bytes ?? 0));
  }
}
