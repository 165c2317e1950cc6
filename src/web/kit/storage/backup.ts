// One file with every document, its history and the preferences.
import * as v from "valibot";
import { limitError, ParlourError } from "../../../core/errors.ts";
import { readDocument, readSummaries, transact, writeDocument } from "./database.ts";
import { reloadDocuments } from "./documents.ts";
import { OLD_DOCUMENT_KEYS } from "./from-1.0.ts";
import { MOST_STEPS, type StoredDocument, type Summary } from "./history.ts";
import { PREFERENCE_PREFIX } from "./preference.ts";
import { tellOtherTabs, unsaved } from "./saving.ts";
import { startStorage } from "./start.ts";
import { askForPersistence } from "./status.ts";
import { itemsUnder, writeItem } from "./web-storage.ts";

/** Just under the longest text that a browser can hold. */
export const MAX_BACKUP_BYTES = 500_000_000;

const FORMAT = "parlour-backup";
const VERSION = 1;

const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const Texts = v.record(v.string(), v.string());
const Step = v.object({ id: v.string(), parent: v.optional(v.string()), label: v.string(), time: Time });
const Document = v.object({
  id: v.string(),
  kind: v.string(),
  name: v.string(),
  revision: v.string(),
  changedAt: Time,
  isBinned: v.boolean(),
  isDisposable: v.boolean(),
  drafts: Texts,
  steps: v.pipe(v.array(Step), v.maxLength(MOST_STEPS)),
  current: v.string(),
  redoTo: v.string(),
  texts: Texts,
});
const Header = v.object({ format: v.literal(FORMAT), version: v.number() });
const Backup = v.object({
  version: v.literal(VERSION),
  preferences: Texts,
  documents: v.array(v.pipe(Document, v.check<v.InferOutput<typeof Document>>(hasSoundHistory))),
});

function hasSoundHistory({ steps, texts, current, redoTo }: StoredDocument): boolean {
  const earlier = new Set<string>();
  for (const { id, parent } of steps) {
    if (earlier.has(id) || !Object.hasOwn(texts, id) || (parent !== undefined && !earlier.has(parent))) return false;
    earlier.add(id);
  }
  return earlier.has(current) && earlier.has(redoTo);
}

function isPreference(key: string): boolean {
  return key.startsWith(PREFERENCE_PREFIX) && !OLD_DOCUMENT_KEYS.includes(key);
}

/** It also holds what the browser has refused to store. */
export async function makeBackup(): Promise<Uint8Array> {
  await startStorage();
  const waiting = unsaved.value.map(({ value }) => value);
  const summaries = await readSummaries().catch((error) => (waiting.length > 0 ? [] : Promise.reject(error)));
  const others = summaries.filter(({ id }) => !waiting.some((document) => document.id === id));
  const stored = await Promise.all(others.map(({ id }) => readDocument(id)));
  const documents = [...waiting, ...stored.flatMap((document) => document ?? [])];
  const preferences = Object.fromEntries(itemsUnder(PREFERENCE_PREFIX).filter(([key]) => isPreference(key)));
  const size = documents.reduce((sum, document) => sum + new Blob([JSON.stringify(document)]).size, 0);
  if (size > MAX_BACKUP_BYTES) throw limitError("Your stored work", MAX_BACKUP_BYTES, "bytes for one backup");
  return new TextEncoder().encode(JSON.stringify({ format: FORMAT, version: VERSION, preferences, documents }));
}

/**
 * Adds the backup's documents to those that are here, and replaces none: one that has changed since comes back beside
 * its newer self. Says how many it added, and how many were here already.
 */
export async function restoreBackup(bytes: Uint8Array): Promise<{ readonly added: number; readonly known: number }> {
  const { documents, preferences } = parseBackup(bytes);
  await startStorage();
  const added = await transact(async (transaction) => {
    const here = new Set((await transaction.objectStore("summaries").getAll()).map(stateOf));
    const missing = documents.filter((document) => !here.has(stateOf(document)));
    for (const document of missing) await writeDocument(transaction, document);
    return missing.length;
  });
  for (const [key, text] of Object.entries(preferences)) {
    // A page is not told of its own writes to local storage.
    if (isPreference(key) && writeItem(key, text)) dispatchEvent(Object.assign(new Event("storage"), { key }));
  }
  tellOtherTabs();
  void askForPersistence();
  await reloadDocuments();
  return { added, known: documents.length - added };
}

function stateOf({ current, drafts, isBinned }: Summary): string {
  return JSON.stringify([current, drafts, isBinned]);
}

function parseBackup(bytes: Uint8Array): v.InferOutput<typeof Backup> {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), new TextDecoder().decode(bytes));
  if (!json.success || !v.is(Header, json.output)) {
    throw new ParlourError("not-a-backup", "This is not a backup of Parlour, or it was cut short.");
  }
  if (json.output.version > VERSION) {
    throw new ParlourError(
      "newer-backup",
      "A newer version of Parlour made this backup. Update Parlour to restore it.",
    );
  }
  const backup = v.safeParse(Backup, json.output, { abortEarly: true });
  if (backup.success) return backup.output;
  const place = v.getDotPath(backup.issues[0]);
  throw new ParlourError("damaged-backup", `This backup is damaged at ${place}. Nothing was restored.`);
}
