// Makes documents of what Parlour 1.0 stored. Their values keep version 1, which each view's parser brings up to date.
// The old copies stay where they are, for a tab that still runs 1.0; what it changes there becomes a further document.
import { openDB } from "idb";
import { transact, writeDocument } from "./database.ts";
import { encode } from "./format.ts";
import { newDocument, type StoredDocument } from "./history.ts";
import { PREFERENCE_PREFIX } from "./preference.ts";
import { readItem } from "./web-storage.ts";

/** What 1.0 kept in local storage, other than preferences. Each key is now a kind of document. */
const NAMES = {
  "beats.workspace": "Your game",
  "bowling.history": "Your bowling history",
  "bowling.lane": "Your session",
  "bowling.league": "Your league",
  "invaders.scores": "Your high scores",
};

export const OLD_DOCUMENT_KEYS: readonly string[] = Object.keys(NAMES).map((kind) => PREFERENCE_PREFIX + kind);

export async function migrateFrom1(): Promise<void> {
  for (const [kind, name] of Object.entries(NAMES)) {
    const text = readItem(PREFERENCE_PREFIX + kind);
    if (text === undefined || text === encode(1, null)) continue;
    await migrate(kind, text, async () => newDocument(kind, name, text));
  }
  await migrateLife();
}

async function migrateLife(): Promise<void> {
  // Opening a database that is not there would create it.
  const old = await openDB("parlour.life", undefined, {
    upgrade(_, __, ___, transaction) {
      transaction.done.catch(() => {});
      transaction.abort();
    },
  }).catch((error: DOMException) => (error.name === "AbortError" ? undefined : Promise.reject(error)));
  if (!old) return;
  try {
    for (const { version, id, name, isEdited, savedAt } of await old.getAll("summaries")) {
      await migrate(`life.pattern ${id}`, String(savedAt), async () => {
        const content = { name, isEdited, ...(await old.get("contents", id)) };
        return newDocument("life.pattern", name, encode(version, content), savedAt);
      });
    }
    const rules = await old.getAll("rules");
    const text = encode(1, rules);
    if (rules.length > 0) await migrate("life.rules", text, async () => newDocument("life.rules", "Your rules", text));
  } finally {
    old.close();
  }
}

/** Stores a document once for each `state` of its source, however many tabs start together. */
async function migrate(source: string, state: string, read: () => Promise<StoredDocument>): Promise<void> {
  if ((await transact((transaction) => transaction.objectStore("migrated").get(source))) === state) return;
  const document = await read();
  await transact(async (transaction) => {
    const migrated = transaction.objectStore("migrated");
    if ((await migrated.get(source)) === state) return;
    await migrated.put(state, source);
    await writeDocument(transaction, document);
  });
}
