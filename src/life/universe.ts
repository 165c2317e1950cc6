import { limitError, ParlourError, type Problem } from "../core/errors.ts";
import { badArgument, type Integer, inRange, type Rectangle, toBigInt, toCount } from "./arguments.ts";
import type { Bounds } from "./cells/bounds.ts";
import { CellsEditor } from "./cells/editor.ts";
import type { CellList } from "./cells/list.ts";
import { EngineChooser } from "./engines/chooser.ts";
import { ENGINE_NAMES, type EngineChoice, type EngineName } from "./engines/engine.ts";
import { CellHolder } from "./engines/holder.ts";
import type { Threads } from "./kernel/helpers.ts";
import { OutOfMemory } from "./kernel/machine.ts";
import { backgroundAt, checkOnGrid, Pattern, type PatternDetails, type Viewport } from "./pattern.ts";
import type { Rule } from "./rules/rule.ts";

/** How a `Universe` runs. */
export interface UniverseOptions {
  /** The default, "auto", changes engine as the pattern changes. The results never depend on it. */
  readonly engine?: EngineChoice | undefined;
  /** How many megabytes the engines may hold between them. The default is 2,048. */
  readonly maxMemory?: number | undefined;
  /** From `availableThreads`. They start once a run proves long, and end at `dispose`. The default is none. */
  readonly threads?: Threads | undefined;
}

/** How far one call of `advance` may go. */
export interface AdvanceOptions {
  /** Stop after about this much work, where 1 is roughly a millisecond. */
  readonly budget?: number | undefined;
}

const ENGINE_CHOICES: readonly EngineChoice[] = ["auto", ...ENGINE_NAMES];
const DEFAULT_MEGABYTES = 2048;
const WORK_PER_BUDGET = 1e6;
/** A pattern cannot outgrow the deepest tree in this many digits' worth of generations. */
const MAX_GENERATION_DIGITS = 1000;

/** A two-dimensional pattern in motion, exact at any generation, population or distance. */
export class Universe {
  readonly #choice: EngineChoice;
  readonly #megabytes: number;
  readonly #threads: Threads | undefined;
  #details: PatternDetails;
  #run: Run | undefined;
  /** The present state, if it has been asked for since the last change. */
  #snapshot: Pattern | undefined;
  /** Holds the cells instead of the engines, from a `setCell` until they are next needed whole. */
  #editor: CellsEditor | undefined;

  constructor(pattern: Pattern, { engine = "auto", maxMemory = DEFAULT_MEGABYTES, threads }: UniverseOptions = {}) {
    if (!ENGINE_CHOICES.includes(engine))
      throw badArgument("The engine", `one of ${ENGINE_CHOICES.join(", ")}`, engine);
    if (!(maxMemory >= 1)) throw badArgument("maxMemory", "at least 1 megabyte", maxMemory);
    if (threads !== undefined && typeof threads?.start !== "function")
      throw badArgument("threads", "what availableThreads gives", threads);
    this.#threads = threads;
    this.#choice = engine;
    this.#megabytes = maxMemory;
    this.#details = checked(pattern);
    this.#start(pattern, this.#newHolder(pattern.rule));
  }

  get rule(): Rule {
    return this.#details.rule;
  }

  get generation(): bigint {
    return this.#live.holder.generation;
  }

  /** The engine that is running. Under "auto" there is none until the first advance. */
  get engine(): EngineName | undefined {
    return this.#choice === "auto" ? this.#live.chooser.engine : this.#choice;
  }

