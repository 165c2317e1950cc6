/** What a league keeps leaders for, in the order that its sheet lists them. */
export const AWARDS = [
  "team-scratch-series",
  "team-scratch-game",
  "team-handicap-series",
  "team-handicap-game",
  "scratch-series",
  "scratch-game",
  "handicap-series",
  "handicap-game",
  "high-average",
  "most-improved",
] as const;

/** One of `AWARDS`. */
export type AwardName = (typeof AWARDS)[number];

/** Who can lead, and what is an honour score. */
export interface AwardRules {
  /** How many places each list shows. The default is 3. */
  readonly places?: number | undefined;
  /** The games that a bowler needs by the end, as a count or as a share of the season's. The default is two-thirds. */
  readonly minGames?: number | undefined;
  readonly minPercent?: number | undefined;
  /** Whether substitutes can lead. They can unless this is false. */
  readonly substitutes?: boolean | undefined;
  /** Awards of which a bowler or a team wins only one, in order of precedence. */
  readonly onePrize?: readonly AwardName[] | undefined;
  /** Pins over average that make a game, or a series, an honour score. The defaults are 75 and 140. */
  readonly gameOver?: number | undefined;
  readonly seriesOver?: number | undefined;
}

/** What `one-prize: yes` means: every high game and series, with scratch first. */
export const HIGH_SCORES: readonly AwardName[] = AWARDS.slice(0, 8);
