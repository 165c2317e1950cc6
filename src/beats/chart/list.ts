// Follows a plan through a list, and gathers its results into a grid. It guesses nothing.
import { ParlourError } from "../../core/errors.ts";
import { formulaFault, type Row } from "../../core/sheet/model.ts";
import { foldName, quote, tidyName } from "../../core/text.ts";
import { add, compare, type Fraction, ONE, subtract, ZERO } from "../exact/fraction.ts";
import { LIMITS } from "../limits.ts";
import { Names } from "../names.ts";
import { BLANK, type Cell, type CellReader, holdsValue } from "./cell.ts";
import type { Layout } from "./chart.ts";
import type { Grid } from "./grid.ts";
import { type ChartTable, type Outcome, placesOf } from "./plan/plan.ts";
import { addTallies, restates } from "./tally.ts";

/** With roles, the two columns of names are different players' moves. */
export function readList(rows: Iterable<Row>, table: ChartTable, read: CellReader, roles: boolean): [Grid, Layout] {
  const { move, opponent, winner, loser, wins } = placesOf(table.columns);
  const [first, second] = move === undefined && opponent === undefined ? [winner, loser] : [move, opponent];
  if (first === undefined || second === undefined) {
    const remedies = [{ option: "columns", values: ["move=HEADING opponent=HEADING"] }];
    throw new ParlourError("missing-column", "A list needs a column for each side.", {
      line: table.headerLine,
      remedies,
    });
  }
  const names = new Names();
  const opponents = roles ? new Names() : names;
  const indexIn = (side: Names, name = "", line: number): number =>
    side.find(name) ?? side.add(tidyName(name), { line });
  const resultOf = resultReader(table, read);
  const results = new Map<number, Cell>();
  for (const row of rows) {
    const { line, cells } = row;
    const key = indexIn(names, cells[first], line) * LIMITS.moves + indexIn(opponents, cells[second], line);
    results.set(key, combine(results.get(key), resultOf(row), line));
  }
  if (results.size === 0) throw new ParlourError("not-a-chart", "The list has a header but no results.");
  if (!roles && wins === undefined) keepMatchesApart(results);
  const cells = names.list.map((_, a) => opponents.list.map((_, b) => results.get(a * LIMITS.moves + b) ?? BLANK));
  const pairs = [...results.keys()].map((key) => [Math.floor(key / LIMITS.moves), key % LIMITS.moves]);
  const headings = [move, opponent].map((at = -1, side) => table.columns[at]?.heading || (side ? "opponent" : "move"));
  return [
    { corner: "", rows: names.list, columns: opponents.list, cells, lines: [] },
    { kind: "list", headings, pairs },
  ];
}

