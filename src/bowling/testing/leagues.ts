import { readBylaws, readScores, scoreLeague } from "../index.ts";
import { bytes } from "./games.ts";

export const DOUBLES = [
  { name: "Owls", bowlers: { Ann: 150, Ben: 130 } },
  { name: "Foxes", bowlers: { Cy: 180, Di: 110 } },
];

/** Bylaws for two teams of two who bowl two games, with `settings` laid over them. */
export function bylawsWith(settings) {
  return readBylaws(bytes(JSON.stringify({ games: 2, weeks: 6, teams: DOUBLES, ...settings })));
}

/** Each row is "week,bowler,game 1,game 2,team,sub for,date". */
export async function league(settings, rows, options) {
  const scores = await readScores(bytes(`Week,Bowler,Game 1,Game 2,Team,Sub for,Date\n${rows.join("\n")}`), {
    file: "s.csv",
  });
  return scoreLeague(await bylawsWith(settings), scores, options);
}

export function resultOf(report, week, team) {
  const { matches } = report.weeks.find((result) => result.week === week);
  return matches.flatMap(({ results }) => results).find((result) => result.team === team);
}
