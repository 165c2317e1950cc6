// Chooses the engine as a run goes, by counted work.
//
// Tiles cost about the same for each generation, so their price is known. HashLife's is not, so it is given credit to
// show what it can do: each jump earns what tiles would have cost for it, and when the credit runs out, tiles go on.
// Trials come each time that the tiles' work has doubled, and are generous only when tiles have far still to go.
import { bitLength, least } from "../cells/bounds.ts";
import { OutOfMemory } from "../kernel/machine.ts";
import { Cycles } from "./cycles.ts";
import type { Engines } from "./engines.ts";
import { Jumps } from "./jumps.ts";

export type EngineName = "tiles" | "hashlife";
export type EngineChoice = "auto" | EngineName;

// Work is in rough nanoseconds.
/** V8 swaps in optimised WebAssembly only between calls, so no call may be long. */
const TILE_SLICE = 1e6;
/** About what it costs to get an engine compiled and warm. */
const START_WORK = 6e6;
/** A trial gets a share of the work that tiles have left, held between two multiples of what they have done. */
const SHARE_OF_REST = 1 / 500;
const LEAST_OF_SPENT = 1 / 16;
const MOST_OF_SPENT = 8;
/** A trial's first jump is worth this share of its credit, so that one that fails has still got somewhere. */
const FIRST_JUMP_SHARE = 1 / 4;
/** A pattern that costs this many times more to spread over tiles than to read starts on HashLife. */
const REPETITIVE = 8;
/** Before tiles have run, a generation is taken to cost this share of loading them. */
const GENERATION_PER_LOAD = 1 / 20;
/** More generations than tiles could ever make, and few enough for a double. */
const FOR_EVER = 2n ** 64n;
/** Nearer than this many generations to an edge, jumps cost more than they save. */
const NEAR_EDGE = 8n;

export class Pilot {
  readonly #engines: Engines;
  readonly #choice: EngineChoice;
  readonly #jumps: Jumps;
  readonly #cycles: Cycles;
  #engine: EngineName | undefined;
  /** Whether the other engine has run out of memory. */
  #isLastResort = false;
  #tileRate = 0;
  #tileWork = 0;
  #nextTrial = START_WORK;
  #trialWork = 0;
  #credit = 0;
  #jumpWork = 0;

  constructor(engines: Engines, choice: EngineChoice) {
    this.#engines = engines;
    this.#choice = choice;
    this.#jumps = new Jumps(engines);
    this.#cycles = new Cycles(engines);
  }

  /** The engine that is running, once one has. */
  get engine(): EngineName | undefined {
    return this.#engine;
  }

  /** Goes on toward the target generation until the budget is spent. */
  advance(target: bigint, budget: number): void {
    const engines = this.#engines;
    const workLimit = engines.work + budget;
    while (engines.generation < target) {
      this.#engine ??= this.#firstEngine(target);
      const left = Math.max(0, workLimit - engines.work);
      try {
        if (this.#engine === "tiles") this.#onTiles(target, left);
        else this.#onHashLife(target, left);
      } catch (error) {
        if (!(error instanceof OutOfMemory) || !this.#isFree) throw error;
        this.#fallBack();
      }
      if (engines.work >= workLimit) return;
    }
  }

  get #isFree(): boolean {
    return this.#choice === "auto" && !this.#isLastResort;
  }

  #firstEngine(target: bigint): EngineName {
    if (this.#choice !== "auto") return this.#choice;
    const engines = this.#engines;
    const remaining = target - engines.generation;
    const loadWork = engines.tileLoadWork();
    this.#tileRate = loadWork * GENERATION_PER_LOAD;
    const trialWork = this.#trialFor(START_WORK + loadWork, remaining);
    const hasFarToGo = trialWork > START_WORK + loadWork;
    if (!hasFarToGo && loadWork < REPETITIVE * engines.moveWork) return "tiles";
    this.#grant(Math.max(trialWork, loadWork), remaining);
    return "hashlife";
  }

  #trialFor(spent: number, remaining: bigint): number {
    const rest = this.#tileRate * Number(least(remaining, FOR_EVER));
    return Math.min(MOST_OF_SPENT * spent, Math.max(LEAST_OF_SPENT * spent, SHARE_OF_REST * rest));
  }

  #fallBack(): void {
    this.#engines.release(this.#engine ?? "tiles");
    this.#engine = this.#engine === "tiles" ? "hashlife" : "tiles";
    this.#isLastResort = true;
    this.#jumps.restart(0);
  }

  #onTiles(target: bigint, budget: number): void {
    this.#stepTiles(target, budget);
    const engines = this.#engines;
    const remaining = target - engines.generation;
    if (!this.#isFree || this.#tileWork < this.#nextTrial || remaining === 0n) return;

    this.#nextTrial = 2 * this.#tileWork;
    const work = this.#trialFor(this.#tileWork, remaining);
    if (work < 8 * engines.moveWork || this.#tileRate * Number(remaining) < 4 * (work + START_WORK)) return;
    if (this.#tileRate * Number(engines.clearRun(remaining)) < FIRST_JUMP_SHARE * work) return;
    this.#grant(work, remaining);
    this.#engine = "hashlife";
  }

  #stepTiles(target: bigint, budget: number): void {
    const engines = this.#engines;
    const looksForCycles = this.#tileWork > 0 && (engines.rule.grid !== undefined || !this.#isFree);
    const generations = looksForCycles ? this.#cycles.skipToward(target, this.#tileRate) : target - engines.generation;
    if (generations === 0n) return;
    const start = engines.work;
    this.#tileRate = engines.runTiles(generations, Math.min(budget, TILE_SLICE));
    this.#tileWork += engines.work - start;
  }

  /** Starts HashLife on credit, with jumps that would soon repay it. */
  #grant(work: number, remaining: bigint): void {
    [this.#trialWork, this.#credit, this.#jumpWork] = [work, work, 0];
    const log = Math.floor(Math.log2((FIRST_JUMP_SHARE * work) / this.#tileRate));
    this.#jumps.restart(log > 0 ? Math.min(log, bitLength(remaining)) : 0);
  }

  #onHashLife(target: bigint, budget: number): void {
    const engines = this.#engines;
    const start = engines.work;
    const remaining = target - engines.generation;
    const generations = engines.clearRun(remaining);
    if (generations < remaining && generations < NEAR_EDGE) {
      if (this.#isFree) this.#engine = "tiles";
      else this.#stepTiles(target, budget);
      return;
    }

    const log = Math.min(this.#jumps.nextLog(remaining), bitLength(generations) - 1);
    const worth = this.#tileRate * 2 ** log;
    const allowance = this.#isFree ? Math.min(this.#credit, worth + this.#trialWork) : Number.POSITIVE_INFINITY;
    const isDone = this.#jumps.attempt(log, Math.min(budget, allowance - this.#jumpWork));
    this.#jumpWork += engines.work - start;
    if (isDone) {
      this.#credit += worth - this.#jumpWork;
      if (!this.#isFree || this.#credit > 2 * this.#jumpWork) this.#jumps.lengthenBeyond(log);
      this.#jumpWork = 0;
    } else if (this.#jumpWork >= allowance) this.#reconsider();
  }

  /** HashLife has spent its credit, but a pattern that has grown may now cost more than that just to put on tiles. */
  #reconsider(): void {
    const loadWork = this.#engines.tileLoadWork();
    if (loadWork <= this.#jumpWork) {
      this.#engine = "tiles";
      return;
    }
    this.#tileRate = Math.max(this.#tileRate, loadWork * GENERATION_PER_LOAD);
    [this.#trialWork, this.#credit] = [loadWork, loadWork];
  }
}
