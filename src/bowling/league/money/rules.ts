import type { AwardName } from "../awards/rules.ts";

/** The parts of each bowler's weekly fee. As in a file, 5.5 is five and fifty cents. */
export interface Dues {
  readonly lineage?: number | undefined;
  readonly secretary?: number | undefined;
  readonly prizeFund?: number | undefined;
  /** The file of payments, relative to the bylaws. */
  readonly payments?: string | undefined;
}

/** The prize list. Fixed prizes come out of the fund first, and `shares` or point money divide the rest. */
export interface PrizeRules {
  /** Money in the fund beside what the dues put in, such as a sponsor's. */
  readonly added?: number | undefined;
  /** For each place in an award, in each division. */
  readonly awards?: Readonly<Partial<Record<AwardName, readonly number[] | undefined>>> | undefined;
  readonly champion?: number | undefined;
  readonly eachTeam?: number | undefined;
  /** For each place in the standings. A split season pays them in each part. */
  readonly places?: readonly number[] | undefined;
  /** Percentages of the rest, by place. */
  readonly shares?: readonly number[] | undefined;
  /** Whether what is left is paid for points won. The default is yes, unless there are `places` or `shares`. */
  readonly pointMoney?: boolean | undefined;
}
