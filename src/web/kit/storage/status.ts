// Whether the browser is storing work, and whether it promises to keep it.
import { signal } from "@preact/signals";
import type { Problem } from "../../../core/errors.ts";
import { problemOf } from "../problems.ts";

/** Why the latest work is only in memory. */
export const storageProblem = signal<Problem | undefined>(undefined);

/** The browser's answer to the request to keep Parlour's storage for good, once it has been asked. */
export const persistence = signal<"granted" | "refused" | undefined>(undefined);

let isAsked = false;

/** Some browsers put this question to the user, so it waits until there is work to keep. */
export async function askForPersistence(): Promise<void> {
  if (isAsked) return;
  isAsked = true;
  const isGranted = await navigator.storage?.persist?.().catch(() => false);
  persistence.value = isGranted ? "granted" : "refused";
}

/** Only an error that storage itself raised is put down to storage. */
export function storageProblemOf(error: unknown): Problem {
  if (!(error instanceof DOMException)) return problemOf(error);
  if (error.name === "QuotaExceededError") {
    return {
      code: "store-full",
      message:
        "This browser's storage is full, so your latest changes will be lost when the page closes. What was stored before is safe. Save a backup, or empty the bin.",
    };
  }
  return {
    code: "store-unavailable",
    message: `This browser does not let Parlour store your work (${error.name}). Save a backup before you close the page, or allow site data.`,
  };
}
