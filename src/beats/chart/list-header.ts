import { ParlourError } from "../../core/errors.ts";
import { type Columns, findColumns, type Row } from "../../core/table.ts";
import { indices } from "../lists.ts";
import { type CellReader, holdsValue } from "./cell.ts";

const SUBJECTS = ["deck", "move", "character", "archetype", "hero", "unit", "agent", "strategy", "team"];
const ours = (word: string): string[] => [word, `${word} 1`, `${word} a`, `my ${word}`, `player ${word}`, `p1 ${word}`];
const theirs = (word: string): string[] =>
  [`${word} 2`, `${word} b`].concat(
    ["opponent", "opponents", "opposing", "opp", "enemy", "their", "p2"].map((owner) => `${owner} ${word}`),
  );
/** Earlier headings win, so a log that names both the players and their decks is read by its decks. */
const HEADINGS = {
  wins: ["wins", "win", "won", "w", "wins a", "a wins", "wins 1", "p1 wins", "victories"],
  losses: ["losses", "loss", "lost", "l", "wins b", "b wins", "wins 2", "p2 wins", "defeats"],
  draws: ["draws", "draw", "drawn", "ties", "tie", "tied", "d", "t"],
  games: ["games", "matches", "played", "total", "total games", "n", "count", "sample", "sample size"],
  rate: ["win rate", "win pct", "win percentage", "wr", "rate", "result", "record", "score", "payoff", "value"],
  winner: ["winner"],
  loser: ["loser"],
  second: SUBJECTS.flatMap(theirs)
    .concat("opponent", "opp", "vs", "versus", "against", "enemy", "defender", "column", "b", "p2")
    .concat(theirs("player")),
  first: [...SUBJECTS, "player"].flatMap(ours).concat("name", "attacker", "row", "a", "p1"),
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

/** Rows such as `a,b,6,4` could hold wins and losses or wins and games, so they need a header. */
export function refuseHeadlessList(rows: readonly Row[], read: CellReader): void {
  const isResult = ({ cells: [first, second, ...figures] }: Row): boolean =>
    [first, second].every((name) => read(name).kind === "text") && figures.length <= 3 && holdsValue(read(figures[0]));
  if (rows.length < 2 || !rows.slice(1).every(isResult)) return;
  const firsts = new Set(rows.map(({ cells }) => cells[0]));
  if (!rows.slice(1).some(({ cells }) => firsts.has(cells[1]))) return;
  const fix = 'Start it with one such as "move,opponent,win rate" or "move,opponent,wins,losses".';
  throw new ParlourError("not-a-chart", `This list of results has no header that says what its figures are. ${fix}`, {
    line: rows[0]?.line,
  });
}
