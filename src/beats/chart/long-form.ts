// A list of results, one pairing or one game to a row, as a grid.
import { limitError, ParlourError } from "../../core/errors.ts";
import type { Row } from "../../core/table.ts";
import { foldName, quote, tidyName } from "../../core/text.ts";
import { add, type Fraction, ONE, subtract, ZERO } from "../exact/fraction.ts";
import { LIMITS } from "../limits.ts";
import { at } from "../lists.ts";
import { Names } from "../names.ts";
import { BLANK, type Cell, type CellReader, holdsValue } from "./cell.ts";
import type { Layout } from "./chart.ts";
import type { Grid } from "./grid.ts";
import type { ListHeader } from "./list-header.ts";
import { addTallies } from "./tally.ts";

/** With roles, the two columns of names are different players' moves. */
export function readList(rows: Iterable<Row>, header: ListHeader, read: CellReader, roles: boolean): [Grid, Layout] {
  const { first, second } = header.columns;
  const names = new Names();
  const opponents = roles ? new Names() : names;
  const results = new Map<number, Cell>();
  let count = 0;
  for (const row of rows) {
    const { line, cells } = row;
    if (++count > LIMITS.lines) throw limitError("The list", LIMITS.lines, "rows");
    if (line <= header.row.line || isAside(row, header)) continue;
    const key =
      names.findOrAdd(tidyName(cells[first] ?? ""), { line }) * LIMITS.moves +
      opponents.findOrAdd(tidyName(cells[second] ?? ""), { line });
    results.set(key, combine(results.get(key), resultOf(row, header, read), line));
  }
  if (results.size === 0) throw new ParlourError("not-a-chart", "The list has a header but no results.");
  const cells = names.list.map((_, a) => opponents.list.map((_, b) => results.get(a * LIMITS.moves + b) ?? BLANK));
  const pairs = [...results.keys()].map((key) => [Math.floor(key / LIMITS.moves), key % LIMITS.moves]);
  const isByWinner = header.columns.loser !== undefined;
  const headings = isByWinner ? ["move", "opponent"] : [first, second].map((column) => at(header.row.cells, column));
  return [
    { corner: "", rows: names.list, columns: opponents.list, cells, lines: [] },
    { kind: "list", headings, pairs },
  ];
}

/** A note, a row of totals or the header again. */
function isAside({ cells }: Row, { row, columns }: ListHeader): boolean {
  const isTotal = !cells[columns.second] && /^(grand )?totals?:?$/i.test(cells.find(Boolean) ?? "");
  const isEmpty = !cells[columns.first] && !cells[columns.second] && !/\d/.test(cells.join());
  return cells.length === 1 || isTotal || isEmpty || cells.every((cell, column) => cell === row.cells[column]);
}

function resultOf(row: Row, { columns }: ListHeader, read: CellReader): Cell {
  const { line, cells } = row;
  const count = (column: number | undefined): Fraction | undefined => {
    const cell = column === undefined ? BLANK : read(cells[column], { line, column: column + 1 });
    if (cell.kind === "blank") return undefined;
    if (cell.kind === "number" && cell.float >= 0 && !cell.percent) return cell.value;
    throw badRow(`${quote(cells[column ?? 0] ?? "")} is not a count of games.`, line, column);
  };
  const games = count(columns.games);
  if (columns.winner !== undefined) return oneGame(outcomeOf(row, columns), games ?? ONE);
  if (columns.wins === undefined || (columns.losses ?? columns.games) === undefined) {
    const cell = read(cells[columns.rate ?? 0], { line });
    if (cell.kind === "text") throw badRow(`${quote(cell.text)} is not a result.`, line, columns.rate);
    if (cell.kind === "number" && /^\p{L}+$/u.test(cells[columns.rate ?? 0] ?? "")) return oneGame(cell.float, ONE);
    return cell.kind === "number" && games ? { ...cell, games: Number(games.top / games.bottom) } : cell;
  }
  const [wins, stated, draws = ZERO] = [columns.wins, columns.losses, columns.draws].map(count);
  if (!wins && !stated) return BLANK;
  const losses = stated ?? (wins && games && subtract(games, add(wins, draws)));
  if (!wins || !losses) throw badRow("This row needs both its wins and its losses. Write 0 for none.", line);
  if (losses.top < 0n) throw badRow("This row has more wins than games.", line);
  return { kind: "score", wins, losses, draws };
}

function outcomeOf({ line, cells }: Row, columns: ListHeader["columns"]): number {
  const nameAt = (column = 0): string => foldName(cells[column] ?? "");
  const winner = nameAt(columns.winner);
  if (winner === nameAt(columns.first)) return 1;
  if (winner === nameAt(columns.second)) return -1;
  if (/^(draw|tie|-)$/.test(winner)) return 0;
  throw badRow('The winner must be one of the two moves, or "draw".', line, columns.winner);
}

function oneGame(outcome: number, times: Fraction): Cell {
  const count = (wanted: number): Fraction => (outcome === wanted ? times : ZERO);
  return { kind: "score", wins: count(1), losses: count(-1), draws: count(0) };
}

function combine(earlier: Cell | undefined, cell: Cell, line: number): Cell {
  if (!earlier || !holdsValue(earlier)) return cell;
  if (!holdsValue(cell)) return earlier;
  if (earlier.kind === "score" && cell.kind === "score") return { kind: "score", ...addTallies(earlier, cell) };
  throw badRow("This pairing already has a rate. Keep one, or give wins and losses, which can be added.", line);
}

function badRow(message: string, line: number, column?: number): ParlourError {
  return new ParlourError("bad-cell", message, { line, column: column === undefined ? undefined : column + 1 });
}
