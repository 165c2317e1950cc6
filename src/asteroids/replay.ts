import { readReplay, writeReplay } from "../arcade/replay/format.ts";
import { ArcadePlayback, playThrough } from "../arcade/replay/playback.ts";
import type { Recording } from "../arcade/replay/replay.ts";
import { type AsteroidsTypes, type GameStatus, RULES } from "./game.ts";
import type { Settings } from "./settings.ts";

/** All that it takes to play a game again. It holds no score: that comes from playing it. */
export interface Replay extends Recording<Settings> {}

/** A replay as the text of a `.replay` file: one line of JSON. */
export function formatReplay(replay: Replay): string {
  return writeReplay(RULES, replay);
}

/** Reads the text of a `.replay` file. Only playing it, with `verifyReplay`, shows that it is whole. */
export function parseReplay(text: string): Replay {
  return readReplay(RULES, text);
}

/** Plays a replay to its end and tells how the game stood. Throws unless it ends just as it did when it was recorded. */
export function verifyReplay(replay: Replay): GameStatus {
  return playThrough(RULES, replay);
}

/** A replay that can be watched and scrubbed. It is verified first. */
export class Playback extends ArcadePlayback<AsteroidsTypes> {
  constructor(replay: Replay) {
    super(RULES, replay);
  }
}
