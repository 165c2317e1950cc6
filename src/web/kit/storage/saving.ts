// Changes show at once and are stored afterwards. A page that closes first leaves them in local storage, which is written
// synchronously, and the next page to start moves them to the database.
import { batch, computed, type Signal, signal } from "@preact/signals";
import { readDocument, transact, writeDocument } from "./database.ts";
import { currentText, newId, nextTime, type StoredDocument } from "./history.ts";
import { askForPersistence, storageProblem, storageProblemOf } from "./status.ts";
import { itemsUnder, writeItem } from "./web-storage.ts";

const JOURNAL_PREFIX = "parlour-unsaved.1.";
const JOURNAL_KEY = JOURNAL_PREFIX + newId();

interface JournalEntry {
  readonly document: StoredDocument;
  readonly bases: readonly string[];
}

/** The documents with changes that the database does not have yet. */
export const unsaved = signal<readonly LoadedDocument[]>([]);
export const isSaving = computed(() => unsaved.value.length > 0);

const otherTabs = new BroadcastChannel("parlour");

/** Calls `listener` whenever another tab may have changed the database. A hidden tab can miss their messages. */
export function onChangeElsewhere(listener: () => void): void {
  otherTabs.addEventListener("message", listener);
  addEventListener("pageshow", listener);
  addEventListener("focus", listener);
}

export function tellOtherTabs(): void {
  otherTabs.postMessage("changed");
}

/** A document in memory, which stores itself as it changes. */
export class LoadedDocument {
  readonly #state: Signal<StoredDocument>;
  readonly #onStored: (isCopy: boolean) => Promise<void>;
  /** What the database is known to hold. */
  #stored: StoredDocument | undefined;
  /** What is on its way there. */
  #writing: StoredDocument | undefined;

  /** `onStored` hears of each write, and whether it had to be a copy because another tab wrote first. */
  constructor(document: StoredDocument, onStored: (isCopy: boolean) => Promise<void>, isNew = false) {
    this.#state = signal(document);
    this.#onStored = onStored;
    if (isNew) this.change(document);
    else this.#stored = document;
  }

  get value(): StoredDocument {
    return this.#state.value;
  }

  change(parts: Partial<StoredDocument>): void {
    batch(() => {
      this.#state.value = { ...this.#state.peek(), ...parts, revision: newId(), changedAt: nextTime() };
      if (!unsaved.peek().includes(this)) unsaved.value = [...unsaved.peek(), this];
    });
    saveAll();
  }

  /** Takes what another tab has stored, unless there are changes here. */
  async catchUp(): Promise<void> {
    const before = this.#state.peek();
    const latest = await readDocument(before.id, before.texts);
    if (!latest || latest.revision === before.revision) return;
    if (this.#state.peek() !== before || this.#stored?.revision !== before.revision) return;
    this.#stored = latest;
    this.#state.value = latest;
  }

  async save(): Promise<void> {
    if (this.#writing) return;
    try {
      while (this.#stored?.revision !== this.#state.peek().revision) await this.#write(this.#state.peek());
      unsaved.value = unsaved.peek().filter((other) => other !== this);
      if (unsaved.peek().length > 0) return;
      storageProblem.value = undefined;
      writeItem(JOURNAL_KEY, undefined);
    } catch (error) {
      storageProblem.value = storageProblemOf(error);
    } finally {
      this.#writing = undefined;
    }
  }

  /** Local storage is small, so the texts that the database has are left out. */
  toJournalEntry(): JournalEntry {
    const document = this.#state.peek();
    const fresh = Object.entries(document.texts).filter(([step]) => this.#stored?.texts[step] === undefined);
    const texts = { ...Object.fromEntries(fresh), [document.current]: currentText(document) };
    const bases = [this.#stored, this.#writing].flatMap((base) => base?.revision ?? []);
    return { document: { ...document, texts }, bases };
  }

  async #write(document: StoredDocument): Promise<void> {
    this.#writing = document;
    const bases = this.#stored ? [this.#stored.revision] : [];
    const id = await transact((transaction) => writeDocument(transaction, document, bases));
    this.#stored = document;
    if (id !== document.id) this.#state.value = { ...this.#state.peek(), id };
    tellOtherTabs();
    if (!document.isDisposable) void askForPersistence();
    await this.#onStored(id !== document.id);
  }
}

/** Also tries again whatever failed before. */
export function saveAll(): void {
  for (const document of unsaved.peek()) void document.save();
}

/** Says whether everything is safe. */
function writeJournal(): boolean {
  const entries = unsaved.peek().map((document) => document.toJournalEntry());
  return entries.length === 0 || writeItem(JOURNAL_KEY, JSON.stringify(entries));
}

addEventListener("pagehide", writeJournal);
addEventListener("beforeunload", (event) => {
  if (!writeJournal() || (storageProblem.peek() && isSaving.peek())) event.preventDefault();
});

/** Stores what closed pages left unsaved. */
export async function recoverJournals(): Promise<void> {
  for (const [key, text] of itemsUnder(JOURNAL_PREFIX)) {
    const entries: JournalEntry[] = JSON.parse(text);
    await transact(async (transaction) => {
      for (const { document, bases } of entries) await writeDocument(transaction, document, bases);
    });
    writeItem(key, undefined);
    tellOtherTabs();
  }
}
