import { type Columns, findColumns, type Row } from "../../core/table.ts";
import { indices } from "../lists.ts";
import type { CellReader } from "./cell.ts";

const SUBJECTS = ["deck", "move", "character", "archetype", "hero", "unit", "player", "team", "agent", "strategy"];
const HEADINGS = {
  wins: ["wins", "win", "won", "w", "wins a", "a wins", "wins 1", "p1 wins", "victories"],
  losses: ["losses", "loss", "lost", "l", "wins b", "b wins", "wins 2", "p2 wins", "defeats"],
  draws: ["draws", "draw", "drawn", "ties", "tie", "tied", "d", "t"],
  games: ["games", "matches", "played", "total", "total games", "n", "count", "sample", "sample size"],
  rate: ["win rate", "win pct", "win percentage", "wr", "rate", "result", "record", "score", "payoff", "value"],
  winner: ["winner"],
  loser: ["loser"],
  second: ["opponent", "opp", "vs", "versus", "against", "enemy", "defender", "column", "b", "p2"].concat(
    SUBJECTS.flatMap((word) => [`${word} 2`, `${word} b`, `opponent ${word}`, `opposing ${word}`]),
  ),
  first: SUBJECTS.flatMap((word) => [word, `${word} 1`, `${word} a`]).concat("name", "attacker", "row", "a", "p1"),
};

const WIDEST_LIST = 40;

type Key = keyof typeof HEADINGS;

export interface ListHeader {
  readonly row: Row;
  readonly columns: Columns<Key> & { readonly first: number; readonly second: number };
}

/** A row that names its results, over rows that each name two moves. */
export function findListHeader(sample: readonly Row[], read: CellReader): ListHeader | undefined {
  for (const [index, row] of sample.entries()) {
    if (row.cells.length > WIDEST_LIST) continue;
    // A heading's percent sign is not part of its key, and "win %" is no count of wins.
    const columns = findColumns(
      row.cells.map((cell) => cell.replace(/^win\w* ?\(?%\)?$/i, "win rate")),
      HEADINGS,
    );
    const { winner, loser, wins, losses, games, rate } = columns;
    if (winner !== undefined && loser !== undefined)
      return { row, columns: { ...columns, first: winner, second: loser } };
    const below = sample.slice(index + 1);
    const hasCounts = wins !== undefined && (losses ?? games) !== undefined;
    const isWordy = (column: number): boolean =>
      2 * below.filter(({ cells }) => /\p{L}/u.test(cells[column] ?? "")).length > below.length;
    const figures: (number | undefined)[] = [wins, losses, columns.draws, games, rate, winner];
    const wordy = indices(row.cells.length).filter((column) => !figures.includes(column) && isWordy(column));
    const first = columns.first ?? wordy.find((column) => column !== columns.second);
    const second = columns.second ?? wordy.find((column) => column !== first);
    if (first === undefined || second === undefined || !(hasCounts || (rate ?? winner) !== undefined)) continue;
    const holdsNames =
      below.some(({ cells }) => read(cells[second]).kind === "text") || row.cells[second]?.length !== 1;
    if (holdsNames) return { row, columns: { ...columns, first, second } };
  }
  return undefined;
}
