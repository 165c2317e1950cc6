import { ParlourError } from "../../../core/errors.ts";
import { type Pattern, Universe } from "../../../life/index.ts";
import { exactly } from "../figures.ts";
import { type Draft, rewound, startOf } from "./draft.ts";
import { placed } from "./floating.ts";
import { History } from "./history.ts";
import { type Goal, Run } from "./run.ts";
import { Samples } from "./samples.ts";

export interface SessionListener {
  /** The draft changed, or a run began or ended. */
  changed(): void;
  /** A run made some generations. */
  advanced(): void;
  failed(error: unknown): void;
}

/** Gigabytes, where the browser says. */
const DEVICE_MEMORY = (globalThis.navigator as { deviceMemory?: number } | undefined)?.deviceMemory ?? 4;
/** Megabytes. A browser closes a tab that takes too much, where HashLife can instead collect its garbage. */
const MAX_MEMORY = Math.min(2048, DEVICE_MEMORY * 192);

/** The work on the board. At rest it is an immutable draft; while it runs, the cells are in a Universe. */
export class Session {
  readonly history: History;
  readonly #listener: SessionListener;
  #samples = new Samples();
  #sampledWork: string | undefined;
  #universe: Universe | undefined;
  /** The pattern that the universe holds. Going on from it keeps what HashLife has learnt. */
  #loaded: Pattern | undefined;
  #run: Run | undefined;

  constructor(first: Draft, listener: SessionListener) {
    this.history = new History(first);
    this.#listener = listener;
    this.#sample();
  }

  get draft(): Draft {
    return this.history.present;
  }

  get goal(): Goal | undefined {
    return this.#run?.goal;
  }

  get samples(): Samples["all"] {
    return this.#samples.all;
  }

  /** What the readout counts. Floating cells count where they were until they are placed. */
  get counted(): Pattern {
    return this.draft.floating?.before.pattern ?? this.cells;
  }

  /** The cells as they are now, without any that float. */
  get cells(): Pattern {
    return (this.#run && this.#universe?.snapshot()) ?? this.draft.pattern;
  }

  /** The draft as it would be if any run stopped now and floating cells were placed. */
  get outcome(): Draft {
    return this.#run ? this.#caughtUp() : placed(this.draft);
  }

  /** Stops any run and makes a change, as a new step for undo or as part of the last. */
  change(change: (draft: Draft) => Draft, step: "push" | "amend" = "push"): void {
    this.#whileStopped(() => this.history[step](change(this.draft)));
  }

  /** Selecting is no step for undo, and leaves a run going. */
  select(selection: Draft["selection"]): void {
    this.history.push(placed(this.draft));
    this.history.amend({ ...this.draft, selection });
    this.#changed();
  }

  travel(direction: "undo" | "redo"): void {
    this.#whileStopped(() => this.history[direction]());
  }

  stop(): void {
    if (this.#run) this.#whileStopped(() => {});
  }

  /** An earlier generation is reached by running again from the nearest state before it. */
  start(goal: Goal): void {
    const first = startOf(this.draft).generation;
    if ("generation" in goal && goal.generation < first) {
      throw new ParlourError(
        "before-start",
        `This pattern starts at generation ${exactly(first)}, and cannot run backwards.`,
      );
    }
    if ("generation" in goal && goal.generation === this.cells.generation) {
      this.stop();
      return;
    }
    const isChangeOfPace = this.#run !== undefined;
    this.#whileStopped(() => {
      this.history.push(placed(this.draft));
      const isBack = "generation" in goal && goal.generation < this.draft.pattern.generation;
      const draft = isBack ? rewound(this.draft, goal.generation, this.history.past) : { ...this.draft };
      const universe = this.#load(draft.pattern);
      this.history[isChangeOfPace && !isBack ? "amend" : "push"](draft);
      this.#run = new Run(universe, goal, () => this.#advanced());
    });
    void this.#seeThrough(this.#run);
  }

  async #seeThrough(run: Run | undefined): Promise<void> {
    try {
      await run?.go();
    } catch (error) {
      this.#listener.failed(error);
    }
    if (run === this.#run) this.stop();
  }

  #load(pattern: Pattern): Universe {
    if (!this.#universe) this.#universe = new Universe(pattern, { maxMemory: MAX_MEMORY });
    else if (pattern !== this.#loaded) this.#universe.restore(pattern);
    this.#loaded = pattern;
    return this.#universe;
  }

  #caughtUp(): Draft {
    const { draft } = this;
    if (!this.#universe || this.#universe.generation === draft.pattern.generation) return draft;
    return { ...draft, pattern: this.#universe.snapshot() };
  }

  #whileStopped(act: () => void): void {
    try {
      this.#halt();
      act();
    } finally {
      this.#changed();
    }
  }

  #halt(): void {
    if (!this.#run) return;
    this.#run.stop();
    this.#run = undefined;
    this.#loaded = undefined;
    this.history.amend(this.#caughtUp());
    this.#loaded = this.draft.pattern;
  }

  #changed(): void {
    this.#sample();
    this.#listener.changed();
  }

  #advanced(): void {
    this.#sample();
    this.#listener.advanced();
  }

  #sample(): void {
    if (this.#sampledWork !== this.draft.work) this.#samples = new Samples();
    this.#sampledWork = this.draft.work;
    this.#samples.add(this.counted);
  }
}
