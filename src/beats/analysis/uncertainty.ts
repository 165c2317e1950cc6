// How far a verdict can be trusted: draw charts that could be the true one, solve each, and count.
import { ParlourError } from "../../core/errors.ts";

import { Random } from "../../core/random.ts";
import { type Chart, withCells } from "../chart/chart.ts";
import { unknownPairs } from "../chart/games.ts";
import { fraction, negate, toNumber } from "../exact/fraction.ts";
import { LIMITS } from "../limits.ts";
import { at, eachPair, indices, sum } from "../lists.ts";
import { type Beliefs, beliefsAbout } from "../records/beliefs.ts";
import { wilsonInterval } from "../records/chance.ts";
import { checkPrior } from "../records/rate.ts";
import { recordsOf } from "../records/records.ts";
import { quickEquilibrium } from "../solver/quick-equilibrium.ts";
import type { Analysis, AnalysisOptions } from "./analysis.ts";
import { type Draws, type OpenPair, pairsToTest } from "./test-next.ts";
import { uncertainVerdict } from "./verdict.ts";

/** A draw costs about the cube of the number of moves. By default, a large chart gets as many draws as fit in this. */
const WORK = 1e9;
const [FEWEST_DRAWS, USUAL_DRAWS] = [200, 10_000];
/** The most shares, and the most rates, that are kept for the quantiles and for choosing a pair to test. */
const MOST_KEPT = 2e7;
const IN_PLAY = 1e-9;

/** `solve` gives the analysis at face value, of a chart whose unknown pairs have been filled in. */
export function withUncertainty(chart: Chart, options: AnalysisOptions, solve: (filled: Chart) => Analysis): Analysis {
  const records = recordsOf(chart);
  const { prior, draws = Math.round(Math.max(FEWEST_DRAWS, Math.min(USUAL_DRAWS, WORK / chart.moves.length ** 3))) } =
    options;
  checkOptions(chart, prior, draws);
  const beliefs = beliefsAbout(records, prior);
  const unknown = unknownPairs(chart);
  const { games: _, ...filled } = withPredictions(chart, unknown, beliefs);
  const plain = solve(filled);
  const drawn = drawCharts(chart, beliefs, draws, options);
  const moves = plain.moves.map((move, index) => {
    const shares = Float64Array.from(drawn.shares, (mix) => at(mix, index)).sort();
    const quantile = (part: number): number => at(shares, Math.floor(part * shares.length));
    return {
      ...move,
      chanceUsed: at(drawn.chancesUsed, index),
      meanShare: at(drawn.meanShares, index),
      lowShare: quantile(0.05),
      highShare: quantile(0.95),
    };
  });
  const { first, second, winRate, games } = records.pairs;
  const intervals = indices(games.length)
    .filter((pair) => games[pair])
    .map((pair) => ({
      moves: [first, second].map((side) => at(chart.moves, at(side, pair))),
      games: at(games, pair),
      winRate: at(winRate, pair),
      ...wilsonInterval(at(winRate, pair), at(games, pair)),
    }));
  const source = prior === undefined ? "come from the ratings, with their doubt" : "start from the prior alone";
  const message = `${unknown.length.toLocaleString("en")} of ${(unknown.length + games.length).toLocaleString("en")} pairs were never played. They ${source}.`;
  const warnings = [...plain.warnings, ...(unknown.length > 0 ? [{ code: "unknown-pair", message }] : [])];
  const testNext = pairsToTest(chart.moves, drawn, beliefs.weight);
  return { ...plain, verdict: uncertainVerdict(plain.verdict, moves), moves, intervals, testNext, warnings };
}

function checkOptions({ games }: Chart, prior: number | undefined, draws: number): void {
  checkPrior(prior ?? 0);
  if (!Number.isInteger(draws) || draws < 1 || draws > LIMITS.draws) {
    throw new ParlourError("bad-option", "The number of draws is a whole number from 1 to 1,000,000.");
  }
  if (games) return;
  throw new ParlourError(
    "no-sample-sizes",
    'Uncertainty needs the games behind each cell. Give wins and losses, a log, or cells such as "55% (120)".',
  );
}

function withPredictions(chart: Chart, unknown: readonly (readonly [number, number])[], beliefs: Beliefs): Chart {
  const payoffs = chart.payoffs.map((row) => [...row]);
  for (const [a, b] of unknown) {
    const lead = fraction(BigInt(Math.round(1e4 * (beliefs.predicted(a, b) - 0.5))), 10_000n);
    at(payoffs, a)[b] = lead;
    at(payoffs, b)[a] = negate(lead);
  }
  return withCells({ ...chart, payoffs });
}

function drawCharts(
  chart: Chart,
  beliefs: Beliefs,
  draws: number,
  { seed = 0, onProgress }: AnalysisOptions,
): Draws & { chancesUsed: number[] } {
  const random = Random.seeded(seed);
  const leads = chart.payoffs.map((row) => Float64Array.from(row, (payoff) => (payoff ? toNumber(payoff) : 0)));
  // A cell that has a rate but no sample size is taken as exact.
  const pairs = [...eachPair(leads.length)].flatMap(([a, b]): OpenPair[] => {
    const games = chart.games?.[a]?.[b] ?? 0;
    return games > 0 || chart.payoffs[a]?.[b] === null ? [{ a, b, games, winRate: 0.5 + at(at(leads, a), b) }] : [];
  });
  const [uses, totals] = [leads.map(() => 0), leads.map(() => 0)];
  const [shares, rates] = [[] as Float32Array[], [] as Float32Array[]];
  let solved = 0;
  for (let count = 0; count < draws; count++) {
    onProgress?.(count / draws);
    const [{ rateOf }, drawn] = [beliefs.draw(random), new Float32Array(pairs.length)];
    for (const [index, { a, b, winRate, games }] of pairs.entries()) {
      const rate = rateOf(a, b, winRate, games);
      drawn[index] = rate;
      at(leads, a)[b] = rate - 0.5;
      at(leads, b)[a] = 0.5 - rate;
    }
    const mix = quickEquilibrium(leads, 1e-6);
    if (!mix) continue;
    solved++;
    for (const [move, share] of mix.entries()) {
      (uses[move] as number) += Number(share > IN_PLAY);
      (totals[move] as number) += share;
    }
    if (shares.length * (pairs.length + mix.length + 40) > MOST_KEPT) continue;
    shares.push(Float32Array.from(mix));
    rates.push(drawn);
  }
  if (solved === 0)
    throw new ParlourError("solver-failed", "No drawn chart could be solved. This is a bug: please report the chart.");
  return {
    pairs,
    shares,
    rates,
    chancesUsed: uses.map((count) => count / solved),
    meanShares: totals.map((total) => total / sum(totals)),
  };
}
