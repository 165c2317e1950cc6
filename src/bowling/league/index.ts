export type { Bylaws, Lineup, Member, Team } from "./bylaws.ts";
export { type BylawsFault, type CheckBylawsOptions, type CheckedBylaws, checkBylaws } from "./bylaws-check.ts";
export { type ReadBylawsOptions, readBylaws, writeBylaws } from "./bylaws-file.ts";
export { leagueDates } from "./calendar.ts";
export { scoreLeague } from "./league.ts";
export type {
  BowlerResult,
  BowlerStanding,
  LeagueReport,
  MatchResult,
  RollOff,
  TeamResult,
  TeamStanding,
  WeekResult,
} from "./results.ts";
export { leagueRoster } from "./rosters.ts";
export { leagueLineups, leagueRows } from "./rows.ts";
export { leagueSchedule, type Pairing, type ScheduledWeek } from "./schedule.ts";
