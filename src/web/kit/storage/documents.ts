import { batch, computed, signal } from "@preact/signals";
import type { Problem } from "../../../core/errors.ts";
import { problemOf } from "../problems.ts";
import { notify } from "../toasts.tsx";
import { deleteDocument, readDocument, readSummaries } from "./database.ts";
import { decode, encode, type Format } from "./format.ts";
import {
  currentText,
  newDocument,
  type StoredDocument,
  type Summary,
  stepToRedo,
  stepToUndo,
  withoutStep,
  withStep,
} from "./history.ts";
import { LoadedDocument, onChangeElsewhere, saveAll, tellOtherTabs, unsaved } from "./saving.ts";
import { startStorage } from "./start.ts";
import { storageProblem, storageProblemOf } from "./status.ts";
import { readItem, writeItem } from "./web-storage.ts";

export const MOST_DISPOSABLE = 6;

export interface DocumentFormat<T> extends Format<T> {
  /** What the documents are stored under, such as `bowling.league`. It never changes. */
  readonly kind: string;
  /** What a list calls the document. */
  name(value: T): string;
  /** Whether the value could be opened again, as a bundled pattern can. Only the latest few such are kept. */
  isDisposable?(value: T): boolean;
  /**
   * Makes this a kind with only one document, such as a table of high scores. Should a second appear, from a backup or
   * from two tabs writing at once, this joins the two. Joining the same values again must change nothing.
   */
  combine?(ours: T, theirs: T): T;
}

const inUse = new Set<{ load(): Promise<void> }>();

/** Has every view look again at what is stored, as after a backup is restored. */
export async function reloadDocuments(): Promise<void> {
  await Promise.all([...inUse].map((documents) => documents.load()));
}

/** The documents of one kind, of which each tab has one open, or none. Every getter is backed by a signal. */
export class Documents<T> {
  readonly #format: DocumentFormat<T>;
  readonly #open = signal<LoadedDocument | undefined>(undefined);
  readonly #stored = signal<readonly Summary[]>([]);
  readonly #isLoaded = signal(false);
  readonly #text = computed(() => this.#open.value && currentText(this.#open.value.value));
  readonly #reading = computed(() => this.#read(this.#text.value));
  /** The value last given to this tab, which need not be parsed again. */
  #known: { readonly text: string; readonly value: T } | undefined;
  /** The step that an edit with the same `merge` key would replace. */
  #mergeable: { readonly step: string; readonly key: string | undefined } | undefined;
  #loading: Promise<void> = Promise.resolve();

  constructor(format: DocumentFormat<T>) {
    this.#format = format;
  }

