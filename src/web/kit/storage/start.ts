import { migrateFrom1 } from "./from-1.0.ts";
import { recoverJournals } from "./saving.ts";
import { storageProblem, storageProblemOf } from "./status.ts";

let started: Promise<void> | undefined;

/** Brings into the database whatever waits outside it. A failure is shown, and what is there can still be read. */
export function startStorage(): Promise<void> {
  started ??= recoverJournals()
    .then(migrateFrom1)
    .catch((error: unknown) => {
      storageProblem.value = storageProblemOf(error);
    });
  return started;
}