/** A home win and an away loss look like one match told twice. That is so only if the whole list is told twice. */
function keepMatchesApart(results: Map<number, Cell>): void {
  const mirrorOf = (key: number): number => (key % LIMITS.moves) * LIMITS.moves + Math.floor(key / LIMITS.moves);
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

function resultReader({ columns, headerLine }: ChartTable, read: CellReader): (row: Row) => Cell {
  const at = placesOf(columns);
  const judge = at.winner ?? at.loser ?? at.result;
  const outcomes = new Map(Object.entries(columns.find(({ column }) => column - 1 === judge)?.outcomes ?? {}));
  const count = ({ line, cells }: Row, column: number | undefined): Fraction | undefined => {
    const cell = column === undefined ? BLANK : read(cells[column], { line, column: column + 1 });
    if (cell.kind === "blank") return undefined;
    if (cell.kind === "number" && cell.float >= 0 && !cell.percent) return cell.value;
    throw badCell(cells, "is not a count", line, column);
  };
  const matches = (row: Row, outcome: Outcome): Cell => {
    const times = (wanted: Outcome): Fraction => (outcome === wanted ? (count(row, at.games) ?? ONE) : ZERO);
    return { kind: "score", wins: times("win"), losses: times("loss"), draws: times("draw") };
  };
  const byWinner = (row: Row): Cell => {
    const code = row.cells[judge ?? 0] ?? "";
    const isNamed = (...sides: (number | undefined)[]): boolean =>
      sides.some((side = -1) => row.cells[side] === code || foldName(row.cells[side] ?? "") === foldName(code));
    const [forFirst, forSecond] = at.winner === undefined ? (["loss", "win"] as const) : (["win", "loss"] as const);
    const coded = outcomes.get(code.toLowerCase());
    const byName =
      coded && coded !== "draw"
        ? undefined
        : isNamed(at.move, at.player)
          ? forFirst
          : isNamed(at.opponent, at.opponentPlayer) && forSecond;
    const outcome = byName || coded || (/^(?:draw|tie|-)$/i.test(code) && "draw");
    if (outcome) return matches(row, outcome);
    throw badCell(row.cells, 'is neither of the two sides, nor "draw"', row.line, judge);
  };
  const byResult = (row: Row): Cell => {
    const outcome = outcomes.get(row.cells[judge ?? 0]?.toLowerCase() ?? "");
    if (outcome) return matches(row, outcome);
    const [cell, games] = [read(row.cells[judge ?? 0], { line: row.line }), count(row, at.games)];
    if (cell.kind === "text" || (cell.kind === "number" && outcomes.size > 0))
      throw badCell(row.cells, "is not a result", row.line, judge);
    return cell.kind === "number" && games ? { ...cell, games: Number(games.top / games.bottom) } : cell;
  };
  const byScores = (row: Row): Cell => {
    const [ours, theirs] = [at.score, at.opponentScore].map((column = 0) => {
      const cell = read(row.cells[column], { line: row.line });
      if (cell.kind !== "number") throw badCell(row.cells, "is not a score", row.line, column);
      return cell.value;
    });
    const lead = compare(ours ?? ZERO, theirs ?? ZERO);
    return matches(row, lead > 0 ? "win" : lead < 0 ? "loss" : "draw");
  };
  const byCounts = (row: Row): Cell => {
    const [wins, stated, games, draws = ZERO] = [at.wins, at.losses, at.games, at.draws].map((column) =>
      count(row, column),
    );
    if (!wins && !stated) return BLANK;
    const losses = stated ?? (wins && games && subtract(games, add(wins, draws)));
    if (wins && losses && losses.top >= 0n) return { kind: "score", wins, losses, draws };
    const message =
      wins && losses
        ? "This row has more wins than games."
        : "This row needs both its wins and its losses. Write 0 for none.";
    throw new ParlourError("bad-cell", message, { line: row.line });
  };
  if (at.move === undefined)
    return (row) =>
      matches(row, /^(?:1|y|yes|true|x|draw|tie)$/i.test(row.cells[at.draws ?? -1] ?? "") ? "draw" : "win");
  if ((at.winner ?? at.loser) !== undefined) return byWinner;
  if (at.wins !== undefined) return byCounts;
  if (at.result !== undefined) return byResult;
  if (at.score !== undefined && at.opponentScore !== undefined) return byScores;
  const remedies = [{ option: "columns", values: ["winner=HEADING", "result=HEADING", "wins=HEADING losses=HEADING"] }];
  throw new ParlourError("missing-column", "No column says who won.", { line: headerLine, remedies });
}

function combine(earlier: Cell | undefined, cell: Cell, line: number): Cell {
  if (!earlier || !holdsValue(earlier)) return cell;
  if (!holdsValue(cell)) return earlier;
  if (earlier.kind === "score" && cell.kind === "score") return { kind: "score", ...addTallies(earlier, cell) };
  const message = "This pairing already has a rate. Keep one, or give wins and losses, which can be added.";
  throw new ParlourError("bad-cell", message, { line });
}

function badCell(cells: readonly string[], fault: string, line: number, column = 0): ParlourError {
  const text = cells[column] ?? "";
  return new ParlourError("bad-cell", formulaFault(text) ?? `${quote(text)} ${fault}.`, { line, column: column + 1 });
}
