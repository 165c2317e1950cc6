// Reads the result in one row of a list, by whichever columns the plan gives for it.
import { ParlourError } from "../../core/errors.ts";
import { formulaFault, type Row } from "../../core/sheet/model.ts";
import { foldName, quote } from "../../core/text.ts";
import { add, compare, type Fraction, ONE, subtract, ZERO } from "../exact/fraction.ts";
import { BLANK, type Cell, type CellReader } from "./cell.ts";
import { type ChartTable, type Outcome, placesOf } from "./plan/plan.ts";

/** One match, or else what the row gives: a rate or a record. */
export type Result = Outcome | Cell;

export function resultReader({ columns, headerLine }: ChartTable, read: CellReader): (row: Row) => Result {
  const at = placesOf(columns);
  const judge = at.winner ?? at.loser ?? at.result;
  const outcomes = new Map(Object.entries(columns.find(({ column }) => column - 1 === judge)?.outcomes ?? {}));
  const count = ({ line, cells }: Row, column: number | undefined): Fraction | undefined => {
    const cell = column === undefined ? BLANK : read(cells[column], { line, column: column + 1 });
    if (cell.kind === "blank") return undefined;
    if (cell.kind === "number" && cell.float >= 0 && !cell.percent) return cell.value;
    throw badCell(cells, "is not a count", line, column);
  };
  const matches = (row: Row, outcome: Outcome): Result => {
    if (at.games === undefined) return outcome;
    const times = (wanted: Outcome): Fraction => (outcome === wanted ? (count(row, at.games) ?? ONE) : ZERO);
    return { kind: "score", wins: times("win"), losses: times("loss"), draws: times("draw") };
  };
  const [forFirst, forSecond]: Outcome[] = at.winner === undefined ? ["loss", "win"] : ["win", "loss"];
  const sides = [at.player, at.opponentPlayer, at.move, at.opponent].flatMap((column, index) =>
    column === undefined ? [] : [[column, index % 2 ? forSecond : forFirst] as const],
  );
  const byWinner = (row: Row): Result => {
    const code = row.cells[judge ?? 0] ?? "";
    const coded = outcomes.get(code.toLowerCase());
    if (coded && coded !== "draw") return matches(row, coded);
    const spelt = sides.find(([column]) => row.cells[column] === code);
    const named = spelt ?? sides.find(([column]) => foldName(row.cells[column] ?? "") === foldName(code));
    const outcome = named?.[1] ?? coded ?? (/^(?:draw|tie|-)$/i.test(code) && "draw");
    if (outcome) return matches(row, outcome);
    throw badCell(row.cells, 'is neither of the two sides, nor "draw"', row.line, judge);
  };
  const byResult = (row: Row): Result => {
    const outcome = outcomes.get(row.cells[judge ?? 0]?.toLowerCase() ?? "");
    if (outcome) return matches(row, outcome);
    const [cell, games] = [read(row.cells[judge ?? 0], { line: row.line }), count(row, at.games)];
    if (cell.kind === "text" || (cell.kind === "number" && outcomes.size > 0))
      throw badCell(row.cells, "is not a result", row.line, judge);
    return cell.kind === "number" && games ? { ...cell, games: Number(games.top / games.bottom) } : cell;
  };
  const byScores = (row: Row): Result => {
    const [ours, theirs] = [at.score, at.opponentScore].map((column = 0) => {
      const cell = read(row.cells[column], { line: row.line });
      if (cell.kind !== "number") throw badCell(row.cells, "is not a score", row.line, column);
      return cell.value;
    });
    const lead = compare(ours ?? ZERO, theirs ?? ZERO);
    return matches(row, lead > 0 ? "win" : lead < 0 ? "loss" : "draw");
  };
  const byCounts = (row: Row): Result => {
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

function badCell(cells: readonly string[], fault: string, line: number, column = 0): ParlourError {
  const text = cells[column] ?? "";
  return new ParlourError("bad-cell", formulaFault(text) ?? `${quote(text)} ${fault}.`, { line, column: column + 1 });
}
