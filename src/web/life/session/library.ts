// The works that this browser keeps.
import { result, transact } from "./database.ts";

export const WORK_VERSION = 1;
export const MOST_EDITED_WORKS = 30;
/** A pattern that was only opened and run is in its file still, so it never pushes out one that was edited. */
const MOST_UNEDITED_WORKS = 6;

export interface Summary {
  readonly version: number;
  readonly id: string;
  readonly name: string;
  readonly rule: string;
  readonly isEdited: boolean;
  /** Milliseconds since 1970. It also shows whether another tab has written since. */
  readonly savedAt: number;
}

export interface Content {
  /** Macrocell files of the work where it starts and where it was edited, oldest first. */
  readonly anchors: readonly string[];
  /** One of where it is, if it has run on from the last of those. */
  readonly now?: string | undefined;
}

export function newWorkId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join();
}

/** Newest first. */
export async function listWorks(): Promise<Summary[]> {
  return newestFirst(await transact("readonly", (shelf) => result<Summary[]>(shelf("summaries").getAll())));
}

function newestFirst(summaries: readonly Summary[]): Summary[] {
  return summaries.toSorted((a, b) => b.savedAt - a.savedAt);
}

export function readWork(id: string): Promise<[Summary | undefined, Content | undefined]> {
  return transact("readonly", (shelf) =>
    Promise.all([result(shelf("summaries").get(id)), result(shelf("contents").get(id))]),
  );
}

/** Stores a work, and gives the id that it is under: a new one if another tab has saved it since `seenAt`. */
export function writeWork(summary: Summary, content: Content, seenAt: number | undefined): Promise<string> {
  return transact("readwrite", async (shelf) => {
    const stored = await result<Summary[]>(shelf("summaries").getAll());
    const id = stored.some((other) => other.id === summary.id && other.savedAt !== seenAt) ? newWorkId() : summary.id;
    shelf("summaries").put({ ...summary, id }, id);
    shelf("contents").put(content, id);
    const others = stored.filter((other) => other.id !== id && other.version === WORK_VERSION);
    const alike = newestFirst(others.filter(({ isEdited }) => isEdited === summary.isEdited));
    for (const old of alike.slice((summary.isEdited ? MOST_EDITED_WORKS : MOST_UNEDITED_WORKS) - 1)) {
      shelf("summaries").delete(old.id);
      shelf("contents").delete(old.id);
    }
    return id;
  });
}

export function deleteWork(id: string): Promise<void> {
  return transact("readwrite", (shelf) => {
    shelf("summaries").delete(id);
    shelf("contents").delete(id);
  });
}
