export { AWARDS, type AwardName, type AwardRules } from "./awards/rules.ts";
export type { Bylaws, Lineup, Member, Team } from "./bylaws.ts";
export { type BylawsFault, type CheckBylawsOptions, type CheckedBylaws, checkBylaws } from "./bylaws-check.ts";
export { type ReadBylawsOptions, readBylaws, writeBylaws } from "./bylaws-file.ts";
export { leagueDates } from "./calendar.ts";
export { type ScoreLeagueOptions, scoreLeague } from "./league.ts";
export { formatCents, parseCents } from "./money/cents.ts";
export { leaguePayments } from "./money/dues.ts";
export { leagueMoney } from "./money/money.ts";
export {
  type Payment,
  type PaymentFile,
  type ReadPaymentsOptions,
  readPayments,
  writePayments,
} from "./money/payments.ts";
export type { Account, LeagueMoney, Payout, Prize } from "./money/results.ts";
export type { Dues, PrizeRules } from "./money/rules.ts";
export { type RecapSheet, type RecapTeam, recapSheets } from "./recaps.ts";
export type {
  BowlerPoints,
  BowlerResult,
  BowlerStanding,
  Honour,
  Leader,
  LeaderList,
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
export { nextSeason } from "./start/next-season.ts";
export { type Roster, readRoster } from "./start/roster-file.ts";
