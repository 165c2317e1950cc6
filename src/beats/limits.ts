import { limitError } from "../core/errors.ts";
import { eachLine } from "../core/text.ts";

/** The largest rules file or chart that is read. */
export const MAX_FILE_BYTES = 32_000_000;

/** The largest log of matches that `readRecords` reads. */
export const MAX_LOG_BYTES = 256_000_000;

export const LIMITS = {
  bytes: MAX_FILE_BYTES,
  moves: 1000,
  nameLength: 200,
  /** Of one number, counting the zeros that its exponent stands for. */
  digits: 100,
  /** Rings and odd moves. Each is asked about every pair. */
  specialRules: 100,
  /** Pairs that a rules file states, counting repeats. */
  statedPairs: 2_000_000,
  lines: 1_000_000,
  rules: 200_000,
  rebalancedMoves: 100,
  /** In a log, before the rare ones are left out. */
  competitors: 100_000,
  /** Competitors in one group. The time to find their standard errors grows with the cube of their number. */
  ratedTogether: 5000,
  draws: 1_000_000,
  throws: 1_000_000,
} as const;

/** Refuses a text that is too long before any time is spent on its meaning. */
export function checkSize(text: string): void {
  if (text.length > LIMITS.bytes) throw limitError("The file", LIMITS.bytes, "bytes");
  let lines = 0;
  for (const _ of eachLine(text)) if (++lines > LIMITS.lines) throw limitError("The file", LIMITS.lines, "lines");
}
