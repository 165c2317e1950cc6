import { COMMON_PROBLEMS } from "../core/problem-codes.ts";

export const PROBLEMS = {
  ...COMMON_PROBLEMS,
  "bad-action": "An action or a set of buttons is out of range.",
  "bad-buffer": "The buffer for the screen has the wrong length.",
  "bad-option": "An option is unknown, of the wrong kind, or out of range.",
  "bad-snapshot": "The snapshot is damaged, or is of another game.",
  "damaged-replay": "The replay is damaged.",
  "needs-reset": "An environment was stepped with no episode under way.",
  "not-a-replay": "The file is not a replay of this game.",
  "unknown-bot": "There is no bot of that name.",
  "unsupported-version": "The replay or snapshot was made by a later Parlour.",
} as const;

/** The `code` of each problem that `parlour/invaders` and `parlour/asteroids` report. Later releases may add more. */
export type ProblemCode = keyof typeof PROBLEMS;
