// Finds the columns that say who won, once the sides are known.
import { rolesByHeading } from "../../../core/sheet/headings.ts";
import { isDraw } from "./outcomes.ts";
import type { ChartRole } from "./plan.ts";
import { type Column, mostly, type Sides } from "./sides.ts";

export type Roles = Partial<Record<ChartRole, Column | undefined>>;

const LIKELY: Readonly<Partial<Record<ChartRole, string>>> = {
  wins: "wins,win,won,w,victories",
  losses: "losses,loss,lost,l,defeats",
  draws: "draws,draw,drawn,ties,tie,tied,d,t,winner tie",
  games: "games,matches,played,total,total games,n,count,sample,sample size",
  result: "win rate,win pct,win percentage,wr,rate,result,outcome,res,ftr,wl,record,score,payoff,value",
};
const WINS = /^(?:(?:\w+ )?(?:wins?|won)|winner \w+)$/;
const SCORE = /^(?:\w+ )?(?:score|goals|points|pts|runs)$/;

/** Whether a column holds the name of one side or the other. */
export function namesOneOf({ first, second }: Sides, column: Column): boolean {
  const decided = { ...column, cells: column.cells.map((cell) => (isDraw(cell) ? "" : cell)) };
  return (
    column !== first &&
    column !== second &&
    mostly(decided, (cell, row) => cell === first.cells[row] || cell === second.cells[row])
  );
}

/** Of the ways in which a list gives its results, only the surest is used, or the one whose column the caller named. */
export function rolesOf(columns: readonly Column[], sides: Sides, pairs: readonly Sides[]): Roles | undefined {
  const { first, second } = sides;
  const free = columns.filter(({ at, named }) => !named && at !== first.at && at !== second.at);
  // A heading's percent sign is not part of its key, and "win %" is no count of wins.
  const likely = rolesByHeading(
    free.map(({ heading }) => heading.replace(/^win\w* ?\(?%\)?$/i, "win rate")),
    LIKELY,
  );
  const named = (role: ChartRole): Column | undefined => columns.find((column) => column.named === role);
  const headed = (role: ChartRole): Column | undefined => named(role) ?? free[likely.indexOf(role)];
  const ofSide = (stem: RegExp, markers: readonly string[]): Column | undefined =>
    free.find((one) => stem.test(one.stem) && markers.includes(one.marker));
  const [ours, theirs] = [
    [first.marker, "1", "a"],
    [second.marker, "2", "b"],
  ];

  const [wins, losses] = [headed("wins") ?? ofSide(WINS, ours), headed("losses") ?? ofSide(WINS, theirs)];
  const [score, opponentScore] = [
    named("score") ?? ofSide(SCORE, ours),
    named("opponentScore") ?? ofSide(SCORE, theirs),
  ];
  const [draws, games, result] = [headed("draws"), headed("games"), headed("result")];
  const times = named("games") ?? (/^(?:total|played)$/i.test(games?.heading ?? "") ? undefined : games);
  const said = free.filter(({ marker, stem }) => marker === "winner" || stem === "won by");
  const winner =
    named("winner") ??
    [...said, ...(result && !result.named ? [result] : [])].find((one) =>
      pairs.some((pair) => namesOneOf(pair, one)),
    ) ??
    said.find(({ stem }) => /^(?:|player|team|index|id|colou?r)$/.test(stem));
  const [flag, loser] = [wins ?? losses, named("loser")];
  if (first.marker === "winner") return { winner: first, loser: second, games: times, draws };
  const possible: (Roles | false | undefined)[] = [
    winner && { winner, games: times },
    loser && { loser, games: times },
    wins && (losses ?? games) && !mostly(wins, (cell) => /^\p{L}/u.test(cell)) && { wins, losses, draws, games },
    result && !(result === score && opponentScore) && { result, games },
    score && opponentScore && { score, opponentScore },
    flag && mostly(flag, (cell) => /^(?:[01]|\p{L}+)$/u.test(cell)) && { result: flag },
  ];
  const ways = possible.flatMap((way) => way || []);
  const way =
    ways.find((one) => Object.values(one).some((column) => column?.named && column.named !== "games")) ?? ways[0];
  return way && { move: first, opponent: second, ...playersOf(way.winner ?? way.loser, sides, pairs), ...way };
}

/** Where the winner is a person and the sides are decks, the people's columns tell whose deck it was. */
function playersOf(winner: Column | undefined, sides: Sides, pairs: readonly Sides[]): Roles {
  const people = winner && !namesOneOf(sides, winner) ? pairs.find((pair) => namesOneOf(pair, winner)) : undefined;
  if (!people) return {};
  const isTurned = people.second.marker !== "" && people.second.marker === sides.first.marker;
  return isTurned
    ? { player: people.second, opponentPlayer: people.first }
    : { player: people.first, opponentPlayer: people.second };
}
