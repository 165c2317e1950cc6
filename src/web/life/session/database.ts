// IndexedDB, because patterns and rule files outgrow local storage. A work's summary is kept apart from its content,
// so that listing the works reads little.

export type Shelf = "summaries" | "contents" | "rules";

const SHELVES: readonly Shelf[] = ["summaries", "contents", "rules"];

let connection: Promise<IDBDatabase> | undefined;

export function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open("parlour.life", 1);
  request.onupgradeneeded = () => {
    for (const shelf of SHELVES) request.result.createObjectStore(shelf);
  };
  const database = await result(request);
  const forget = (): void => {
    database.close();
    connection = undefined;
  };
  database.onversionchange = forget;
  database.onclose = forget;
  return database;
}

/** Does some work whole or not at all, and settles once it is stored. */
export async function transact<T>(
  mode: IDBTransactionMode,
  work: (shelf: (name: Shelf) => IDBObjectStore) => T | Promise<T>,
): Promise<T> {
  connection ??= connect();
  const transaction = (await connection).transaction(SHELVES, mode);
  const stored = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const worked = (async () => work((name) => transaction.objectStore(name)))();
  // A throw between two requests would otherwise leave the first to be stored alone.
  worked.catch(() => transaction.abort()).catch(() => {});
  const [value] = await Promise.all([worked, stored]);
  return value;
}
