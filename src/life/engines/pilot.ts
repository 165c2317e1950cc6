// Chooses the engine as a run goes, by counted work.
//
// Tiles cost about the same for each generation, so their price is known. HashLife's is not, so it is given credit to
// show what it can do: each jump earns what tiles would have cost for it, and when the credit runs out, tiles go on.
// `Stakes` says when to hold such a trial, and with how much credit.
import { bitLength, least } from "../cells/bounds.ts";
import { OutOfMemory } from "../kernel/machine.ts";
import { Cycles } from "./cycles.ts";
import type { Engines } from "./engines.ts";
import { Jumps } from "./jumps.ts";
import { START_WORK, Stakes } from "./stakes.ts";

export type EngineName = "tiles" | "hashlife";
export type EngineChoice = "auto" | EngineName;

// Work is in rough nanoseconds.
/** V8 swaps in optimised WebAssembly only between calls, so no call may be long. */
const TILE_SLICE = 1e6;
/** A trial's first jump is worth this share of its credit, so that one that fails has still got somewhere. */
const FIRST_JUMP_SHARE = 1 / 4;
/** A pattern that costs this many times more to spread over tiles than to read starts on HashLife. */
const REPETITIVE = 8;
/** Before tiles have run, a generation is taken to cost this share of loading them. */
const GENERATION_PER_LOAD = 1 / 20;
/** Trials start a multiple of 2^this generations before the target, so that each meets the moments that the last one learnt. */
const ALIGNMENT_LOG = 5;
/** A pattern that has grown by this factor has outgrown the rate at which tiles last ran it. */
const MUCH_GROWTH = 1.5;
/** Nearer than this many generations to an edge, jumps cost more than they save. */
const NEAR_EDGE = 8n;

export class Pilot {
  readonly #engines: Engines;
  readonly #choice: EngineChoice;
  readonly #jumps: Jumps;
  readonly #cycles: Cycles;
  readonly #stakes = new Stakes();
  #engine: EngineName | undefined;
  /** Whether the other engine has run out of memory. */
  #isLastResort = false;
  #trialWork = 0;
  #credit = 0;
  #jumpWork = 0;
  /** What the cells would have cost to spread over tiles when the tiles' rate was last set. */
  #spreadAtRate = 0;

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
    const loadWork = engines.spreadWork();
    this.#stakes.tileRate = loadWork * GENERATION_PER_LOAD;
    const trialWork = this.#stakes.leastStake(START_WORK + loadWork, remaining);
    const hasFarToGo = trialWork > START_WORK + loadWork;
    if (!hasFarToGo && loadWork < REPETITIVE * engines.moveWork) return "tiles";
    this.#grant(Math.max(trialWork, loadWork), remaining, loadWork);
    return "hashlife";
  }

  #fallBack(): void {
    this.#engines.release(this.#engine ?? "tiles");
    this.#engine = this.#engine === "tiles" ? "hashlife" : "tiles";
    this.#isLastResort = true;
    this.#jumps.restart(0);
  }

  #onTiles(target: bigint, budget: number): void {
    const [engines, stakes] = [this.#engines, this.#stakes];
    const remaining = target - engines.generation;
    const toReview = this.#isFree && stakes.isReviewDue ? BigInt.asUintN(this.#alignmentLog(), remaining) : remaining;
    if (toReview > 0n) {
      this.#stepTiles(target, budget, toReview);
      return;
    }

    const work = stakes.review(remaining);
    if (work < 8 * engines.moveWork) return;
    if (stakes.tileRate * Number(engines.clearRun(remaining)) < FIRST_JUMP_SHARE * work) return;
    this.#grant(work, remaining, engines.spreadWork());
    this.#engine = "hashlife";
  }

  /** Where generations are dear, waiting for an aligned one must not add more than a quarter to the work. */
  #alignmentLog(): number {
    const { tileWork, tileRate } = this.#stakes;
    return Math.max(0, Math.min(ALIGNMENT_LOG, Math.floor(Math.log2(tileWork / 4 / tileRate))));
  }

  #stepTiles(target: bigint, budget: number, most: bigint): void {
    const [engines, stakes] = [this.#engines, this.#stakes];
    const looksForCycles = stakes.tileWork > 0 && (engines.rule.grid !== undefined || !this.#isFree);
    const generations = looksForCycles ? this.#cycles.skipToward(target, stakes.tileRate) : most;
    if (generations === 0n) return;
    const { work, generation } = engines;
    const rate = engines.runTiles(least(generations, most), Math.min(budget, TILE_SLICE));
    stakes.recordTiles(engines.generation - generation, rate, engines.work - work);
  }

  /** Starts HashLife on credit, with jumps that would soon repay it. */
  #grant(work: number, remaining: bigint, spread: number): void {
    [this.#trialWork, this.#credit, this.#jumpWork] = [work, work, 0];
    this.#spreadAtRate = spread;
    const log = Math.floor(Math.log2((FIRST_JUMP_SHARE * work) / this.#stakes.tileRate));
    this.#jumps.restart(log > 0 ? Math.min(log, bitLength(remaining)) : 0);
  }

  #onHashLife(target: bigint, budget: number): void {
    const engines = this.#engines;
    const start = engines.work;
    const remaining = target - engines.generation;
    const generations = engines.clearRun(remaining);
    if (generations < remaining && generations < NEAR_EDGE) {
      if (this.#isFree) this.#engine = "tiles";
      else this.#stepTiles(target, budget, remaining);
      return;
    }

    const log = Math.min(this.#jumps.nextLog(remaining), bitLength(generations) - 1);
    const worth = this.#stakes.tileRate * 2 ** log;
    const allowance = this.#isFree ? Math.min(this.#credit, worth + this.#trialWork) : Number.POSITIVE_INFINITY;
    const isDone = this.#jumps.attempt(log, Math.min(budget, allowance - this.#jumpWork));
    this.#jumpWork += engines.work - start;
    if (isDone) {
      this.#credit += worth - this.#jumpWork;
      if (!this.#isFree || this.#credit > 2 * this.#jumpWork) this.#jumps.lengthenBeyond(log);
      this.#jumpWork = 0;
    } else if (this.#jumpWork >= allowance) this.#reconsider();
  }

  /** HashLife has spent its credit, but a pattern that has grown would now cost tiles more than it was paid. */
  #reconsider(): void {
    const [engines, stakes] = [this.#engines, this.#stakes];
    const spread = engines.spreadWork();
    const isDearToLoad = !engines.isOnTiles && spread > this.#jumpWork;
    const growth = spread / this.#spreadAtRate;
    if (isDearToLoad) {
      stakes.tileRate = Math.max(stakes.tileRate, spread * GENERATION_PER_LOAD);
      [this.#trialWork, this.#credit] = [spread, spread];
    } else if (growth > MUCH_GROWTH) {
      stakes.tileRate *= growth;
      this.#trialWork = this.#credit = growth * this.#jumpWork;
    } else {
      stakes.recordLoss(Math.max(0, this.#trialWork - this.#credit + this.#jumpWork));
      this.#engine = "tiles";
    }
    this.#spreadAtRate = spread;
  }
}
