// Chooses between tiles and HashLife as a run goes, by counted work, in rough nanoseconds.
//
// Tiles cost about the same for each generation, so the cost of the rest of a run on them is known. HashLife's is not, so
// it is given trials. A trial may lose an allowance, which trials.ts sets, and lasts for as long as HashLife's work is
// within that allowance plus what tiles would have cost for the generations that it has made.
import { bitLength } from "../cells/bounds.ts";
import { OutOfMemory } from "../kernel/machine.ts";
import { Cycles } from "./cycles.ts";
import type { Engine, EngineChoice, EngineName } from "./engine.ts";
import type { CellHolder } from "./holder.ts";
import { JumpEngine } from "./jump-engine.ts";
import { TileEngine } from "./tile-engine.ts";
import { Trials, workBeforeMeasuring } from "./trials.ts";

/** A trial's first jump would cost tiles this share of the allowance, so that one that fails has still got somewhere. */
const FIRST_JUMP_SHARE = 1 / 4;
/** Every jump costs a pass over the tree, however short it is. Without a trial to size them, they start at 2^this. */
const FIRST_LOG = 8;
/** Before tiles have run, a generation is taken to cost this share of loading them. */
const GENERATION_PER_LOAD = 1 / 8;

/** No error in the tiles' rate could matter to a trial that is ahead by this factor. */
const FAR_AHEAD = 100;

interface Trial {
  /** The allowance, and what tiles would have cost so far. */
  limit: number;
  work: number;
  /** The size of the pattern when the tiles' rate was last set, as the work of loading it. */
  loadWork: number;
  /** The work at which that rate is next checked. It grows fourfold with each measurement. */
  checkAt: number;
}

/** Runs the cells of a holder on the engine that was named or, under "auto", on whichever is quicker. */
export class EngineChooser {
  readonly #holder: CellHolder;
  readonly #choice: EngineChoice;
  readonly #tiles: TileEngine;
  readonly #jumps: JumpEngine;
  readonly #cycles: Cycles;
  readonly #trials = new Trials();
  #engine: Engine | undefined;
  #trial: Trial | undefined;
  /** False if an engine was named, or if one has no room for the cells. */
  #mayChange: boolean;

  constructor(holder: CellHolder, choice: EngineChoice) {
    this.#holder = holder;
    this.#choice = choice;
    this.#tiles = new TileEngine(holder);
    this.#jumps = new JumpEngine(holder, this.#tiles, choice);
    this.#cycles = new Cycles(holder);
    this.#mayChange = choice === "auto";
  }

  /** The engine that is running, once one has. */
  get engine(): EngineName | undefined {
    return this.#engine?.name;
  }

