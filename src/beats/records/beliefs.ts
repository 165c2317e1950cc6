// What each pair's true win rate might be, given the games that were played. A pair's own games are added to a prior that
// is centred on what the ratings predict, so a pair that never met still has an estimate, and an honest doubt.
import type { Random } from "../../core/random.ts";
import { at, indices } from "../lists.ts";
import { solveTransposed } from "../solver/triangle.ts";
import { type Contests, chanceOf, fitStrengths, precisionFactor } from "./bradley-terry.ts";
import { drawBeta, drawNormal } from "./chance.ts";
import { strayingOf } from "./cycles.ts";
import type { Records } from "./records.ts";

export interface Beliefs {
  /** How many games the prior is worth. */
  readonly weight: number;
  /** The prior's mean for one move against another. */
  predicted(move: number, opponent: number): number;
  draw(random: Random): Truth;
}

/** One way that the truth might be. */
export interface Truth {
  /** A pair's prior is centred on its first move's part of the sum of their odds. */
  readonly odds: Float64Array;
  /** Draws a pair's win rate. Call it once for each pair. */
  rateOf(move: number, opponent: number, winRate: number, games: number): number;
}

/** Each move starts as if it had split this many games with an average one. That links the groups, and tempers a lucky start. */
const GAMES_AGAINST_AVERAGE = 4;
/** A prior worth 24 games has a spread of 10 points, which is usual among decks. It is used where no pair met twice. */
const [LEAST_WEIGHT, USUAL_WEIGHT, MOST_WEIGHT] = [2, 24, 100];

/** With a `prior`, every pair starts with that many wins and losses, and the ratings play no part. */
export function beliefsAbout(records: Records, prior: number | undefined): Beliefs {
  if (prior !== undefined) {
    return {
      weight: 2 * prior,
      predicted: () => 0.5,
      draw: (random) => truthOf(random, new Float64Array(records.moves.length).fill(1), 2 * prior),
    };
  }
  const contests = withAverageMove(records);
  const fit = fitStrengths(contests);
  const { factor } = precisionFactor(contests, fit);
  const weight = weightOfPrior(records, fit.strengths);
  return {
    weight,
    predicted: (move, opponent) => chanceOf(at(fit.strengths, move) - at(fit.strengths, opponent)),
    draw(random) {
      const errors = fit.strengths.map(() => drawNormal(random));
      solveTransposed(factor, errors);
      return truthOf(
        random,
        fit.strengths.map((strength, move) => Math.exp(strength + at(errors, move))),
        weight,
      );
    },
  };
}

function truthOf(random: Random, odds: Float64Array, weight: number): Truth {
  return {
    odds,
    rateOf(move, opponent, winRate, games): number {
      const centre = (odds[move] as number) / ((odds[move] as number) + (odds[opponent] as number));
      return drawBeta(random, winRate * games + centre * weight, (1 - winRate) * games + (1 - centre) * weight);
    },
  };
}

function withAverageMove({ moves, pairs }: Records): Contests {
  const everyMove = indices(moves.length);
  const games = Float64Array.from([
    ...pairs.games.map((count) => count || MOST_WEIGHT),
    ...everyMove.map(() => GAMES_AGAINST_AVERAGE),
  ]);
  return {
    size: moves.length + 1,
    first: Int32Array.from([...pairs.first, ...everyMove]),
    second: Int32Array.from([...pairs.second, ...everyMove.map(() => moves.length)]),
    wins: games.map((count, pair) => count * (pairs.winRate[pair] ?? 0.5)),
    games,
  };
}

/** The further that pairs stray from the ratings, the less the ratings are worth as a prior. */
function weightOfPrior(records: Records, strengths: Float64Array): number {
  const { statistic, mean, repeats } = strayingOf(records, strengths, 1);
  if (!(mean > 0.5)) return USUAL_WEIGHT;
  // The usual weight counts as some evidence of its own, so that a small log cannot claim to have no counters.
  const evidence = 10 * USUAL_WEIGHT;
  const likeness = (statistic - mean + evidence / (USUAL_WEIGHT + 1)) / (repeats + evidence);
  return Math.max(LEAST_WEIGHT, Math.min(MOST_WEIGHT, likeness > 0 ? 1 / likeness - 1 : MOST_WEIGHT));
}
