import { ParlourError, type Problem } from "../../core/errors.ts";

/** Whatever was thrown, as a problem that can be shown. */
export function problemOf(error: unknown): Problem {
  if (error instanceof ParlourError) return error.toProblem();
  const cause = error instanceof Error ? error.message : String(error);
  return { code: "internal-error", message: `Parlour failed (${cause}). This is a bug.` };
}
