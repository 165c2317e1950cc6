// The tables of ratings, fields, line-ups and intervals, the same for the command and the app.
import type { Analysis, FieldResult, RankedLineup, Ratings } from "../../beats/index.ts";
import { formatChance, formatShare, formatSigned } from "./figures.ts";
import { byRating, byWinRate } from "./records.ts";

export interface FigureTable {
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** The columns that hold names. The others hold figures. */
  readonly names: readonly number[];
}

export function ratingsTable({ moves, groups }: Ratings): FigureTable {
  const apart = (cell: string): string[] => (groups > 1 ? [cell] : []);
  const rows = byRating(moves).map(({ group, rank, name, elo, standardError, games }) => [
    ...apart(String(group)),
    String(rank),
    name,
    formatSigned(elo),
    standardError?.toFixed(0) ?? "-",
    String(games || "-"),
  ]);
  return { header: [...apart("Group"), "#", "Name", "Elo", "Error", "Games"], rows, names: [groups > 1 ? 2 : 1] };
}

export function fieldTable({ moves }: FieldResult): FigureTable {
  const rows = byWinRate(moves).map(({ name, share, winRate, standardError, covered, chanceBest }) => [
    name,
    formatShare(winRate),
    standardError === null ? "-" : formatShare(standardError),
    chanceBest === null ? "-" : formatChance(chanceBest),
    formatShare(share),
    formatShare(covered),
  ]);
  return { header: ["Move", "Wins", "Error", "Chance best", "In the field", "Field met"], rows, names: [0] };
}

export function lineupsTable(lineups: readonly RankedLineup[]): FigureTable {
  const rows = lineups.map(({ decks, winRate }) => [decks.join(", "), formatShare(winRate)]);
  return { header: ["Line-up", "Wins"], rows, names: [0] };
}

/** Where there are more than `most` pairs, those with the most games. */
export function intervalsTable({ intervals = [] }: Analysis, most: number): FigureTable {
  const shown = intervals.length > most ? intervals.toSorted((a, b) => b.games - a.games).slice(0, most) : intervals;
  const rows = shown.map(({ moves, games, winRate, low, high }) => [
    ...moves,
    String(games),
    formatShare(winRate),
    `${formatShare(low)} to ${formatShare(high)}`,
  ]);
  return { header: ["Move", "Against", "Games", "Wins", "95% interval"], rows, names: [0, 1] };
}
