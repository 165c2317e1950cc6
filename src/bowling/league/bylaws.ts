import { foldName } from "../../core/text.ts";
import type { RulesName } from "../scoring/rules.ts";
import type { AwardRules } from "./awards/rules.ts";
import type { Dues, PrizeRules } from "./money/rules.ts";

/** A bowler on a roster, or on the list of substitutes. */
export interface Member {
  readonly name: string;
  /** The entering average. A newcomer has none. */
  readonly average?: number | undefined;
  /** The group in which the bowler competes for awards, such as Women. */
  readonly division?: string | undefined;
  /** The association's member number. */
  readonly number?: string | undefined;
  /** Other spellings that score files use. */
  readonly aliases?: readonly string[] | undefined;
  /** The first and last weeks on this roster. */
  readonly from?: number | undefined;
  readonly until?: number | undefined;
  /** Changes of team, in order. From its week on, the bowler is on that team, or with none named is a substitute. */
  readonly moves?: readonly { readonly week: number; readonly team?: string | undefined }[] | undefined;
  /** What was bowled up to `openingWeek`. */
  readonly opening?:
    | {
        readonly games: number;
        readonly pins: number;
        readonly highGame?: number | undefined;
        readonly highSeries?: number | undefined;
      }
    | undefined;
}

/** A team and its roster. */
export interface Team {
  readonly name: string;
  readonly bowlers: readonly Member[];
  /** The group in which the team competes for awards. */
  readonly division?: string | undefined;
  /** The first and last weeks in the league. */
  readonly from?: number | undefined;
  readonly until?: number | undefined;
  /** Points and scratch pins up to `openingWeek`. */
  readonly opening?:
    | {
        readonly won: number;
        readonly lost: number;
        readonly unearned?: number | undefined;
        readonly pins?: number | undefined;
        readonly handicapPins?: number | undefined;
      }
    | undefined;
}

/** The order in which a team's bowlers stood in one week. "Vacancy" holds an empty place. */
export interface Lineup {
  readonly week: number;
  readonly team: string;
  readonly bowlers: readonly string[];
}

/** A league's rules and rosters, with every default filled in. */
export interface Bylaws {
  readonly name: string;
  readonly rules: RulesName;
  /** Games a night. */
  readonly games: number;
  /** Bowlers a team. */
  readonly lineup: number;
  /** The fewest who must bowl a game, or the team forfeits it. */
  readonly legalLineup: number;
  /** Set where bylaws of version 1 give no legal lineup, and so have that version's default of 1. */
  readonly legalLineupIsAssumed?: true | undefined;
  readonly weeks: number;
  /** The date of week 1, and the later dates with no bowling. */
  readonly start?: string | undefined;
  readonly skip: readonly string[];
  readonly firstLane: number;
  /** A scratch league has none. */
  readonly handicap?:
    | {
        readonly percent: number;
        readonly basis: number;
        /** From each bowler's average, from the team's, or from the difference between two teams'. */
        readonly by: "bowler" | "team" | "difference";
        readonly max?: number | undefined;
        readonly negative: boolean;
      }
    | undefined;
  readonly averages: {
    /** An entering average holds until this many games have been bowled. */
    readonly enteringGames: number;
    /** A newcomer's entering average. Without it, the first night sets the average and is bowled on it. */
    readonly newcomer?: number | undefined;
    /** How far below the entering average the one used for handicap may sink. */
    readonly dropLimit?: number | undefined;
    /** The games that make a final average official. The default is 21. */
    readonly officialGames?: number | undefined;
  };
  readonly baker?:
    | {
        /** The games of each night that teams bowl together, a frame to each bowler in turn. */
        readonly games?: readonly number[] | undefined;
        /** The team's usual handicap divided among its lineup (the default), all of it, or none. */
        readonly handicap?: "mean" | "sum" | "none" | undefined;
      }
    | undefined;
  readonly awards?: AwardRules | undefined;
  readonly dues?: Dues | undefined;
  readonly prizes?: PrizeRules | undefined;
  /** An absent bowler's score: one of a fixed score, or the average less some pins or a percentage. */
  readonly absent: {
    readonly score?: number | undefined;
    readonly less?: number | undefined;
    readonly lessPercent?: number | undefined;
  };
  readonly vacancy: number;
  readonly points: {
    readonly game: number;
    readonly series: number;
    /** For each pair of bowlers in the same place in the lineups. */
    readonly bowlerGame: number;
    readonly bowlerSeries: number;
    /** Whether an absent or vacancy score can win a bowler's points. It can unless this is false. */
    readonly absenteesWin?: boolean | undefined;
    /** Petersen scoring: one more point for each block of this many pins in a team's series. */
    readonly pinsPerPoint?: number | undefined;
  };
  /** With no opponent, points are earned against the team's own averages, won, or not at stake. Against a forfeit they are earned, unless this is `win`. */
  readonly bye: "earn" | "win" | "none";
  /** How far below average, per bowler, still earns a point. */
  readonly earnWithin: number;
  readonly tieBreak: "scratch-pins" | "handicap-pins";
  /** Weeks in which first plays second, third plays fourth, and so on. */
  readonly positionRounds: readonly number[];
  /** Weeks that settle a tie for first, or in which the winners of a split season's parts meet. They count in no table. */
  readonly rollOffs?: readonly number[] | undefined;
  /** Weeks after which points start again. */
  readonly splitAfter: readonly number[];
  /** The last week that the opening totals cover; 0 for none. */
  readonly openingWeek: number;
  readonly teams: readonly Team[];
  readonly substitutes: readonly Member[];
  /** Weeks whose pairings are given, in lane order. A team that is left out has a bye. */
  readonly schedule: readonly { readonly week: number; readonly matches: readonly (readonly string[])[] }[];
  /** Where a week has none, bowlers stand in the order of their rows. */
  readonly lineups?: readonly Lineup[] | undefined;
  /** Score files and folders, relative to the bylaws. */
  readonly scores: readonly string[];
}

export function membersOf({ teams, substitutes }: Bylaws): Member[] {
  return [...teams.flatMap(({ bowlers }) => bowlers), ...substitutes];
}

export const VACANCY = "Vacancy";

export function isActiveIn(week: number, { from = 1, until = week }: Member | Team): boolean {
  return from <= week && week <= until;
}

/** A team called BYE, with no bowlers, only holds a place on the schedule. */
export function isBye({ name, bowlers }: Team): boolean {
  return bowlers.length === 0 && foldName(name) === "bye";
}

export function isRollOff(week: number, { rollOffs }: Bylaws): boolean {
  return rollOffs?.includes(week) ?? false;
}

/** At least half of the team: 3 of 5, 2 of 3 or 4, 1 of 2. */
export function usualLegalLineup(lineup: number): number {
  return Math.ceil(lineup / 2);
}

/** The games of a night that each bowler bowls alone. */
export function ownGames({ games, baker }: Pick<Bylaws, "games" | "baker">): number {
  return games - new Set(baker?.games).size;
}

export function isOfficial(games: number, { averages }: Bylaws): boolean {
  return games >= (averages.officialGames ?? 21);
}
