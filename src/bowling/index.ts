export { ParlourError, type Problem } from "../core/errors.ts";
export type { Card } from "./lane/cards.ts";
export type { Correction, LaneEvent, PinsetterCommand } from "./lane/events.ts";
export { type Board, Lane, type Turn } from "./lane/lane.ts";
export { formatLaneLog, parseLaneLog } from "./lane/log.ts";
export type { LaneSetup } from "./lane/setup.ts";
export type { Bylaws, Member, Team } from "./league/bylaws.ts";
export { type ReadBylawsOptions, readBylaws, writeBylaws } from "./league/bylaws-file.ts";
export { scoreLeague } from "./league/league.ts";
export type {
  BowlerResult,
  BowlerStanding,
  LeagueReport,
  MatchResult,
  TeamResult,
  TeamStanding,
  WeekResult,
} from "./league/results.ts";
export { leagueRows } from "./league/rows.ts";
export { leagueSchedule, type Pairing, type ScheduledWeek } from "./league/schedule.ts";
export { formatGame, markOf } from "./notation/format.ts";
export { parseBalls } from "./notation/next-balls.ts";
export { writeScores } from "./records/export.ts";
export { readScores } from "./records/read.ts";
export type { Absence, GameRecord, ReadScoresOptions, ScoreFile, Scores } from "./records/record.ts";
export type { Ball, BallDetail, Delivery } from "./scoring/ball.ts";
export { type Game, scoreGame } from "./scoring/game.ts";
export { describeLeave, type Leave } from "./scoring/leaves.ts";
export { type Needed, neededFor } from "./scoring/needed.ts";
export type { NextBall } from "./scoring/referee.ts";
export { RULES, type Rules, type RulesName } from "./scoring/rules.ts";
export { type BowlerStats, bowlerStats, type LeaveStats } from "./stats/stats.ts";
export type { TrendPoint } from "./stats/totals.ts";
