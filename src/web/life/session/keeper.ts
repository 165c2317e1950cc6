import { ParlourError, type Problem } from "../../../core/errors.ts";
import { storeUnreadable, writeProblem } from "../../kit/store-problems.ts";
import type { Draft } from "./draft.ts";
import { newWorkId, readWork, WORK_VERSION, writeWork } from "./library.ts";
import type { Saving } from "./protocol.ts";
import { contentOf, patternsIn } from "./texts.ts";

const WORK_LABEL = "your Life pattern";

/** Saving may take one part in so many of the worker's time, which spaces out the saves of a large pattern. */
const TIME_SHARE = 10;
const RUNNING_SAVE_MS = 3000;
/** A pattern that takes longer than this is saved only when it stops, or saving would make the run stutter. */
const LONGEST_RUNNING_SAVE_MS = 100;

/** Stores the work as it changes, and reads it back. */
export class Keeper {
  readonly #latest: () => Draft;
  readonly #tell: (saving: Saving) => void;
  /** For each work, where this tab last read or wrote it. */
  readonly #records = new Map<string, { readonly id: string; readonly savedAt: number }>();
  #saving: Saving = { isPending: false };
  #writes: Promise<void> = Promise.resolve();
  #writesLeft = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #lastCost = 0;
  #isDirty = false;

  constructor(latest: () => Draft, tell: (saving: Saving) => void) {
    this.#latest = latest;
    this.#tell = tell;
  }

  /** Throws if the work cannot be read. It then stays as it is, since nothing is ever written over a record not read. */
  async read(id: string): Promise<Draft> {
    const [summary, content] = await readWork(id);
    try {
      if (summary?.version !== WORK_VERSION || !content) throw new RangeError("Not a work of this version");
      const draft = { work: newWorkId(), isEdited: summary.isEdited, ...patternsIn(content) };
      this.#records.set(draft.work, summary);
      return draft;
    } catch {
      const { code, message } = storeUnreadable(
        WORK_LABEL,
        (summary?.version ?? 0) > WORK_VERSION ? "newer" : "damaged",
      );
      throw new ParlourError(code, message);
    }
  }

  changed(): void {
    this.#schedule(0);
  }

  advanced(): void {
    if (this.#isDirty) return;
    if (this.#lastCost < LONGEST_RUNNING_SAVE_MS) this.#schedule(RUNNING_SAVE_MS);
    else this.#markDirty();
  }

  /** Stores any waiting change now, as must be done before the board goes over to another work. */
  flush(): void {
    if (!this.#isDirty) return;
    clearTimeout(this.#timer);
    this.#isDirty = false;
    const began = performance.now();
    const draft = this.#latest();
    this.#lastCost = performance.now() - began;
    this.#writesLeft++;
    this.#writes = this.#writes.then(async () => {
      const problem = await this.#write(draft).then(() => undefined, savingProblem);
      this.#report({ problem, isPending: --this.#writesLeft > 0 || this.#isDirty });
    });
  }

  #schedule(leastDelay: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => this.flush(),
      Math.max(leastDelay, Math.min(RUNNING_SAVE_MS, this.#lastCost * TIME_SHARE)),
    );
    this.#markDirty();
  }

  #markDirty(): void {
    this.#isDirty = true;
    if (!this.#saving.isPending) this.#report({ isPending: true });
  }

  async #write(draft: Draft): Promise<void> {
    const began = performance.now();
    const content = contentOf(draft);
    this.#lastCost += performance.now() - began;
    const { work, isEdited, pattern } = draft;
    const record = this.#records.get(work);
    const savedAt = Math.max(Date.now(), (record?.savedAt ?? 0) + 1);
    const summary = {
      version: WORK_VERSION,
      id: record?.id ?? work,
      name: pattern.name ?? "Untitled",
      rule: pattern.rule.name,
      isEdited,
      savedAt,
    };
    const id = await writeWork(summary, content, record?.savedAt);
    this.#records.set(work, { id, savedAt });
    this.#report({ storedAs: id });
  }

  #report(change: Partial<Saving>): void {
    this.#saving = { ...this.#saving, ...change };
    this.#tell(this.#saving);
  }
}

export function savingProblem(error: unknown): Problem {
  return error instanceof ParlourError ? error.toProblem() : writeProblem(error, WORK_LABEL);
}
