import type { ScorePlan, ScoreRole, ScoreTable } from "../../bowling/index.ts";
import { amount, columnClauses, columnName, describePlan, type RoleWords } from "./words.ts";

export const SCORE_WORDS: RoleWords<ScoreRole> = {
  unused: ["Not used", "is not used"],
  bowler: ["Bowler", "is the bowler"],
  games: ["Game (one of several)", "is a game", "are games"],
  total: ["Score or total", "is the score", "are scores"],
  series: ["Series", "is their sum", "are their sums"],
  marks: ["Whole game in marks", "is the game in marks", "are games in marks"],
  date: ["Date", "is the date"],
  week: ["Week", "is the week"],
  game: ["Game number", "numbers the games"],
  team: ["Team", "is the team"],
  event: ["Event", "is the event"],
  league: ["League", "is the league"],
  ball: ["Bowling ball", "is the bowling ball"],
  oilPattern: ["Oil pattern", "is the oil pattern"],
  centre: ["Centre", "is the centre"],
  practice: ["Practice (yes or no)", "marks practice"],
  for: ["In place of", "is whom a substitute replaced"],
  firstName: ["First name", "is the first name"],
  lastName: ["Last name", "is the last name"],
  handicap: ["Handicap", "is a handicap, which is not added", "are handicaps, which are not added"],
  type: ["Type (blind, Baker…)", "is the type of game", "are the type of game"],
  status: ["Status", "marks absences"],
  absent: ["Absent (yes or no)", "marks absences"],
  rules: ["Rules", "is the rule set"],
  baker: ["Baker order", "is the Baker order"],
  frames: ["Frame (one of several)", "is a frame", "are frames"],
  balls: ["Ball (one of several)", "is a ball", "are balls"],
  frame: ["Frame number", "numbers the frames"],
  running: ["Running scores", "holds the running scores"],
  frameScores: ["A frame's score", "is a frame's score", "are the frames' scores"],
  frameBowlers: ["A frame's bowler", "is a frame's bowler", "are the frames' bowlers"],
  count: ["A ball's count", "is a ball", "are balls"],
  leave: ["Pins left", "is the pins left", "are the pins left"],
  split: ["Split", "marks splits", "mark splits"],
  foul: ["Foul", "marks fouls", "mark fouls"],
  id: ["Parlour ID", "identifies the game"],
};

const LAYOUTS: Partial<Record<ScoreTable["layout"], string>> = {
  lines: "there is no header, so each line is a name, perhaps a date, and its games",
  tree: "the keys name the bowlers and their games",
  export: "it is Parlour's own export",
  "lane-log": "it is a lane's log",
};

export function describeScorePlan(plan: ScorePlan, games: number): string {
  return describePlan(plan, amount(games, "game"), clausesOf);
}

function clausesOf({ layout, columns, dateOrder }: ScoreTable): string[] {
  const hasGames = columns.some(({ role }) => role === "games");
  const total =
    layout === "bowlers" ? (["", "are bowlers"] as const) : hasGames ? SCORE_WORDS.series : SCORE_WORDS.total;
  const nights = new Set(columns.flatMap(({ week, date }) => week ?? date ?? [])).size;
  return [
    LAYOUTS[layout],
    nights > 0 && `${amount(nights, "night")} across the page`,
    ...(layout === "lines" ? [] : columnClauses(columns, { ...SCORE_WORDS, total })),
    ...columns
      .filter(({ fillDown }) => fillDown)
      .map((column) => `a blank under ${columnName(column)} is the same as above`),
    dateOrder && `dates have the ${dateOrder === "dmy" ? "day" : "month"} first`,
  ].filter((clause) => typeof clause === "string");
}
