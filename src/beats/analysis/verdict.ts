import type { Chart } from "../chart/chart.ts";
import { toNumber, ZERO } from "../exact/fraction.ts";
import { at, listNames, sum } from "../lists.ts";
import type { MoveAnalysis } from "./analysis.ts";
import { FEW_GAMES } from "./doubts.ts";

/** Shares that differ by less than this are the same to a designer. */
const SAME_SHARE = 0.005;

/** A chance within this of 0 or of 1 is sure enough for a headline. */
const SURE = 0.05;

export function verdictOf(
  moves: readonly MoveAnalysis[],
  columnMoves: readonly MoveAnalysis[] | undefined,
  chart: Chart,
): string {
  if (!columnMoves) return withDoubt(verdictFor(moves, chart), moves, chart);
  const weak = [moves, columnMoves].map((side) => side.filter(({ viable }) => !viable).length);
  if (!weak.some(Boolean)) return "Balanced: every move is viable, for both players.";
  const count = ({ length }: readonly MoveAnalysis[], player: number): string =>
    `${length - (weak[player] ?? 0)} of ${length}`;
  return `Unbalanced: ${count(moves, 0)} moves are viable for the row player, and ${count(columnMoves, 1)} for the column player.`;
}

/** The verdict when each move has its chance of being used. It keeps the plain one only if every chance is sure. */
export function uncertainVerdict(plain: string, moves: readonly MoveAnalysis[]): string {
  const ranked = moves.toSorted((a, b) => (b.chanceUsed ?? 0) - (a.chanceUsed ?? 0));
  const between = (low: number, high: number): MoveAnalysis[] =>
    ranked.filter(({ chanceUsed = 0 }) => chanceUsed >= low && chanceUsed < high);
  const [used, open, unused] = [between(1 - SURE, 2), between(SURE, 1 - SURE), between(0, SURE)];
  if (open.length === 0) return plain;
  return [
    `Too few games to tell whether best play uses ${namesOf(open)}.`,
    used.length > 0 && `It almost surely uses ${namesOf(used)}.`,
    unused.length > 0 &&
      `The chance is under ${100 * SURE}% for ${unused.length > 1 ? "each of " : ""}${namesOf(unused)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** A verdict that a few more games could overturn says so first. */
function withDoubt(verdict: string, moves: readonly MoveAnalysis[], { games, payoffs }: Chart): string {
  if (!games) return verdict;
  const weak = moves.filter(({ viable }) => !viable);
  const doubtful = weak.filter((move) => {
    const row = moves.indexOf(move);
    // Two wins and two losses are added, so that a clean sweep of few games is not taken for certain.
    const terms = moves.map(({ share }, column) => {
      const [count, lead] = [at(at(games, row), column), toNumber(payoffs[row]?.[column] ?? ZERO)];
      const shrunk = count === 0 ? lead : (lead * count) / (count + 4);
      return { lead: share * shrunk, variance: count === 0 ? 0 : (share ** 2 * (0.25 - shrunk ** 2)) / (count + 4) };
    });
    return sum(terms.map(({ lead }) => lead)) > -2 * Math.sqrt(sum(terms.map(({ variance }) => variance)));
  });
  const hasFewGames = games.some((row) => row.some((count) => count > 0 && count < FEW_GAMES));
  if (weak.length === 0 ? !hasFewGames : doubtful.length === 0) return verdict;
  if (doubtful.length < weak.length) return `${verdict} The games are too few to be sure of ${namesOf(doubtful)}.`;
  return `Too few games to tell. At face value, ${verdict.replace(/^\w+: /, "")}`;
}

function verdictFor(moves: readonly MoveAnalysis[], chart: Chart): string {
  const ranked = moves.toSorted((a, b) => a.rank - b.rank);
  const viable = ranked.filter((move) => move.viable);
  const weak = ranked.filter((move) => !move.viable);
  if (ranked.length === 1) return "There is only one move, so there is nothing to balance.";
  if (weak.length === 0) return lopsidedVerdict(moves, chart) ?? balancedVerdict(ranked);
  if (viable.length === 1) return `Broken: ${namesOf(viable)} is the only move worth playing.`;
  if (weak.length <= viable.length) {
    const verb = weak.length === 1 ? "is" : "are";
    return `Unbalanced: ${viable.length} of ${ranked.length} moves are viable, but ${namesOf(weak)} ${verb} not worth playing.`;
  }
  return `Unbalanced: only ${viable.length} of ${ranked.length} moves are viable: ${namesOf(viable)}.`;
}

/** Every move can break even against best play while one of them is never the wrong choice. */
function lopsidedVerdict(moves: readonly MoveAnalysis[], { payoffs }: Chart): string | undefined {
  const neverLoses = (row: Chart["payoffs"][number]): boolean =>
    row.every((payoff) => payoff && payoff.top >= 0n) && row.some((payoff) => payoff && payoff.top > 0n);
  const unbeaten = moves.filter((_, move) => neverLoses(at(payoffs, move)));
  const unused = moves.filter(({ maxShare }) => maxShare === 0);
  // Under a tolerance, moves that fall short were accepted on purpose.
  if (unbeaten.length === 0 || moves.some(({ score }) => score < 0)) return undefined;
  const never = `${namesOf(unbeaten)} never ${unbeaten.length === 1 ? "loses" : "lose"}`;
  return `Unbalanced: ${never}${unused.length > 0 ? `, and no best play uses ${namesOf(unused)}` : ""}.`;
}

function balancedVerdict(moves: readonly MoveAnalysis[]): string {
  const opening = `Balanced: all ${moves.length} moves are viable`;
  const shares = moves.map(({ share }) => share);
  const unplayed = moves.filter(({ share }) => share === 0);
  if (unplayed.length > 0) return `${opening}, though best play leaves out ${namesOf(unplayed)}.`;
  const [least, most] = [Math.min(...shares), Math.max(...shares)];
  if (most - least < SAME_SHARE * most) return `${opening}, and best play uses them equally.`;
  return `${opening}, and best play leans on ${namesOf(moves.filter(({ share }) => most - share < SAME_SHARE * most))}.`;
}

function namesOf(moves: readonly MoveAnalysis[]): string {
  return listNames(moves.map(({ name }) => name));
}
