// Leaves out the moves that were seldom played.
import { limitError, ParlourError, type Problem } from "../../core/errors.ts";
import { at, indices, listNames, sum } from "../lists.ts";
import type { Chart } from "./chart.ts";

/** The indices of the moves that have at least `minGames` games, and a warning that names the others. */
export function withoutRare(
  names: readonly string[],
  minGames: number | undefined,
  gamesOfEach: () => ArrayLike<number>,
): { kept: number[]; warnings: Problem[] } {
  if (!minGames) return { kept: indices(names.length), warnings: [] };
  const games = gamesOfEach();
  const kept = indices(names.length).filter((move) => at(games, move) >= minGames);
  const rare = names.filter((_, move) => at(games, move) < minGames);
  if (kept.length === 0)
    throw new ParlourError("no-moves", `No move is known to have ${minGames} games.`, {
      remedies: [{ option: "minGames", when: "with a smaller number" }],
    });
  const message = `Left out, for having under ${minGames} games: ${listNames(rare)}.`;
  return { kept, warnings: rare.length > 0 ? [{ code: "rare-moves", message }] : [] };
}

export function chartWithoutRare(chart: Chart, minGames: number | undefined): Chart {
  if (!minGames || chart.columnMoves) return chart;
  const { kept, warnings } = withoutRare(chart.moves, minGames, () =>
    chart.moves.map((_, move) => sum(chart.games?.[move] ?? [])),
  );
  const cut = <Cell>(rows: readonly (readonly Cell[])[]): Cell[][] =>
    kept.map((a) => kept.map((b) => at(at(rows, a), b)));
  const moves = kept.map((move) => at(chart.moves, move));
  return {
    ...chart,
    moves,
    cells: cut(chart.cells),
    payoffs: cut(chart.payoffs),
    games: cut(chart.games ?? []),
    warnings: [...chart.warnings, ...warnings],
  };
}

export function tooManyMoves(subject: string, limit: number): ParlourError {
  const { code, message } = limitError(subject, limit, "moves");
  return new ParlourError(code, message, { remedies: [{ option: "minGames", when: "to leave out the rare ones" }] });
}
