import { batch, effect, signal, untracked } from "@preact/signals";
import type { Problem } from "../../core/errors.ts";
import { problemOf } from "../kit/problems.ts";
import type { StoredDocument } from "../kit/storage/history.ts";
import { reportError } from "../kit/toasts.tsx";
import { present, recallCamera, rememberCamera } from "./actions/looking.ts";
import { patterns, ruleFiles, type Work } from "./documents.ts";
import type { StorageNews } from "./session/protocol.ts";
import type { BoardState } from "./state.ts";

/**
 * Keeps the worker's board and the open document the same. Each step that the worker records becomes an edit of the
 * document. Any other change to the document (an undo, another work, another tab) is loaded into the worker.
 */
export class WorkSync {
  /** The worker has a change that it has not written out yet. */
  readonly isWaiting = signal(false);
  readonly isLoading = signal(false);
  /** A stored work whose cells could not be read. */
  readonly unreadable = signal<{ readonly document: StoredDocument; readonly problem: Problem } | undefined>(undefined);
  readonly #board: BoardState;
  /** The value that the worker has, and the first step of its document, which a copy of the document shares. */
  #shown: { readonly work: Work | null; readonly origin: string | undefined } | undefined;
  #loads = 0;
  #loading: Promise<void> = Promise.resolve();

  constructor(board: BoardState) {
    this.#board = board;
  }

  /** Call it once the documents are loaded. Settles when the board has the open one. */
  start(): Promise<void> {
    if (this.#shown) return this.#loading;
    const board = this.#board;
    effect(() => board.tell("knowRules", ruleFiles.value));
    effect(() => {
      const now = opened();
      if (now.work !== this.#shown?.work || now.origin !== this.#shown.origin) {
        this.#loading = untracked(() => this.#load());
      }
    });
    addEventListener("pagehide", () => rememberCamera(board, patterns.opened?.id));
    document.addEventListener("visibilitychange", () => board.tell("flush"));
    addEventListener("beforeunload", (event) => {
      if (this.isWaiting.value && !board.status.value?.goal) event.preventDefault();
    });
    return this.#loading;
  }

  travel(direction: "undo" | "redo"): void {
    const board = this.#board;
    board.warnings.value = [];
    board.commandsDone = board.engine
      .call("settle")
      .then(() => patterns[direction]())
      .then(() => this.#loading)
      .catch(reportError);
  }

  hear(news: StorageNews): void {
    if (news.kind === "learnt") {
      const { file } = news;
      ruleFiles.edit(`Load ${file.name}`, (files) => [...files.filter(({ text }) => text !== file.text), file]);
      return;
    }
    batch(() => {
      this.isWaiting.value = news.kind === "waiting";
      if (news.kind === "waiting") return;
      const { work, step, loads } = news;
      // A step that crossed with a load belongs to a document that may no longer be open, so it is kept by itself.
      const hasCrossed = loads !== this.#loads;
      if (step.startsWork || hasCrossed) patterns.create(work);
      else patterns.edit(step.label, () => work, { merge: String(step.number) });
      if (!hasCrossed) this.#shown = opened();
    });
  }

  async #load(): Promise<void> {
    const [board, before, document] = [this.#board, this.#shown, patterns.opened];
    const shown = opened();
    const load = ++this.#loads;
    this.#shown = shown;
    this.isLoading.value = true;
    this.isWaiting.value = false;
    try {
      const bounds = await board.engine.call("load", shown.work);
      if (before && before.origin === shown.origin) return;
      board.opened.value = undefined;
      board.warnings.value = [];
      if (before || !recallCamera(board, document?.id)) present(board, bounds);
    } catch (error) {
      this.#refuse(document, error);
    } finally {
      if (load === this.#loads) this.isLoading.value = false;
    }
  }

  #refuse(document: StoredDocument | undefined, error: unknown): void {
    const { code, message } = problemOf(error);
    if (!document || code === "worker-failed") {
      reportError(error);
      return;
    }
    const problem = { code, message: `The stored copy cannot be read, because it is damaged. ${message}` };
    this.unreadable.value = { document, problem };
    patterns.close();
  }
}

function opened(): { readonly work: Work | null; readonly origin: string | undefined } {
  return { work: patterns.value, origin: patterns.opened?.steps[0]?.id };
}
