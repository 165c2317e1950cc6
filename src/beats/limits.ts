/** The largest rules file or chart that is read. */
export const MAX_FILE_BYTES = 32_000_000;

export const LIMITS = {
  bytes: MAX_FILE_BYTES,
  moves: 1000,
  nameLength: 200,
  /** Of one number, counting the zeros that its exponent stands for. */
  digits: 100,
  rules: 500_000,
  /** Rings and odd moves. Each is asked about every pair. */
  specialRules: 100,
  /** Pairs that a rules file states, counting repeats. */
  statedPairs: 2_000_000,
  rows: 1_000_000,
  rebalancedMoves: 100,
  throws: 1_000_000,
} as const;
