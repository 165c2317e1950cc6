import type { Problem } from "../../core/errors.ts";

export function storeFull(label: string): Problem {
  return {
    code: "store-full",
    message: `This browser's storage is full, so the latest changes to ${label} will be lost when the page closes. What was stored before is safe. Export your work, or free some space.`,
  };
}

export function storeUnavailable(label: string): Problem {
  return {
    code: "store-unavailable",
    message: `This browser does not let Parlour store ${label}. Export your work before you close the page, or allow site data.`,
  };
}

export function storeUnreadable(label: string, cause: "damaged" | "newer" = "damaged"): Problem {
  const reason = cause === "newer" ? "a newer version of Parlour saved it" : "it is damaged";
  return {
    code: "store-unreadable",
    message: `The stored copy of ${label} cannot be read, because ${reason}. It has been left as it is.`,
  };
}

export function writeProblem(error: unknown, label: string): Problem {
  return error instanceof Error && error.name === "QuotaExceededError" ? storeFull(label) : storeUnavailable(label);
}
