import { ParlourError, type Problem } from "../../../core/errors.ts";
import { availableThreads, type Pattern, Universe } from "../../../life/index.ts";
import { briefly, exactly } from "../figures.ts";
import { type Draft, rewound, startOf } from "./draft.ts";
import { EDIT_LABELS } from "./edits.ts";
import { placed } from "./floating.ts";
import { type Goal, Run } from "./run.ts";
import { Samples } from "./samples.ts";

/** One step for undo. Any number of changes may belong to it. */
export interface Step {
  readonly number: number;
  readonly label: string;
  /** It opens a work of its own. */
  readonly startsWork?: boolean;
}

export interface SessionListener {
  /** There is a new draft to be stored. */
  edited(draft: Draft, step: Step): void;
  /** The draft changed, or a run began or ended. */
  changed(): void;
  /** A run made some generations. */
  advanced(step: Step): void;
  warned(problem: Problem): void;
  failed(error: unknown): void;
}

/** Gigabytes, where the browser says. */
const DEVICE_MEMORY = (globalThis.navigator as { deviceMemory?: number } | undefined)?.deviceMemory ?? 4;
/** Megabytes. A browser closes a tab that takes too much, where HashLife can instead collect its garbage. */
const MAX_MEMORY = Math.min(2048, DEVICE_MEMORY * 192);

/** The results of runs are kept to go back from. They share no memory and can be large. */
const MOST_RUNS = 24;

/** The work on the board. At rest it is an immutable draft; while it runs, the cells are in a Universe. */
export class Session {
  readonly #listener: SessionListener;
  #samples = new Samples();
  #draft: Draft;
  #step: Step = { number: 0, label: "" };
  #runResults: Draft[] = [];
  #universe: Universe | undefined;
  /** The pattern that the universe holds. Going on from it keeps what HashLife has learnt. */
  #loaded: Pattern | undefined;
  #run: Run | undefined;

  constructor(first: Draft, listener: SessionListener) {
    this.#draft = first;
    this.#listener = listener;
    this.#samples.add(this.counted);
  }

  get draft(): Draft {
    return this.#draft;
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

  /** Stops any run and makes a change: as a new step for undo, or with no label as part of the last. */
  change(change: (draft: Draft) => Draft, label?: string): void {
    this.#whileStopped(() => this.#edit(change(this.draft), label));
  }

  /** Starts another work. */
  open(draft: Draft): void {
    this.#whileStopped(() => {
      this.#replace(draft);
      this.#step = { ...this.#step, startsWork: true };
      this.#listener.edited(draft, this.#step);
      this.#beginStep("");
    });
  }

  /** Takes a draft that is stored already. Any run is given up. */
  load(draft: Draft): void {
    this.#run?.stop();
    this.#run = undefined;
    this.#loaded = undefined;
    this.#replace(draft);
    this.#changed();
  }

  /** Selecting is no step for undo, and leaves a run going. */
  select(selection: Draft["selection"]): void {
    this.#place();
    this.#draft = { ...this.draft, selection };
    this.#changed();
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
      this.#place();
      const isBack = "generation" in goal && goal.generation < this.draft.pattern.generation;
      const draft = isBack ? rewound(this.draft, goal.generation, this.#runResults) : this.draft;
      const universe = this.#universeWith(draft.pattern);
      const label = labelOf(goal, isBack);
      // Holding a key down would otherwise fill the history with single steps.
      const goesOn = (isChangeOfPace && !isBack) || (label === this.#step.label && label.startsWith("Step"));
      if (!goesOn) this.#beginStep(label);
      this.#edit(draft);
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

  #beginStep(label: string): void {
    this.#step = { number: this.#step.number + 1, label };
  }

  #edit(draft: Draft, label?: string): void {
    if (draft === this.#draft) return;
    if (label !== undefined) this.#beginStep(label);
    this.#draft = { ...draft, warning: undefined };
    this.#listener.edited(this.#draft, this.#step);
    if (draft.warning) this.#listener.warned(draft.warning);
  }

  #place(): void {
    this.#edit(placed(this.draft), EDIT_LABELS.place);
  }

  #replace(draft: Draft): void {
    if (startOf(draft) !== startOf(this.draft)) {
      this.#samples = new Samples();
      this.#runResults = [];
    }
    this.#draft = draft;
    this.#beginStep("");
  }

  #universeWith(pattern: Pattern): Universe {
    if (!this.#universe) this.#universe = new Universe(pattern, { maxMemory: MAX_MEMORY, threads: availableThreads() });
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
    this.#edit(this.#caughtUp());
    this.#runResults = [...this.#runResults, this.draft].slice(-MOST_RUNS);
    this.#loaded = this.draft.pattern;
  }

  #changed(): void {
    this.#samples.add(this.counted);
    this.#listener.changed();
  }

  #advanced(): void {
    this.#samples.add(this.counted);
    this.#listener.advanced(this.#step);
  }
}

function labelOf(goal: Goal, isBack: boolean): string {
  if ("speed" in goal) return "Run";
  if (goal.isPlotted) return `Go to generation ${briefly(goal.generation)}`;
  return isBack ? "Step back" : "Step";
}
