// Results in words and figures, the same for the command, the app and the pictures.
import type { Analysis, Chart, Game, MoveAnalysis, Rebalance, Round, Scale } from "../../beats/index.ts";

/** A longer fraction tells a reader nothing. */
const LONGEST_FRACTION = 15;

export const SCALE_NAMES: Readonly<Record<Scale, string>> = {
  1: "win rates out of 1",
  10: "win rates out of 10",
  100: "win rates out of 100",
  signed: "signed payoffs",
  wins: "counts of wins and losses",
  multiplier: "damage multipliers",
};

/** Up to `digits` significant digits, so that a small number never shows as 0. */
export function formatNumber(value: number, digits = 4): string {
  return String(Math.abs(value) >= 10 ** digits ? Math.round(value) : Number(value.toPrecision(digits)));
}

export function formatShare(share: number): string {
  if (share === 0 || share === 1) return `${100 * share}%`;
  if (share > 0.9995) return ">99.9%";
  return `${share < 0.0005 ? formatNumber(100 * share, 1) : (100 * share).toFixed(1)}%`;
}

/** A chance that was found by drawing is never shown as certain. */
export function formatChance(chance: number): string {
  return chance > 0.995 ? ">99%" : chance < 0.005 ? "<1%" : `${Math.round(100 * chance)}%`;
}

export function shortFraction(fraction: string | undefined): string | undefined {
  return fraction !== undefined && fraction.length <= LONGEST_FRACTION ? fraction : undefined;
}

export function hasRange({ minShare, maxShare }: MoveAnalysis): boolean {
  return minShare !== maxShare;
}

export function formatRange(move: MoveAnalysis): string {
  const ends = [move.exactMinShare, move.exactMaxShare].map(shortFraction);
  const [least, most] = ends.includes(undefined) ? [move.minShare, move.maxShare].map(formatShare) : ends;
  return hasRange(move) ? `${least} to ${most}` : (least ?? "");
}

/** How a move stands against the equilibrium. */
export function formatStanding({ score, viable, share }: MoveAnalysis, { unit }: Analysis): string {
  if (score === 0) return share > 0 ? "even" : "even, but unplayed";
  const points = formatNumber(-100 * score, 3);
  const gap = unit === "win-rate" ? `${points} ${points === "1" ? "point" : "points"}` : formatNumber(-score, 3);
  return `${gap} short${viable ? ", viable" : ""}`;
}

export function formatDominators({ dominatedBy }: MoveAnalysis): string {
  return dominatedBy.length > 1 ? `a mix of ${dominatedBy.join(", ")}` : (dominatedBy[0] ?? "");
}

export function byRank(moves: readonly MoveAnalysis[]): MoveAnalysis[] {
  return moves.toSorted((a, b) => a.rank - b.rank);
}

/** What a reader needs beside the table. */
export function notesOn(analysis: Analysis, chart: Chart): string[] {
  const { unique, tolerance, unit, cyclic, simulation, columnMoves } = analysis;
  const slack =
    unit === "win-rate" ? `a win rate of ${formatNumber(50 - 100 * tolerance)}%` : `a score of -${tolerance}`;
  const cyclicPercent = Math.round(100 * (cyclic ?? 0));
  const isFlat = chart.cells.every((row, a) => row.every((cell, b) => cell === chart.cells[b]?.[a]));
  const count = unique
    ? "There is one equilibrium."
    : "There are many equilibria. The shares are those of the most even.";
  return [
    columnMoves && `The row player ${describeValue(analysis)}.`,
    analysis.testNext?.[0] &&
      `Test ${analysis.testNext[0].moves.join(" against ")} next: knowing it would settle ${formatChance(analysis.testNext[0].worth)} of the doubt.`,
    analysis.testNext && "The shares and the rest of these notes take the results at face value.",
    simulation ? "The shares are estimates from simulated play." : count,
    tolerance > 0 &&
      `The ranges are those of players who accept ${columnMoves ? `${tolerance} below the value` : slack}.`,
    cyclic !== undefined &&
      !isFlat &&
      `The game is ${cyclicPercent}% cycles of counters and ${100 - cyclicPercent}% plain strength.`,
  ].filter((note) => typeof note === "string");
}

function describeValue({ value, unit }: Analysis): string {
  const [top = "0", bottom = "1"] = value.split("/");
  const number = Number((BigInt(top) * 10n ** 120n) / BigInt(bottom)) / 1e120;
  const rounded = unit === "win-rate" ? `wins ${formatShare(number)} of games` : `earns ${formatNumber(number)}`;
  return `${rounded} under best play${bottom !== "1" && shortFraction(value) ? ` (exactly ${value})` : ""}`;
}

export function summariseChanges({ changes, total, smallest, atLeast, handicaps }: Rebalance): string {
  if (changes.length === 0) return "No change is needed.";
  const size = `${changes.length} ${changes.length === 1 ? "pair changes, by" : "pairs change, by a total of"} ${formatNumber(total, 6)}.`;
  if (handicaps) return size;
  if (smallest) return `${size} No smaller change will do.`;
  const proof = atLeast > 0 ? `, and none below ${formatNumber(atLeast, 6)} will do` : "";
  return `${size} This is the smallest change that was found${proof}.`;
}

export function formatSigned(value: number, decimals = 0): string {
  const text = Math.abs(value).toFixed(decimals);
  return Number(text) === 0 ? text : `${value < 0 ? "-" : "+"}${text}`;
}

/** What happened in a round between a person and a bot, and why. */
export function describeRound(game: Game, { first, second, outcome }: Round): string {
  if (outcome === 0) return first === second ? `Both play ${first}: a tie.` : `${first} and ${second} tie.`;
  const [winner, loser] = outcome > 0 ? [first, second] : [second, first];
  return `${winner} ${game.verb(winner, loser)} ${loser}: you ${outcome > 0 ? "win" : "lose"}.`;
}
