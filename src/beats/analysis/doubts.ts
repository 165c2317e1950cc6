import { ParlourError, type Problem } from "../../core/errors.ts";
import type { Chart } from "../chart/chart.ts";
import { unknownPairError, unknownPairs } from "../chart/games.ts";
import { Warnings } from "../chart/warnings.ts";
import { at } from "../lists.ts";
import type { MoveAnalysis } from "./analysis.ts";

/** Under this many games, a win rate can be out by more than 18 points. */
export const FEW_GAMES = 30;

type Moves = readonly MoveAnalysis[];

/**
 * The chart's warnings, with those about what the verdict rests on. An unknown pair was solved as even. That is
 * harmless only if both its moves lose to the equilibrium, for then no result between them could bring either in.
 */
export function doubtsAbout(chart: Chart, rows: Moves, columns: Moves, assumeEven: boolean): Problem[] {
  const warnings = new Warnings(chart.warnings);
  const unknown = unknownPairs(chart);
  const isOut = (move: number): boolean => at(rows, move).score < 0 && at(rows, move).maxShare === 0;
  const decisive = unknown.filter((pair) => !pair.every(isOut));
  if (decisive.length > 0 && !assumeEven) {
    throw unknownPairsError(chart, decisive, unknown.length);
  }
  for (const pair of unknown) {
    const moves = pair.map((move) => at(chart.moves, move));
    const effect = pair.every(isOut) ? "No result for it could change the equilibrium." : "It is taken as even.";
    warnings.add("unknown-pair", () => ({ message: `${moves.join(" against ")} is unknown. ${effect}`, moves }));
  }
  for (const [a, counts] of chart.games?.entries() ?? []) {
    for (const [b, games] of counts.entries()) {
      const pair = [at(rows, a), at(columns, b)];
      if (games === 0 || games >= FEW_GAMES || (!chart.columnMoves && b <= a)) continue;
      if (pair.some(({ maxShare }) => maxShare > 0)) warnings.add("few-games", () => fewGames(pair, games));
    }
  }
  return warnings.list();
}

/** Where most pairs are unknown, taking them as even would invent the answer. */
function unknownPairsError(chart: Chart, decisive: readonly (readonly number[])[], unknown: number): ParlourError {
  const all = (chart.moves.length * (chart.moves.length - 1)) / 2;
  const fromRatings = chart.games ? [{ option: "uncertainty", when: "to estimate them from the ratings" }] : [];
  if (2 * unknown <= all) {
    const asEven = { option: "assumeEven", when: "to take such pairs as even" };
    return unknownPairError(chart, decisive, "The verdict could turn on it. Fill it in.", [...fromRatings, asEven]);
  }
  const message = `${unknown.toLocaleString("en")} of ${all.toLocaleString("en")} pairs are unknown, so the chart cannot be solved as it stands.`;
  const remedies = [...fromRatings, { option: "rate", when: "for ratings, which need few pairs" }];
  return new ParlourError("unknown-pair", message, {
    moves: at(decisive, 0).map((move) => at(chart.moves, move)),
    remedies,
  });
}

function fewGames(pair: Moves, games: number): Omit<Problem, "code"> {
  const moves = pair.map(({ name }) => name);
  const error = Math.min(50, Math.round(98 / Math.sqrt(games)));
  const sample = `only ${games} ${games === 1 ? "game" : "games"}`;
  const message = `The verdict rests on ${moves.join(" against ")}, which has ${sample}: its win rate could be ${error} points out.`;
  return { message, moves };
}
