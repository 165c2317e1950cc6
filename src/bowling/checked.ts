// `parlour/bowling` as the package exports it. Here the kind of each argument is checked, and inside, its range.
import {
  ANYTHING,
  BYTES,
  type Expected,
  either,
  FUNCTION,
  having,
  listOf,
  NUMBER,
  objectWith,
  oneOf,
  optional,
  options,
  TEXT,
} from "../core/arguments.ts";
import { checked, checkedAsync, checkedClass } from "../core/checked.ts";
import * as bowling from "./index.ts";

export * from "./index.ts";

const bytes = BYTES;
const balls: Expected = { wanted: "a list of balls", accepts: (value) => Array.isArray(value) || BYTES.accepts(value) };
const rules = options({ rules: ANYTHING });
const game = having("a game, as scoreGame gives it", "frames", "rules");
const games = listOf(having("a game's record, as in the `games` of readScores", "total"));
const scores = objectWith({ games, absences: optional(listOf(having("an absence"))) });
const bylaws = having("bylaws, as readBylaws gives them", "teams", "weeks", "averages");
const dateOrder = oneOf("dmy", "mdy");
const reading = options({
  file: TEXT,
  columns: having("an object"),
  dateOrder,
  sheet: TEXT,
  zeros: oneOf("absent", "games"),
  take: listOf(TEXT),
  skip: listOf(TEXT),
  onProgress: FUNCTION,
});

export const bowlerStats = checked(bowling.bowlerStats, { games });
export const describeLeave = checked(bowling.describeLeave, { standing: ANYTHING, options: rules });
export const formatGame = checked(bowling.formatGame, { game });
export const markOf = checked(bowling.markOf, {
  ball: having("a ball, from the `frames` of a game", "count"),
  options: rules,
});
export const neededFor = checked(bowling.neededFor, { game });
export const parseBalls = checked(bowling.parseBalls, {
  text: TEXT,
  options: options({ rules: ANYTHING, after: listOf(ANYTHING) }),
});
export const scoreGame = checked(bowling.scoreGame, { game: either(TEXT, balls), options: rules });

export const joinScores = checked(bowling.joinScores, {
  files: listOf(having("a result of readScores", "games", "problems")),
});
export const matchGames = checked(bowling.matchGames, { known: games, incoming: games });
export const planScores = checkedAsync(bowling.planScores, { bytes, options: reading });
export const readScores = checkedAsync(bowling.readScores, { bytes, options: reading });
export const writeScores = checkedAsync(bowling.writeScores, {
  scores,
  options: objectWith({ format: optional(oneOf("csv", "json")) }),
});

export const checkBylaws = checkedAsync(bowling.checkBylaws, {
  settings: ANYTHING,
  options: options({ dateOrder, nameOf: FUNCTION }),
});
export const leagueDates = checked(bowling.leagueDates, { bylaws });
export const leagueLineups = checked(bowling.leagueLineups, { bylaws, scores });
export const leagueRoster = checked(bowling.leagueRoster, { bylaws, week: NUMBER });
export const leagueRows = checked(bowling.leagueRows, { bylaws, scores });
export const leagueSchedule = checked(bowling.leagueSchedule, { bylaws });
export const readBylaws = checkedAsync(bowling.readBylaws, { bytes, options: options({ file: TEXT, dateOrder }) });
export const scoreLeague = checked(bowling.scoreLeague, { bylaws, scores, options: options({ week: ANYTHING }) });
export const writeBylaws = checkedAsync(bowling.writeBylaws, { bylaws });

export const formatLaneLog = checked(bowling.formatLaneLog, { lane: having("a Lane", "setup", "events") });
export const parseLaneLog = checked(bowling.parseLaneLog, { log: either(TEXT, BYTES) });

const CheckedLane = checkedClass(bowling.Lane, {
  new: "Lane.start",
  statics: { start: { setup: having("an object such as { bowlers }") } },
});

export { CheckedLane as Lane };
