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
  readonly warnings: readonly Problem[];
}

/** Settings for `analyze`. */
export interface AnalysisOptions {
  /** How far below even a viable move may score: in the score's units, or as points of win rate, such as "1%". */
  readonly tolerance?: number | string | undefined;
  /** Take unknown pairs as even. Otherwise one that could change the answer is an error. */
  readonly assumeEven?: boolean | undefined;
  /** For a game that must be simulated. */
  readonly seed?: number | undefined;
  /** Told now and then how much of a long search is done, from 0 to 1. */
  readonly onProgress?: ((done: number) => void) | undefined;
}
