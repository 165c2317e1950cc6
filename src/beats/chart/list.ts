// Follows a plan through a list, and gathers its results into a grid. It guesses nothing.
import { ParlourError, type Problem } from "../../core/errors.ts";
import type { Row } from "../../core/sheet/model.ts";
import { tidyName } from "../../core/text.ts";
import { ONE, toNumber } from "../exact/fraction.ts";
import { LIMITS } from "../limits.ts";
import { indices } from "../lists.ts";
import { Names, similarNames } from "../names.ts";
import { BLANK, type Cell, type CellReader, holdsValue } from "./cell.ts";
import type { ReadChartOptions, WrittenForm } from "./chart.ts";
import type { Grid } from "./grid.ts";
import { type Result, resultReader } from "./list-row.ts";
import { type ChartTable, type Outcome, placesOf } from "./plan/plan.ts";
import { tooManyMoves, withoutRare } from "./rare.ts";
import { addTallies, gamesOf, NO_GAMES, restates } from "./tally.ts";

export interface ListGrid {
  readonly grid: Grid;
  readonly layout: WrittenForm;
  readonly warnings: readonly Problem[];
}

export type Visitor = (first: number, second: number, result: Result, line: number) => void;

const ONE_MATCH: Readonly<Record<Outcome, Cell>> = {
  win: { kind: "score", ...NO_GAMES, wins: ONE },
  loss: { kind: "score", ...NO_GAMES, losses: ONE },
  draw: { kind: "score", ...NO_GAMES, draws: ONE },
};

/** Hands over each row's sides and result, and returns the names of each side. With roles, they are different players' moves. */
export function eachResult(
  rows: Iterable<Row>,
  table: ChartTable,
  read: CellReader,
  roles: boolean,
  visit: Visitor,
): [string[], string[]] {
  const { move, opponent, winner, loser } = placesOf(table.columns);
  const [first, second] = move === undefined && opponent === undefined ? [winner, loser] : [move, opponent];
  if (first === undefined || second === undefined) {
    const remedies = [{ option: "columns", values: ["move=HEADING opponent=HEADING"] }];
    throw new ParlourError("missing-column", "A list needs a column for each side.", {
      line: table.headerLine,
      remedies,
    });
  }
  const names = new Names([], LIMITS.competitors);
  const opponents = roles ? new Names([], LIMITS.competitors) : names;
  const indexIn = (side: Names, name: string, line: number): number =>
    side.find(name) ?? side.add(tidyName(name), { line });
  const resultOf = resultReader(table, read);
  for (const row of rows) {
    const { line, cells } = row;
    visit(indexIn(names, cells[first] ?? "", line), indexIn(opponents, cells[second] ?? "", line), resultOf(row), line);
  }
  if (names.list.length === 0) throw new ParlourError("not-a-chart", "The list has a header but no results.");
  return [names.list, opponents.list];
}

export function readList(
  rows: Iterable<Row>,
  table: ChartTable,
  read: CellReader,
  { roles = false, minGames }: ReadChartOptions,
): ListGrid {
  const results = new Map<number, Cell>();
  const [names, opponents] = eachResult(rows, table, read, roles, (first, second, result, line) => {
    const key = keyOf(first, second);
    results.set(key, combine(results.get(key), typeof result === "string" ? ONE_MATCH[result] : result, line));
  });
  const { move, opponent, wins } = placesOf(table.columns);
  if (!roles && wins === undefined) keepMatchesApart(results);
  const { kept, warnings } = withoutRare(names, roles ? undefined : minGames, () => gamesOfEach(names.length, results));
  const columns = roles ? indices(opponents.length) : kept;
  if (Math.max(kept.length, columns.length) > LIMITS.moves) throw tooManyMoves("The game", LIMITS.moves);
  const cells = kept.map((a) => columns.map((b) => results.get(keyOf(a, b)) ?? BLANK));
  const [rowOf, columnOf] = [kept, columns].map((moves) => new Map(moves.map((one, place) => [one, place])));
  const pairs = Array.from(results.keys(), sidesOf).map(([a, b]) => [rowOf?.get(a) ?? -1, columnOf?.get(b) ?? -1]);
  const headings = [move, opponent].map((at = -1, side) => table.columns[at]?.heading || (side ? "opponent" : "move"));
  return {
    grid: {
      corner: "",
      rows: kept.map((a) => names[a] ?? ""),
      columns: columns.map((b) => opponents[b] ?? ""),
      cells,
      lines: [],
    },
    layout: { kind: "list", headings, pairs: pairs.filter((pair) => !pair.includes(-1)) },
    warnings: [...warnings, ...similarNames(names)],
  };
}

function keyOf(first: number, second: number): number {
  return first * LIMITS.competitors + second;
}

function sidesOf(key: number): [number, number] {
  return [Math.floor(key / LIMITS.competitors), key % LIMITS.competitors];
}

function gamesOfEach(size: number, results: ReadonlyMap<number, Cell>): number[] {
  const games = new Array<number>(size).fill(0);
  for (const [key, cell] of results) {
    const [a, b] = sidesOf(key);
    const mirror = results.get(keyOf(b, a));
    const count = cell.kind === "score" ? toNumber(gamesOf(cell)) : cell.kind === "number" ? cell.games : 0;
    const isToldTwice =
      a !== b && (cell.kind === "score" ? mirror?.kind === "score" && restates(cell, mirror) : mirror !== undefined);
    for (const side of [a, b]) games[side] = (games[side] ?? 0) + (isToldTwice ? count / 2 : count);
  }
  return games;
}

/** "A beat B" and "B lost to A" may be one match or two. They are taken as one only if every match in the list is doubled. */
function keepMatchesApart(results: Map<number, Cell>): void {
  const mirrorOf = (key: number): number => keyOf(sidesOf(key)[1], sidesOf(key)[0]);
  const isToldTwice = ([key, cell]: [number, Cell]): boolean => {
    const mirror = results.get(mirrorOf(key));
    return key !== mirrorOf(key) && cell.kind === "score" && mirror?.kind === "score" && restates(cell, mirror);
  };
  const twice = [...results].filter(isToldTwice);
  if (twice.length === [...results.keys()].filter((key) => key !== mirrorOf(key)).length) return;
  for (const [key, cell] of twice) {
    if (cell.kind === "score" && results.has(key) && results.delete(mirrorOf(key)))
      results.set(key, { kind: "score", ...addTallies(cell, cell) });
  }
}

function combine(earlier: Cell | undefined, cell: Cell, line: number): Cell {
  if (!earlier || !holdsValue(earlier)) return cell;
  if (!holdsValue(cell)) return earlier;
  if (earlier.kind === "score" && cell.kind === "score") return { kind: "score", ...addTallies(earlier, cell) };
  const message = "This pairing already has a rate. Keep one, or give wins and losses, which can be added.";
  throw new ParlourError("bad-cell", message, { line });
}
