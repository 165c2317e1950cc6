import { type Draft, isDerived } from "./draft.ts";

const MOST_STEPS = 500;
/** The result of a run shares no memory with its neighbours and can be large, so fewer of those are kept. */
const MOST_RUNS = 24;

export class History {
  #past: Draft[] = [];
  #future: Draft[] = [];
  #present: Draft;

  constructor(first: Draft) {
    this.#present = first;
  }

  get present(): Draft {
    return this.#present;
  }

  get past(): readonly Draft[] {
    return this.#past;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Makes a change that undo can take back. */
  push(draft: Draft): void {
    if (draft === this.#present) return;
    const past = [...this.#past, this.#present].slice(-MOST_STEPS);
    const surplus = new Set(past.filter(isDerived).slice(0, -MOST_RUNS));
    this.#past = past.filter((step) => !surplus.has(step));
    this.#future = [];
    this.#present = draft;
  }

  /** Makes a change that belongs to the last step. */
  amend(draft: Draft): void {
    this.#present = draft;
  }

  undo(): void {
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.#move(this.#future, this.#past);
  }

  #move(from: Draft[], to: Draft[]): void {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.#present);
    this.#present = draft;
  }
}
