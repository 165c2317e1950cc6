// Every amount here is in whole cents, and `working` gives the arithmetic.
import type { Problem } from "../../../core/errors.ts";
import type { AwardName } from "../awards/rules.ts";

/** What one bowler has been charged and has paid. */
export interface Account {
  readonly name: string;
  /** Null for a substitute. */
  readonly team: string | null;
  /** The weeks charged so far. */
  readonly weeks: number;
  readonly due: number;
  readonly paid: number;
  readonly owes: number;
  /** Paid beyond what is due so far. */
  readonly credit: number;
  readonly working: readonly string[];
}

/** One line of the prize list. */
export interface Prize {
  readonly kind: "award" | "champion" | "each-team" | "place" | "points";
  readonly name: string;
  readonly isTeam: boolean;
  readonly cents: number;
  readonly award?: AwardName | undefined;
  readonly division?: string | null | undefined;
  readonly place?: number | undefined;
  /** In a split season, the part that it is for. */
  readonly part?: { readonly from: number; readonly to: number } | undefined;
  readonly working: string;
}

/** All of a team's prizes, and each bowler's share by the weeks charged. */
export interface Payout {
  readonly team: string;
  readonly cents: number;
  readonly shares: readonly { readonly name: string; readonly cents: number; readonly working: string }[];
  /** The cents that do not divide among the bowlers. */
  readonly remainder: number;
}

/** A league's dues and prizes. `fund` is exactly the prizes and the `remainder`. */
export interface LeagueMoney {
  readonly week: number;
  /** A bowler's weekly fee. */
  readonly fee: number;
  readonly accounts: readonly Account[];
  /** What the whole season's dues come to, and how they divide. */
  readonly dues: {
    readonly total: number;
    readonly lineage: number;
    readonly secretary: number;
    readonly prizeFund: number;
  };
  /** The season's prize fund, once everyone has paid. */
  readonly fund: number;
  /** False until there is a champion. Until then the prizes are as things stand. */
  readonly isFinal: boolean;
  readonly prizes: readonly Prize[];
  readonly payouts: readonly Payout[];
  /** What rounding down, or a prize that nobody has won, leaves in the fund. Negative if the list costs more than there is. */
  readonly remainder: number;
  readonly working: readonly string[];
  readonly problems: readonly Problem[];
}
