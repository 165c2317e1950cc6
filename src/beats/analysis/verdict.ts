import { listNames } from "../lists.ts";
import type { MoveAnalysis } from "./analysis.ts";

/** Shares that differ by less than this are the same to a designer. */
const SAME_SHARE = 0.005;

export function verdictOf(moves: readonly MoveAnalysis[], columnMoves?: readonly MoveAnalysis[]): string {
  if (!columnMoves) return verdictFor(moves.toSorted((a, b) => a.rank - b.rank));
  const weak = [moves, columnMoves].map((side) => side.filter(({ viable }) => !viable).length);
  if (!weak.some(Boolean)) return "Balanced: every move is viable, for both players.";
  const count = ({ length }: readonly MoveAnalysis[], player: number): string =>
    `${length - (weak[player] ?? 0)} of ${length}`;
  return `Unbalanced: ${count(moves, 0)} moves are viable for the row player, and ${count(columnMoves, 1)} for the column player.`;
}

function verdictFor(ranked: readonly MoveAnalysis[]): string {
  const viable = ranked.filter((move) => move.viable);
  const weak = ranked.filter((move) => !move.viable);
  if (ranked.length === 1) return "There is only one move, so there is nothing to balance.";
  if (weak.length === 0) return balancedVerdict(ranked);
  if (viable.length === 1) return `Broken: ${namesOf(viable)} is the only move worth playing.`;
  if (weak.length <= viable.length) {
    const verb = weak.length === 1 ? "is" : "are";
    return `Unbalanced: ${viable.length} of ${ranked.length} moves are viable, but ${namesOf(weak)} ${verb} not worth playing.`;
  }
  return `Unbalanced: only ${viable.length} of ${ranked.length} moves are viable: ${namesOf(viable)}.`;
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
