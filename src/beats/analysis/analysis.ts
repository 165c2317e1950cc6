import type { Problem } from "../../core/errors.ts";
import type { Simulation } from "../chart/chart.ts";

/** What an analysis says of one move. */
export interface MoveAnalysis {
  readonly name: string;
  /** 1 for the best score. Equal scores are ranked by share. */
  readonly rank: number;
  /** How often to play it, from 0 to 1, in the equilibrium that has the most entropy. */
  readonly share: number;
  /** The same as a fraction, if there is only one equilibrium. */
  readonly exactShare?: string;
  /** Its least and most share among all equilibria, or with a tolerance among all mixes that are good enough. */
  readonly minShare: number;
  readonly maxShare: number;
  readonly exactMinShare?: string;
  readonly exactMaxShare?: string;
  /** What it earns against the equilibrium, less the game's value: 0 is even, and -0.02 is a win rate of 48%. */
  readonly score: number;
  /** Whether the score is within the tolerance of even. */
  readonly viable: boolean;
  /** A move that never does worse and somewhere does better, or else several whose mix always does better. */
  readonly dominatedBy: readonly string[];
  /** With `uncertainty`: the chance that best play uses it, given how few games the chart rests on. */
  readonly chanceUsed?: number;
  /** With `uncertainty`: its share averaged over the charts that could be true, and the range that holds 90% of them. */
  readonly meanShare?: number;
  readonly lowShare?: number;
  readonly highShare?: number;
}

/** Whether a game is balanced, and how each move stands. */
export interface Analysis {
  /** The finding, in a sentence or two. */
  readonly verdict: string;
  /** What the row player earns under best play, as a fraction. It is "0" unless the players have roles. */
  readonly value: string;
  readonly unique: boolean;
  /** What scores and the value measure: a chance of winning, or the chart's own payoffs. */
  readonly unit: "win-rate" | "payoff";
  readonly tolerance: number;
  /** In the order of the game or chart. */
  readonly moves: readonly MoveAnalysis[];
  /** The column player's moves, if the players have roles. */
  readonly columnMoves?: readonly MoveAnalysis[];
  /** How much of the game, from 0 to 1, is cycles of counters. The rest is plain strength. Absent with roles. */
  readonly cyclic?: number;
  /** Present if the rules have no single chart. All the figures are then estimates, and none is exact. */
  readonly simulation?: Simulation;
  /** With `uncertainty`: each pair that was played, with Wilson's 95% interval for the first move's win rate. */
  readonly intervals?: readonly PairInterval[];
  /** With `uncertainty`: the pairs of which 100 more games would teach the most, best first. */
  readonly testNext?: readonly PairToTest[];
  readonly warnings: readonly Problem[];
}

/** A pair's win rate, from 0 to 1, and how far it could be out. */
export interface PairInterval {
  readonly moves: readonly string[];
  readonly games: number;
  readonly winRate: number;
  readonly low: number;
  readonly high: number;
}

/** A pair that is worth more games. */
export interface PairToTest {
  readonly moves: readonly string[];
  readonly games: number;
  /** The part of the doubt about the shares, from 0 to 1, that knowing the pair exactly would remove. */
  readonly worth: number;
}

/** Settings for `analyze`. */
export interface AnalysisOptions {
  /** How far below even a viable move may score: in the score's units, or as points of win rate, such as "1%". */
  readonly tolerance?: number | string | undefined;
  /** Take unknown pairs as even. Otherwise one that could change the answer is an error. */
  readonly assumeEven?: boolean | undefined;
  /** Also solve many charts that could be the true one, given the sample sizes. Unplayed pairs then come from the ratings. */
  readonly uncertainty?: boolean | undefined;
  /** Added to each pair's wins and to its losses, in place of what the ratings predict. */
  readonly prior?: number | undefined;
  /** How many such charts to solve. The default is 10,000, or fewer for a large chart. */
  readonly draws?: number | undefined;
  /** For those charts, and for a game that must be simulated. */
  readonly seed?: number | undefined;
  /** Told now and then how much of a long search is done, from 0 to 1. */
  readonly onProgress?: ((done: number) => void) | undefined;
}