  /** Reads the list, and opens the document that this tab had, or else the one that was last opened in any tab. */
  load(): Promise<void> {
    if (!inUse.has(this)) onChangeElsewhere(() => void this.#catchUp().catch(showFailure));
    inUse.add(this);
    this.#loading = this.#loading.then(async () => {
      await startStorage();
      await this.#catchUp()
        .then(() => (this.#format.combine ? this.#combineAll() : this.#resume()))
        .catch(showFailure);
      this.#isLoaded.value = true;
    });
    return this.#loading;
  }

  get isLoaded(): boolean {
    return this.#isLoaded.value;
  }

  /** The open document's value, or the format's `empty`. */
  get value(): T {
    return this.#reading.value.value;
  }

  /** Why the open document cannot be read. It is never written over: an edit starts a new one. */
  get problem(): Problem | undefined {
    return this.#reading.value.problem;
  }

  get opened(): StoredDocument | undefined {
    return this.#open.value?.value;
  }

  /** Latest first, with those in the bin. */
  get all(): readonly Summary[] {
    const waiting = unsaved.value.map(({ value }) => value).filter(({ kind }) => kind === this.#format.kind);
    const byId = new Map([...this.#stored.value, ...waiting].map((summary) => [summary.id, summary]));
    return [...byId.values()].sort((a, b) => b.changedAt - a.changedAt);
  }

  /** Makes a new document and opens it. */
  create(value: T): void {
    this.#create(value);
  }

  /**
   * Changes the open document as one step for undo; with none open, it changes `empty` in a new one. What `change`
   * throws reaches the caller, and nothing is changed. Edits in a row with the same `merge` key are one step.
   */
  edit(label: string, change: (value: T) => T, { merge }: { readonly merge?: string | undefined } = {}): void {
    const value = change(this.value);
    const { version, name, isDisposable } = this.#format;
    const text = encode(version, value);
    if (text === encode(version, this.value)) return;
    batch(() => {
      const open = this.#writable();
      const before = open.value;
      const isMerged = merge !== undefined && this.#mergeable?.key === merge && this.#mergeable.step === before.current;
      const after = withStep(before, label, text);
      this.#known = { text, value };
      this.#mergeable = { step: after.current, key: merge };
      open.change({
        ...(isMerged ? withoutStep(after, before.current) : after),
        name: name(value),
        isDisposable: before.isDisposable && isDisposable?.(value) === true,
      });
    });
  }

  /** Text that was typed for the open document, and is not part of its value because it does not parse yet. */
  draft(key: string): string | undefined {
    const drafts = this.opened?.drafts ?? {};
    return Object.hasOwn(drafts, key) ? drafts[key] : undefined;
  }

  /** Keeps a draft, or with no text drops it. This is no step for undo. */
  setDraft(key: string, text: string | undefined): void {
    if (text === this.draft(key)) return;
    const open = this.#writable();
    const { [key]: _, ...others } = open.value.drafts;
    open.change({ drafts: text === undefined ? others : { ...others, [key]: text }, isDisposable: false });
  }

  undo(): void {
    this.#moveTo(this.opened && stepToUndo(this.opened)?.parent);
  }

  redo(): void {
    this.#moveTo(this.opened && stepToRedo(this.opened)?.id);
  }

  /** Goes to any step of the history, even one that undo and redo no longer pass. */
  revisit(step: string): void {
    this.#moveTo(step, { redoTo: step });
  }

  /** Opens a document, and takes it out of the bin if it was there. */
  async open(id: string): Promise<void> {
    const document = await this.#fetch(id);
    if (document?.value.isBinned) document.change({ isBinned: false });
    if (document) this.#show(document);
  }

  /** Leaves the open document in the list, and shows `empty`. */
  close(): void {
    this.#show(undefined);
  }

  /** Moves a document to the bin, from which `open` brings it back. */
  async bin(id: string): Promise<void> {
    const document = await this.#fetch(id);
    document?.change({ isBinned: true });
    if (document === this.#open.value) this.close();
  }

  /** Deletes what is in the bin, for good. Only the user may decide this. */
  emptyBin(): Promise<void> {
    return this.#delete(this.all.filter(({ isBinned }) => isBinned));
  }

  #create(value: T): LoadedDocument {
    const { kind, version, name, isDisposable } = this.#format;
    const text = encode(version, value);
    this.#known = { text, value };
    const created = { ...newDocument(kind, name(value), text), isDisposable: isDisposable?.(value) === true };
    const surplus = this.all.filter((other) => other.isDisposable && !other.isBinned).slice(MOST_DISPOSABLE - 1);
    const document = this.#hold(created, true);
    this.#show(document);
    if (surplus.length > 0) this.#delete(surplus).catch(showFailure);
    return document;
  }

  #writable(): LoadedDocument {
    return this.#open.value && !this.problem ? this.#open.value : this.#create(this.#format.empty);
  }

  #moveTo(step: string | undefined, more: Partial<Summary> = {}): void {
    const open = this.#open.value;
    const text = step && open?.value.texts[step];
    if (!open || !step || text === undefined) return;
    const { value, problem } = this.#read(text);
    this.#mergeable = undefined;
    open.change({ ...more, current: step, name: problem ? open.value.name : this.#format.name(value) });
  }

  #read(text: string | undefined): { readonly value: T; readonly problem?: Problem } {
    if (text === undefined) return { value: this.#format.empty };
    try {
      if (this.#known?.text !== text) this.#known = { text, value: decode(this.#format, text) };
      return { value: this.#known.value };
    } catch (error) {
      return { value: this.#format.empty, problem: problemOf(error) };
    }
  }

  #show(document: LoadedDocument | undefined): void {
    this.#mergeable = undefined;
    this.#open.value = document;
    this.#rememberChoice();
  }

  get #choiceKey(): string {
    return `parlour-open.${this.#format.kind}`;
  }

  #rememberChoice(): void {
    for (const area of ["sessionStorage", "localStorage"] as const) {
      writeItem(this.#choiceKey, this.#open.peek()?.value.id ?? "", area);
    }
  }

  async #resume(): Promise<void> {
    if (this.opened) return;
    const choice = readItem(this.#choiceKey, "sessionStorage") ?? readItem(this.#choiceKey);
    const live = this.all.filter(({ isBinned }) => !isBinned);
    const chosen = choice === "" ? undefined : (live.find(({ id }) => id === choice) ?? live[0]);
    const document = chosen && (await this.#fetch(chosen.id));
    if (document && !this.opened) this.#show(document);
  }

  /** Opens the oldest document that can be read, and takes the others into it. */
  async #combineAll(): Promise<void> {
    const { combine } = this.#format;
    const live = this.all.filter(({ isBinned }) => !isBinned);
    const oldestFirst = live.sort((a, b) => (a.steps[0]?.time ?? 0) - (b.steps[0]?.time ?? 0));
    const documents = (await Promise.all(oldestFirst.map(({ id }) => this.#fetch(id)))).flatMap((found) => found ?? []);
    const [first = documents[0], ...others] = documents.filter(({ value }) => !this.#read(currentText(value)).problem);
    if (!first || !combine) return;
    if (first !== this.#open.value) this.#show(first);
    for (const other of others) {
      const theirs = this.#read(currentText(other.value)).value;
      this.edit("Take in another copy", (ours) => combine(ours, theirs));
      other.change({ isBinned: true });
    }
  }

  async #fetch(id: string): Promise<LoadedDocument | undefined> {
    const inMemory = (): LoadedDocument | undefined =>
      [this.#open.peek(), ...unsaved.peek()].find((document) => document?.value.id === id);
    const stored = inMemory() ? undefined : await readDocument(id);
    return inMemory() ?? (stored && this.#hold(stored));
  }

  #hold(document: StoredDocument, isNew = false): LoadedDocument {
    const onStored = async (isCopy: boolean): Promise<void> => {
      await this.#list();
      if (!isCopy) return;
      this.#rememberChoice();
      if (this.#format.combine) void this.load();
      else notify("Another tab changed this at the same moment. Both versions are in your list.");
    };
    return new LoadedDocument(document, onStored, isNew);
  }

  async #list(): Promise<void> {
    this.#stored.value = await readSummaries(this.#format.kind);
  }

  async #catchUp(): Promise<void> {
    await this.#list();
    await this.#open.peek()?.catchUp();
    if (this.opened?.isBinned) this.close();
    if (this.#format.combine && !this.opened) await this.#combineAll();
  }

  async #delete(summaries: readonly Summary[]): Promise<void> {
    for (const summary of summaries) await deleteDocument(summary);
    await this.#list();
    tellOtherTabs();
    saveAll();
  }
}

function showFailure(error: unknown): void {
  storageProblem.value = storageProblemOf(error);
}
