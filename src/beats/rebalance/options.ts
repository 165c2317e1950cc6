import type { Problem } from "../../core/errors.ts";
import type { Analysis } from "../analysis/analysis.ts";
import type { Chart } from "../chart/chart.ts";

/** What `rebalance` aims for, and what it may do. With neither `move` nor `target`, every move is made viable. */
export interface RebalanceOptions {
  /** Make just this move viable. */
  readonly move?: string | undefined;
  /** Make this mix an equilibrium: a weight for each move that is in it, or equal weights for all. */
  readonly target?: Readonly<Record<string, number | string>> | "uniform" | undefined;
  /** Pairs that must not change. A list of one move locks all of its pairs. */
  readonly locks?: readonly (readonly string[])[] | undefined;
  /** Change cells only by multiples of this, on the chart's own scale. */
  readonly step?: number | string | undefined;
  /** As for `analyze`. */
  readonly tolerance?: number | string | undefined;
  /** Make whole moves stronger or weaker, by one amount each in log-odds, instead of changing single pairs. */
  readonly handicaps?: boolean | undefined;
  /** Called often during the search, whose length is not known beforehand. */
  readonly onProgress?: (() => void) | undefined;
}

/** One pair's cell, from the side of the move that gains, on the chart's own scale. */
export interface Change {
  readonly move: string;
  readonly against: string;
  readonly before: number;
  readonly after: number;
}

/** A changed chart, with the analysis that proves it. */
export interface Rebalance {
  readonly chart: Chart;
  readonly changes: readonly Change[];
  /** The sum of the changes, each pair counted once. */
  readonly total: number;
  /** Whether it is proved that no smaller total would do. Otherwise it is the smallest that was found. */
  readonly smallest: boolean;
  /** It is proved that no total below this would do. It equals `total` when that is the smallest. */
  readonly atLeast: number;
  /** With `handicaps`, what each move gains in log-odds. */
  readonly handicaps?: readonly { readonly name: string; readonly handicap: number }[];
  readonly before: Analysis;
  readonly after: Analysis;
  readonly warnings: readonly Problem[];
}
