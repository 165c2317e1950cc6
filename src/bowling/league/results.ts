import type { Problem } from "../../core/errors.ts";
import type { AwardName } from "./awards/rules.ts";
import type { Pairing, ScheduledWeek } from "./schedule.ts";

/** One line of a team's night. Here and below, `working` gives the arithmetic, a step to a line. */
export interface BowlerResult {
  readonly name: string;
  readonly substitute: boolean;
  readonly substituteFor?: string | undefined;
  readonly average: number;
  readonly handicap: number | null;
  /** Null for a Baker game, and for one in which someone else had the place. */
  readonly games: readonly ({
    readonly pins: number;
    readonly status: "bowled" | "absent" | "vacant";
    /** Only in a part-game, where `pins` include those for the frames missed. */
    readonly framesBowled?: number | undefined;
  } | null)[];
  readonly series: number;
  /** Only where the bowler bowled for points of their own. */
  readonly points?: BowlerPoints | undefined;
  readonly working: readonly string[];
}

/** Points against the bowlers opposite. */
export interface BowlerPoints {
  readonly won: number;
  readonly lost: number;
}

/** One team's night. */
export interface TeamResult {
  readonly team: string;
  readonly bowlers: readonly BowlerResult[];
  readonly games: readonly {
    readonly scratch: number;
    readonly handicap: number;
    readonly total: number;
    readonly forfeited: boolean;
    readonly baker?: true | undefined;
  }[];
  readonly scratch: number;
  /** With handicap. */
  readonly total: number;
  readonly won: number;
  readonly lost: number;
  readonly unearned: number;
  readonly working: readonly string[];
}

/** A `postponed` match waits for a team's scores, and a `held` one for a problem to be mended. Neither has results. */
export interface MatchResult extends Pairing {
  readonly status: "played" | "postponed" | "held";
  readonly results: readonly TeamResult[];
}

/** One week's matches. */
export interface WeekResult extends ScheduledWeek {
  readonly matches: readonly MatchResult[];
}

/** A team's place in the standings. Teams that are level on points and pins share a place, and so do all that end a season or part of one level on points for first. */
export interface TeamStanding {
  readonly place: number;
  readonly team: string;
  readonly won: number;
  readonly lost: number;
  readonly unearned: number;
  /** Won out of won, lost and unearned, to one decimal place; null before any points. */
  readonly percent: number | null;
  readonly scratchPins: number;
  readonly handicapPins: number;
  /** Scratch, and since the opening totals. */
  readonly highGame: number | null;
  readonly highSeries: number | null;
  readonly working: readonly string[];
}

/** A bowler's season so far, and what the next week will use. */
export interface BowlerStanding {
  readonly name: string;
  /** Null for a substitute. */
  readonly team: string | null;
  readonly division?: string | undefined;
  readonly number?: string | undefined;
  readonly games: number;
  readonly pins: number;
  readonly average: number | null;
  /** Whether there are games enough for the association to take the average. */
  readonly official: boolean;
  readonly highGame: number | null;
  readonly highSeries: number | null;
  /** It differs from `average` while an entering average or a drop limit holds. */
  readonly nextAverage: number | null;
  readonly handicap: number | null;
  /** Since the opening totals, and without roll-offs. */
  readonly points?: BowlerPoints | undefined;
  /** The games that the average rests on, since the opening totals. Extra games and roll-offs are among them. */
  readonly nights: readonly { readonly week: number; readonly games: readonly number[] }[];
  readonly working: readonly string[];
}

/** A team or a bowler among the leaders. Those who are level share a place. */
export interface Leader {
  readonly place: number;
  readonly name: string;
  /** Pins; for an average or a gain, cut to three decimals. */
  readonly score: number;
  /** Null for a figure of the whole season, or from the opening totals. */
  readonly week: number | null;
  readonly working: string;
}

/** The leaders for one award, in one division. */
export interface LeaderList {
  readonly award: AwardName;
  readonly division: string | null;
  readonly leaders: readonly Leader[];
  /** Who would be listed, but has too few games or holds another prize, and why. */
  readonly passedOver: readonly { readonly name: string; readonly working: string }[];
}

/** A game or a series that earns an award of its own. */
export interface Honour {
  readonly kind:
    | "perfect-game"
    | "eleven-in-a-row"
    | "900-series"
    | "800-series"
    | "game-over-average"
    | "series-over-average"
    | "triplicate"
    | "all-spare"
    | "dutch-200";
  readonly name: string;
  readonly week: number;
  readonly score: number;
  readonly working: string;
}

/** Teams that must meet to settle who wins the weeks `from` to `to`: one part of the season, or all of it. */
export interface RollOff {
  readonly teams: readonly string[];
  readonly from: number;
  readonly to: number;
}

/** A league as it stands after a week. */
export interface LeagueReport {
  readonly name: string;
  /** The last week counted; 0 before the season. */
  readonly week: number;
  /** For the part of the season that `week` is in. */
  readonly standings: readonly TeamStanding[];
  /** Only in a split season, once a second part has begun: the parts that are over, then the whole season so far. */
  readonly otherStandings: readonly {
    readonly from: number;
    readonly to: number;
    readonly standings: readonly TeamStanding[];
  }[];
  /** Null while the season or a roll-off is open. */
  readonly champion: string | null;
  readonly rollOffDue: RollOff | null;
  /** Who has won each part of the season that is settled. One that is not split has one part. */
  readonly winners: readonly { readonly from: number; readonly to: number; readonly team: string }[];
  readonly leaders: readonly LeaderList[];
  readonly honours: readonly Honour[];
  readonly weeks: readonly WeekResult[];
  readonly bowlers: readonly BowlerStanding[];
  readonly next: ScheduledWeek | null;
  readonly problems: readonly Problem[];
  readonly warnings: readonly Problem[];
}