  /** Goes on toward the target generation until the budget is spent. */
  advance(target: bigint, budget: number): void {
    const holder = this.#holder;
    const workLimit = holder.work + budget;
    while (holder.generation < target) {
      this.#engine ??= this.#firstEngine(target - holder.generation);
      try {
        this.#step(this.#engine, target, Math.max(0, workLimit - holder.work));
      } catch (error) {
        if (!(error instanceof OutOfMemory) || !this.#mayChange) throw error;
        this.#fallBack();
      }
      if (holder.work >= workLimit) return;
    }
  }

  #firstEngine(remaining: bigint): Engine {
    const holder = this.#holder;
    if (this.#choice === "tiles") return this.#tiles;
    this.#jumps.restart(Math.max(0, Math.min(FIRST_LOG, bitLength(remaining) - 4)));
    if (!this.#mayChange) return this.#jumps;
    const loadWork = holder.tileLoadWork();
    this.#mayChange = Number.isFinite(loadWork);
    if (!this.#mayChange) return this.#jumps;
    this.#tiles.rate = GENERATION_PER_LOAD * loadWork;
    const allowance = this.#trials.firstAllowance(this.#tiles.rate, remaining, holder.isCrowded);
    return this.#tryJumps(allowance, remaining) ?? this.#tiles;
  }

  #step(engine: Engine, target: bigint, budget: number): void {
    const [holder, trial] = [this.#holder, this.#trial];
    const isOnTiles = engine === this.#tiles;
    // HashLife skips repeats by itself, except across the edges of a grid.
    const looksForCycles = holder.rule.grid !== undefined || (isOnTiles && !this.#mayChange);
    const generations = looksForCycles
      ? this.#cycles.skipToward(target, this.#tiles.rate, !isOnTiles)
      : target - holder.generation;
    if (generations === 0n) return;
    const { work, generation } = holder;
    this.#jumps.mostJumpWork = trial ? trial.limit - trial.work : Number.POSITIVE_INFINITY;
    engine.advance(generations, Math.min(budget, this.#jumps.mostJumpWork));
    const [spent, made] = [holder.work - work, holder.generation - generation];
    if (trial) this.#reviewTrial(trial, spent, this.#jumps.isAtEdge ? 0n : made);
    else if (this.#mayChange) {
      const remaining = target - holder.generation;
      const allowance = this.#trials.allowanceAfter({ work: spent, generations: made }, this.#tiles.rate, remaining);
      this.#engine = this.#tryJumps(allowance, remaining) ?? engine;
    }
  }

  /** Starts a trial, unless the allowance would go on moving the cells, or an edge is too near to repay that. */
  #tryJumps(allowance: number, remaining: bigint): Engine | undefined {
    const holder = this.#holder;
    if (allowance < 8 * holder.moveWork) return undefined;
    if (this.#tiles.rate * Number(holder.clearRun(remaining)) < holder.moveWork) return undefined;
    const firstJump = (FIRST_JUMP_SHARE * allowance) / this.#tiles.rate;
    this.#jumps.restart(Math.max(0, Math.min(Math.floor(Math.log2(firstJump)), bitLength(remaining))));
    const loadWork = holder.tileLoadWork();
    this.#trial = { limit: allowance, work: 0, loadWork, checkAt: workBeforeMeasuring(loadWork) };
    return this.#jumps;
  }

  #reviewTrial(trial: Trial, spent: number, made: bigint): void {
    trial.work += spent;
    if (made > 0n) trial.limit += this.#tiles.rate * Number(made);
    if (trial.work < trial.limit && (trial.work < trial.checkAt || FAR_AHEAD * trial.work < trial.limit)) return;
    const wasOverLimit = trial.work >= trial.limit;
    const change = this.#checkTileRate(trial);
    // A small correction would only put off the end.
    if (trial.work < trial.limit && (!wasOverLimit || change > 1.25)) return;
    [this.#engine, this.#trial] = [this.#tiles, undefined];
  }

  /** Measures the rate if that is cheap enough, or else scales it as the pattern has grown. Gives the change. */
  #checkTileRate(trial: Trial): number {
    const [holder, tiles] = [this.#holder, this.#tiles];
    const loadWork = holder.tileLoadWork();
    const affordableAt = workBeforeMeasuring(loadWork);
    const measured = trial.work >= affordableAt ? holder.measureTileRate() : undefined;
    const growth = loadWork > trial.loadWork ? loadWork / trial.loadWork : 1;
    const change = measured === undefined ? growth : measured / tiles.rate;
    tiles.rate *= change;
    [trial.limit, trial.loadWork] = [change * trial.limit, loadWork];
    trial.checkAt = trial.work < affordableAt ? affordableAt : 4 * trial.work;
    return change;
  }

  #fallBack(): void {
    const wasOnTiles = this.#engine === this.#tiles;
    this.#holder.release(wasOnTiles ? "tiles" : "hashlife");
    [this.#engine, this.#trial, this.#mayChange] = [wasOnTiles ? this.#jumps : this.#tiles, undefined, false];
    this.#jumps.restart(0);
  }
}
