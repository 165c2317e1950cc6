import { type Chart, totalOf } from "../chart/chart.ts";
import { chartOfGame } from "../chart/games.ts";
import { add, formatFraction, negate, toNumber, ZERO } from "../exact/fraction.ts";
import { dot, sum, transpose } from "../lists.ts";
import { Game } from "../relation/game.ts";
import { loadSolver, type Solver } from "../solver/highs.ts";
import type { Analysis, AnalysisOptions } from "./analysis.ts";
import { doubtsAbout } from "./doubts.ts";
import { type Equilibrium, findEquilibrium } from "./equilibrium.ts";
import type { Payoffs } from "./minimax.ts";
import { type Range, rangesUnder } from "./ranges.ts";
import { standingsOf } from "./standings.ts";
import { toleranceFor } from "./tolerance.ts";
import { withUncertainty } from "./uncertainty.ts";
import { verdictOf } from "./verdict.ts";

/** Solves a game or a chart. The value, the ranges and a unique equilibrium are proved in integer arithmetic. */
export async function analyze(subject: Game | Chart, options: AnalysisOptions = {}): Promise<Analysis> {
  const chart = subject instanceof Game ? chartOfGame(subject, options) : subject;
  const solver = await loadSolver();
  if (options.uncertainty)
    return withUncertainty(chart, options, (filled) =>
      analyzeChart(solver, filled, { ...options, onProgress: undefined }),
    );
  const analysis = analyzeChart(solver, chart, options);
  if (!chart.simulation) return analysis;
  const moves = analysis.moves.map(({ exactShare, exactMinShare, exactMaxShare, ...estimates }) => estimates);
  return { ...analysis, moves, simulation: chart.simulation };
}

/** @internal */
export function analyzeChart(solver: Solver, chart: Chart, options: AnalysisOptions): Analysis {
  const tolerance = toleranceFor(chart, options.tolerance);
  const payoffs = chart.payoffs.map((row) => row.map((payoff) => payoff ?? ZERO));
  const solve = (matrix: Payoffs): [Equilibrium, readonly Range[]] => {
    const found = findEquilibrium(solver, matrix, !chart.columnMoves, options.onProgress);
    const ceiling = add(found.value, tolerance);
    return [found, tolerance.top === 0n ? found.ranges : rangesUnder(solver, matrix, ceiling, options.onProgress)];
  };

  const [columns, columnRanges] = solve(payoffs);
  const mirrored = chart.columnMoves ? transpose(payoffs).map((row) => row.map(negate)) : [];
  const [rows, rowRanges] = chart.columnMoves ? solve(mirrored) : [columns, columnRanges];
  const rowSide = { names: chart.moves, payoffs: chart.payoffs, own: rows, opposing: columns, ranges: rowRanges };
  const columnSide = { payoffs: mirrored, own: columns, opposing: rows, ranges: columnRanges };
  const moves = standingsOf(solver, rowSide, tolerance);
  const columnMoves = chart.columnMoves && standingsOf(solver, { ...columnSide, names: chart.columnMoves }, tolerance);
  return {
    verdict: verdictOf(moves, columnMoves, chart),
    value: formatFraction(columns.value),
    unique: rows.unique && columns.unique,
    unit: totalOf(chart.scale) ? "win-rate" : "payoff",
    tolerance: toNumber(tolerance),
    moves,
    ...(columnMoves ? { columnMoves } : { cyclic: cyclicPart(payoffs) }),
    warnings: doubtsAbout(chart, moves, columnMoves ?? moves, options.assumeEven ?? false),
  };
}

/** The payoffs split into differences of row means, which is strength, and a rest; their sums of squares add up. */
function cyclicPart(payoffs: Payoffs): number {
  const rows = payoffs.map((row) => row.map(toNumber));
  const totals = rows.map(sum);
  const whole = sum(rows.map((row) => dot(row, row)));
  const strength = (2 * dot(totals, totals)) / rows.length;
  return whole === 0 ? 0 : Math.max(0, Number((1 - strength / whole).toFixed(12)));
}
