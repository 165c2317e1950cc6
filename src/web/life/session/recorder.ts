import type { Work } from "../documents.ts";
import { type Draft, isDerived } from "./draft.ts";
import type { Step } from "./session.ts";
import { workOf } from "./texts.ts";

/** A work up to this long is written out at every change. */
const SMALL_CHARACTERS = 100_000;
/** A longer one may take one part in so many of the worker's time. */
const TIME_SHARE = 10;
const LONGEST_WAIT_MS = 3000;
/** A work that takes longer than this is written out only when its run stops, or the run would stutter. */
const LONGEST_RUNNING_WRITE_MS = 100;

export interface RecorderListener {
  /** A change has been made that is not written out yet. */
  waiting(): void;
  recorded(work: Work, step: Step): void;
}

/** Writes out each step of the work as text, for the page to store. */
export class Recorder {
  readonly #listener: RecorderListener;
  #pending: { readonly step: Step; draft(): Draft } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #last = { milliseconds: 0, characters: 0 };

  constructor(listener: RecorderListener) {
    this.#listener = listener;
  }

  changed(draft: Draft, step: Step): void {
    if (this.#pending?.step !== step) this.flush();
    const isUrgent = this.#last.characters <= SMALL_CHARACTERS || step.startsWork;
    this.#pending = { step, draft: () => draft };
    if (isUrgent) this.flush();
    else this.#flushAfter(Math.min(LONGEST_WAIT_MS, this.#last.milliseconds * TIME_SHARE));
  }

  /** `draft` gives the state that a run has reached. */
  advanced(draft: () => Draft, step: Step): void {
    if (this.#pending || this.#last.milliseconds > LONGEST_RUNNING_WRITE_MS) return;
    this.#pending = { step, draft };
    this.#flushAfter(LONGEST_WAIT_MS);
  }

  /** Before another work takes this one's place. What a run made can be made again, and an edit cannot. */
  flushEdits(): void {
    const draft = this.#pending?.draft();
    if (draft && isDerived(draft) && !draft.floating) this.#pending = undefined;
    this.flush();
  }

  flush(): void {
    clearTimeout(this.#timer);
    const pending = this.#pending;
    this.#pending = undefined;
    if (!pending) return;
    const began = performance.now();
    const work = workOf(pending.draft());
    this.#listener.recorded(work, pending.step);
    const texts = [...work.anchors, work.now ?? "", work.floating?.cells ?? ""];
    const characters = texts.reduce((sum, text) => sum + text.length, 0);
    this.#last = { milliseconds: characters > SMALL_CHARACTERS ? performance.now() - began : 0, characters };
  }

  #flushAfter(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), milliseconds);
    this.#listener.waiting();
  }
}
