/**
 * Raise this with any change that makes the same inputs give another game or another picture.
 * Replays and snapshots carry it, so that such a change can never alter an old one silently.
 */
export const RULES_REVISION = 1;
