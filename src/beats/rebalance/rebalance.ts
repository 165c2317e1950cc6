import { ParlourError, type Problem } from "../../core/errors.ts";
import type { Analysis } from "../analysis/analysis.ts";
import { analyzeChart } from "../analysis/analyze.ts";
import { type Chart, totalOf, withCells } from "../chart/chart.ts";
import { chartOfGame } from "../chart/games.ts";
import { fraction, multiply, ONE, ratio, toNumber } from "../exact/fraction.ts";
import { at, sum } from "../lists.ts";
import { Game } from "../relation/game.ts";
import { loadSolver } from "../solver/highs.ts";
import { applyEdit, exactly } from "./edits.ts";
import { balanceAll, boostOne, checkRates, withFineStep } from "./handicaps.ts";
import { lowerBound } from "./lower-bound.ts";
import type { Change, Rebalance, RebalanceOptions } from "./options.ts";
import { reachTarget, type Solution } from "./target.ts";
import { type Task, taskOf } from "./task.ts";
import { makeViable } from "./viable.ts";

type Found = Solution & { readonly handicaps?: readonly number[] };

const WIDENED: Problem = {
  code: "wider-margins",
  message:
    "No change was found within the chart's widest margin, so this one makes some matchups more one-sided than any was.",
};

/** Finds a smallest change to a chart that makes a move, or every move, viable, or that reaches a target mix. */
export async function rebalance(subject: Game | Chart, options: RebalanceOptions = {}): Promise<Rebalance> {
  const original = subject instanceof Game ? chartOfGame(subject) : subject;
  if (original.simulation)
    throw new ParlourError("cannot-rebalance", "These rules rest on history, so there is no chart to change.");
  const solver = await loadSolver();
  // Handicaps move all of a move's pairs together, so they cannot stop at the chart's widest margin.
  const given = taskOf(solver, original, options, options.handicaps === true);
  let task = options.handicaps && options.step === undefined ? withFineStep(given) : given;
  const before = analyzeChart(solver, original, { tolerance: options.tolerance });
  let found = solve(task, original, before, options);
  const mustWiden = !found && !options.handicaps && totalOf(original.scale) !== undefined;
  if (mustWiden) {
    task = taskOf(solver, original, options, true);
    found = solve(task, original, before, options);
  }
  if (!found) throw noWay(options);

  const chart = withCells({ ...original, payoffs: applyEdit(task, found.steps), warnings: [] });
  const after = analyzeChart(solver, chart, { tolerance: options.tolerance });
  if (!task.target && !allViable(task, after)) throw noWay(options);
  const changes = changesOf(task, found, original, chart);
  const handicaps = found.handicaps?.map((handicap, move) => ({ name: at(chart.moves, move), handicap }));
  const total = Number(sum(changes.map((change) => change.after - change.before)).toPrecision(12));
  const atLeast = found.smallest
    ? total
    : Math.min(total, leastTotal(task, original, found, options.step !== undefined));
  return {
    chart,
    changes,
    total,
    smallest: atLeast === total,
    atLeast,
    ...(handicaps && { handicaps }),
    before,
    after,
    warnings: [...before.warnings, ...(mustWiden ? [WIDENED] : []), ...targetWarnings(task, after)],
  };
}

/** The lower bound on the chart's own scale, rounded so that it still holds. */
function leastTotal(task: Task, { scale }: Chart, { fewestSteps = 0 }: Found, wholeSteps: boolean): number {
  const bound = Math.max(0, lowerBound(task) * (1 - 1e-6) - 1e-6);
  const steps = wholeSteps ? Math.max(fewestSteps, Math.ceil(bound)) : Math.floor(bound);
  return Number((steps * toNumber(multiply(task.step, totalOf(scale) ?? ONE))).toPrecision(12));
}

function allViable({ wanted }: Task, { moves }: Analysis): boolean {
  return wanted.every((move) => at(moves, move).viable);
}

function solve(task: Task, chart: Chart, before: Analysis, options: RebalanceOptions): Found | undefined {
  const wholeSteps = options.step !== undefined;
  if (!task.target && allViable(task, before) && !(options.handicaps && options.move === undefined)) {
    return { steps: exactly(task.pairs.map(() => 0)), smallest: true };
  }
  if (!options.handicaps) {
    const shares = before.moves.map(({ share }) => share);
    return task.target ? reachTarget(task, task.target, wholeSteps) : makeViable(task, shares, wholeSteps);
  }
  if (!totalOf(chart.scale)) throw new ParlourError("cannot-rebalance", "Handicaps need a chart of win rates.");
  checkRates(task, chart.moves);
  const even = chart.moves.map(() => fraction(1n, BigInt(chart.moves.length)));
  const found =
    options.move === undefined ? balanceAll(task, task.target ?? even, wholeSteps) : boostOne(task, at(task.wanted, 0));
  return found && { ...found, smallest: false };
}

function changesOf({ pairs }: Task, { steps }: Found, original: Chart, chart: Chart): Change[] {
  return pairs.flatMap(({ a, b }, index) => {
    const { top } = at(steps, index);
    if (top === 0n) return [];
    const [gainer, loser] = top > 0n ? [a, b] : [b, a];
    const [before = 0, after = 0] = [original, chart].map(({ cells }) => at(at(cells, gainer), loser) ?? 0);
    return [{ move: at(chart.moves, gainer), against: at(chart.moves, loser), before, after }];
  });
}

function targetWarnings({ target }: Task, { unique, moves }: Analysis): Problem[] {
  const differs = target?.some(({ top, bottom }, move) => Math.abs(at(moves, move).share - ratio(top, bottom)) > 1e-6);
  if (!differs) return [];
  const message = unique
    ? "The target is within the tolerance of best play, but the exact equilibrium differs from it."
    : "The target is now an equilibrium, but not the only one. The shares shown are those of the most even.";
  return [{ code: "other-equilibria", message }];
}

function noWay({ locks, step, handicaps }: RebalanceOptions): ParlourError {
  const fixes = [
    locks?.length && "unlock some pairs",
    step !== undefined && "use a finer step",
    handicaps && "do without handicaps",
    "allow a tolerance",
  ];
  return new ParlourError(
    "no-rebalance",
    `No change was found that does this. Try to ${fixes.filter(Boolean).join(", or ")}.`,
  );
}
