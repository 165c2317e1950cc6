// What a file, a lane and a league all know of a game.
import type { RulesName } from "./scoring/rules.ts";

/** Who, when and where in a file. */
export interface RecordDetails {
  /** Tells this game from every other, so that importing an export again updates it. Exports carry it. */
  readonly id?: string | undefined;
  readonly bowler?: string | undefined;
  readonly team?: string | undefined;
  readonly event?: string | undefined;
  readonly league?: string | undefined;
  /** The bowling ball, as its owner names it. */
  readonly ball?: string | undefined;
  readonly oilPattern?: string | undefined;
  readonly centre?: string | undefined;
  /** Practice is in no composite average. */
  readonly practice?: true | undefined;
  /** YYYY-MM-DD. */
  readonly date?: string | undefined;
  /** The week of a league's schedule. */
  readonly week?: number | undefined;
  /** Which game of the night, from 1. */
  readonly game?: number | undefined;
  /** The bowler whose place a substitute took. */
  readonly substituteFor?: string | undefined;
  readonly file?: string | undefined;
  readonly line?: number | undefined;
}

/** One game in a score file. It is kept small: `scoreGame(record.marks, record)` gives its frames. */
export interface GameRecord extends RecordDetails {
  readonly rules: RulesName;
  /** What the balls score, wherever there are balls. */
  readonly total: number;
  readonly finished: boolean;
  /** As `formatGame` writes them. Missing from a game that is known only by its total. */
  readonly marks?: string | undefined;
  /** Only in a Baker game: who bowled each frame, as far as that is known. */
  readonly frameBowlers?: readonly string[] | undefined;
  /** An extra game counts for its bowler, and not for the team. */
  readonly extra?: true | undefined;
  /** Only in a part-game, which is never finished: how many frames `total` is for. */
  readonly framesBowled?: number | undefined;
}

/** A game that a file lists without a score. `unreadable` has a problem of its own. */
export interface Absence extends RecordDetails {
  readonly reason: "absent" | "vacant" | "unreadable";
}

/** The games to work on, from one file or many. */
export interface Scores {
  readonly games: readonly GameRecord[];
  readonly absences?: readonly Absence[] | undefined;
}
