// The IndexedDB database `parlour`, which holds every view's documents.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { newId, type StoredDocument, type Summary, withoutStep } from "./history.ts";

interface Schema extends DBSchema {
  summaries: { key: string; value: Summary; indexes: { kind: string } };
  /** By document and step. */
  texts: { key: [string, string]; value: string };
  /** For each thing that Parlour 1.0 stored, what it held when it was made into a document. */
  migrated: { key: string; value: string };
}

const TABLES = ["summaries", "texts", "migrated"] as const;

export type Transaction = IDBPTransaction<Schema, typeof TABLES, "readwrite">;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => {
    connection = undefined;
  };
  if (!globalThis.indexedDB) throw new DOMException("IndexedDB is turned off.", "NotSupportedError");
  connection ??= openDB<Schema>("parlour", 1, {
    upgrade(created) {
      created.createObjectStore("summaries", { keyPath: "id" }).createIndex("kind", "kind");
      created.createObjectStore("texts");
      created.createObjectStore("migrated");
    },
    blocking(_, __, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

/** Does some work whole or not at all, and settles once it is stored. */
export async function transact<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
  const transaction = (await database()).transaction(TABLES, "readwrite");
  const worked = work(transaction);
  // A throw between two requests would otherwise leave the first to be stored alone.
  worked.catch(() => transaction.abort()).catch(() => {});
  const [value] = await Promise.all([worked, transaction.done]);
  return value;
}

/** Of one kind, or of all. */
export async function readSummaries(kind?: string): Promise<Summary[]> {
  return (await database()).getAllFromIndex("summaries", "kind", kind);
}

/** `known` are texts that need not be read again. A step's text never changes. */
export async function readDocument(
  id: string,
  known: StoredDocument["texts"] = {},
): Promise<StoredDocument | undefined> {
  const transaction = (await database()).transaction(TABLES);
  const summary = await transaction.objectStore("summaries").get(id);
  if (!summary) return undefined;
  const texts = summary.steps.map(async (step) => [
    step.id,
    known[step.id] ?? (await transaction.objectStore("texts").get([id, step.id])) ?? "",
  ]);
  return { ...summary, texts: Object.fromEntries(await Promise.all(texts)) };
}

/**
 * Stores a document, and gives the id that it is under. It replaces only a revision that it was made from (`bases`).
 * Where someone else has stored another since, that one stays and this is stored beside it, under a new id.
 */
export async function writeDocument(
  transaction: Transaction,
  document: StoredDocument,
  bases: readonly string[] = [],
): Promise<string> {
  const [summaries, table] = [transaction.objectStore("summaries"), transaction.objectStore("texts")];
  const found = await summaries.get(document.id);
  if (found?.revision === document.revision) return document.id;
  const isTaken = found !== undefined && !bases.includes(found.revision);
  const id = isTaken ? newId() : document.id;
  const storedSteps = new Set(isTaken ? [] : found?.steps.map((step) => step.id));
  let written = document;
  for (const step of document.steps) {
    if (storedSteps.delete(step.id)) continue;
    // A document recovered after a reload comes without the texts that were already stored.
    const text = document.texts[step.id] ?? (await table.get([document.id, step.id]));
    if (text === undefined) written = withoutStep(written, step.id);
    else await table.put(text, [id, step.id]);
  }
  for (const dropped of storedSteps) await table.delete([id, dropped]);
  const { texts: _, ...summary } = written;
  await summaries.put({ ...summary, id });
  return id;
}

/** Deletes a document for good, unless it has changed since it was listed. */
export function deleteDocument({ id, revision }: Summary): Promise<void> {
  return transact(async (transaction) => {
    if ((await transaction.objectStore("summaries").get(id))?.revision !== revision) return;
    await transaction.objectStore("summaries").delete(id);
    await transaction.objectStore("texts").delete(IDBKeyRange.bound([id], [id, []]));
  });
}