  /** What is slowing the run, if anything is: so far, only a lack of memory. */
  get warnings(): readonly Problem[] {
    if (!this.#live.holder.isShortOfMemory) return [];
    const message = `The run keeps forgetting its work to stay within ${this.#megabytes} MB, and may be many times slower for it.`;
    return [{ code: "short-of-memory", message, remedies: [{ option: "maxMemory" }] }];
  }

  /** The state of empty space, which is 0 except under B0. */
  get background(): 0 | 1 {
    return backgroundAt(this.rule, this.generation);
  }

  /** How many cells differ from the background. */
  get population(): bigint {
    this.#applyEdits();
    return this.#live.holder.quickPopulation ?? this.snapshot().population;
  }

  /** The smallest rectangle around those cells, or null if there are none. */
  get bounds(): Bounds | null {
    return this.snapshot().bounds;
  }

  /**
   * Makes so many generations, and returns how many it made: fewer only under a budget, and perhaps 0 while HashLife
   * is within a jump. Calling again with the rest loses no work. If it throws, the universe is still valid.
   */
  advance(generations: Integer, { budget = Number.POSITIVE_INFINITY }: AdvanceOptions = {}): bigint {
    const count = toCount("The number of generations", generations);
    if (!(budget > 0)) throw badArgument("The budget", "above 0", budget);
    if (count > Number.MAX_SAFE_INTEGER && String(count).length > MAX_GENERATION_DIGITS) {
      throw limitError("The number of generations", MAX_GENERATION_DIGITS, "digits");
    }
    this.#applyEdits();
    const { holder, chooser } = this.#live;
    const start = holder.generation;
    try {
      chooser.advance(start + count, budget * WORK_PER_BUDGET);
    } catch (error) {
      throw error instanceof OutOfMemory ? this.#outOfMemory() : error;
    } finally {
      if (holder.generation !== start) this.#snapshot = undefined;
    }
    return holder.generation - start;
  }

  getCell(x: Integer, y: Integer): number {
    return this.#editor ? this.#editor.get(toBigInt("x", x), toBigInt("y", y)) : this.snapshot().getCell(x, y);
  }

  setCell(x: Integer, y: Integer, state = 1): void {
    const [left, top] = [toBigInt("x", x), toBigInt("y", y)];
    if (inRange("The state", state, 0, this.rule.states - 1) !== 0)
      checkOnGrid(this.rule, { left, top, right: left, bottom: top });
    this.#editor ??= new CellsEditor(this.#live.holder.cells);
    this.#editor.set(left, top, state);
  }

  /** The cells in a rectangle, or all of them, whose state is not 0. */
  cellsIn(rectangle?: Rectangle): CellList {
    return this.snapshot().cellsIn(rectangle);
  }

  /** A state for each pixel, in reading order. A pixel that covers several cells shows one that is not 0. */
  viewport(viewport: Viewport): Uint8Array {
    return this.snapshot().viewport(viewport);
  }

  /** The present state, at the cost of its distinct nodes the first time, and nothing until it changes again. */
  snapshot(): Pattern {
    this.#applyEdits();
    const { cells, generation } = this.#live.holder;
    this.#snapshot ??= Pattern.trusted(cells, { ...this.#details, generation });
    return this.#snapshot;
  }

  /** Goes to a snapshot, or any other pattern. Under the same rule, HashLife keeps what it has learnt. */
  restore(pattern: Pattern): void {
    const { holder } = this.#live;
    const { name, source } = checked(pattern).rule;
    this.#start(
      pattern,
      name === this.rule.name && source === this.rule.source ? holder : this.#newHolder(pattern.rule),
    );
  }

  /** Lets go of the engines' threads and memory, of which a browser allows only so many. Snapshots stay valid. */
  dispose(): void {
    this.#run?.holder.dispose();
    [this.#run, this.#snapshot, this.#editor] = [undefined, undefined, undefined];
  }

  get #live(): Run {
    if (!this.#run)
      throw new ParlourError("disposed", "This universe has been disposed of. Make another from a snapshot.");
    return this.#run;
  }

  #newHolder(rule: Rule): CellHolder {
    return new CellHolder(rule, this.#megabytes * 2 ** 20, this.#threads);
  }

  #start(pattern: Pattern, holder: CellHolder): void {
    if (holder !== this.#run?.holder) this.#run?.holder.dispose();
    holder.reset(pattern.cells, pattern.generation);
    this.#run = { holder, chooser: new EngineChooser(holder, this.#choice) };
    [this.#details, this.#snapshot, this.#editor] = [{ ...pattern }, pattern, undefined];
  }

  #applyEdits(): void {
    if (!this.#editor) return;
    const { holder } = this.#live;
    this.#start(Pattern.trusted(this.#editor.finish(), { ...this.#details, generation: holder.generation }), holder);
  }

  #outOfMemory(): ParlourError {
    const remedies = [
      { option: "maxMemory" },
      ...(this.#choice === "auto" ? [] : [{ option: "engine", values: ["auto"] }]),
    ];
    const message = `The pattern does not fit in ${this.#megabytes} MB after generation ${this.generation}.`;
    return new ParlourError("out-of-memory", message, { remedies });
  }
}

interface Run {
  readonly holder: CellHolder;
  readonly chooser: EngineChooser;
}

function checked(pattern: Pattern): Pattern {
  if (pattern instanceof Pattern) return pattern;
  throw badArgument("The pattern", "a Pattern, such as the `pattern` that parsePattern gives", pattern);
}
