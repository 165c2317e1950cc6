import type { ChartColumn, ChartRole, ChartTable, Game, Records, Relation } from "../../beats/index.ts";
import { amount, columnClauses, columnName, describePlan, listed, type RoleWords } from "./words.ts";

export const CHART_WORDS: RoleWords<ChartRole> = {
  unused: ["Not used", "is not used"],
  names: ["Names of the rows", "names the rows"],
  results: ["Results against it", "holds the row's results", "hold the row's results against them"],
  move: ["First side", "is the first side"],
  opponent: ["Second side", "is the second side"],
  winner: ["Winner", "is the winner"],
  loser: ["Loser", "is the loser"],
  result: ["First side's result", "is the result"],
  wins: ["Wins", "counts the first side's wins"],
  losses: ["Losses", "counts its losses"],
  draws: ["Draws", "counts the draws"],
  games: ["Games", "counts the games"],
  score: ["First side's score", "is the first side's score"],
  opponentScore: ["Second side's score", "is the second side's score"],
  player: ["First side's player", "played the first side"],
  opponentPlayer: ["Second side's player", "played the second side"],
};

/** Past this, a list of who beats whom is too long to check at a glance. */
const MOST_MOVES_SPELT_OUT = 12;

export function describeRelation({ game, chart, plan = { version: 1, tables: [] } }: Relation): string {
  if (game) return describePlan(plan, `rules for ${amount(game.moves.length, "move")}`, () => winsOf(game));
  return describePlan(plan, amount(chart.moves.length, "move"), clausesOf);
}

export function describeRecords({ moves, pairs, plan = { version: 1, tables: [] } }: Records): string {
  const games = pairs.games.reduce((total, count) => total + count, 0);
  return describePlan(
    plan,
    `${games > 0 ? `${amount(games, "game")} among ` : ""}${amount(moves.length, "move")}`,
    clausesOf,
  );
}

function clausesOf({ layout, columns }: ChartTable): string[] {
  if (layout === "nfg") return ["it is a Gambit file"];
  return [...columnClauses(columns, CHART_WORDS), ...columns.flatMap(codesOf)];
}

function codesOf(column: ChartColumn): string[] {
  const meanings = Object.entries(column.outcomes ?? {}).map(([code, outcome]) => `${code} is a ${outcome}`);
  return meanings.length > 0 ? [`for the first side, under ${columnName(column)}, ${listed(meanings)}`] : [];
}

function winsOf(game: Game): string[] {
  if (game.moves.length > MOST_MOVES_SPELT_OUT) return [];
  return game.moves.flatMap((move) => {
    const beaten = game.moves.filter((other) => game.chance(move, other) === 1);
    return beaten.length > 0 ? [`${move} beats ${beaten.join(", ")}`] : [];
  });
}
