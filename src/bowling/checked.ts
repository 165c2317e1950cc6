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
const statsOptions = options({
  carried: listOf(having("a carried-in average", "bowler", "games", "pins")),
  series: NUMBER,
});
const game = having("a game, as scoreGame gives it", "frames", "rules");
const games = listOf(having("a game's record, as in the `games` of readScores", "total"));
const scores = objectWith({ games, absences: optional(listOf(having("an absence"))) });
const bylaws = having("bylaws, as readBylaws gives them", "teams", "weeks", "averages");
const report = having("a report, as scoreLeague gives it", "weeks");
const payments = listOf(having("a payment, as in the `payments` of readPayments", "cents"));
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

export const bowlerStats = checked(bowling.bowlerStats, { games, options: statsOptions });
export const groupedStats = checked(bowling.groupedStats, {
  games,
  by: oneOf(...bowling.GROUPINGS),
  options: statsOptions,
});
export const selectGames = checked(bowling.selectGames, {
  games: listOf(having("a game's record")),
  filter: having("an object"),
});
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
export const scoreLeague = checked(bowling.scoreLeague, {
  bylaws,
  scores,
  options: options({ week: ANYTHING, explainWeeks: ANYTHING }),
});
export const writeBylaws = checkedAsync(bowling.writeBylaws, { bylaws });

export const formatCents = checked(bowling.formatCents, { cents: NUMBER });
export const leagueMoney = checked(bowling.leagueMoney, { bylaws, report, payments: optional(payments) });
export const leaguePayments = checked(bowling.leaguePayments, { bylaws, payments });
export const nextSeason = checked(bowling.nextSeason, {
  bylaws,
  report,
  roster: optional(having("a roster, as readRoster gives it", "teams")),
});
export const parseCents = checked(bowling.parseCents, { text: TEXT });
export const readCarriedAverages = checkedAsync(bowling.readCarriedAverages, { bytes, options: reading });
export const readPayments = checkedAsync(bowling.readPayments, { bytes, options: reading });
export const readRoster = checkedAsync(bowling.readRoster, { bytes, options: reading });
export const recapSheets = checked(bowling.recapSheets, { bylaws, report });
export const writePayments = checked(bowling.writePayments, { payments });

export const formatLaneLog = checked(bowling.formatLaneLog, { lane: having("a Lane", "setup", "events") });
export const parseLaneLog = checked(bowling.parseLaneLog, { log: either(TEXT, BYTES) });

const CheckedLane = checkedClass(bowling.Lane, {
  new: "Lane.start",
  statics: { start: { setup: having("an object such as { bowlers }") } },
});

export { CheckedLane as Lane };
