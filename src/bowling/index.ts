export { ParlourError, type Problem, type Remedy } from "../core/errors.ts";
export * from "./history/index.ts";
export * from "./lane/index.ts";
export * from "./league/index.ts";
export { formatGame, markOf } from "./notation/format.ts";
export { parseBalls } from "./notation/next-balls.ts";
export type { ProblemCode } from "./problem-codes.ts";
export { writeScores } from "./records/export.ts";
export {
  SCORE_ROLES,
  type ScoreColumn,
  type ScorePlan,
  type ScoreRole,
  type ScoreRowLeftOut,
  type ScoreTable,
} from "./records/plan/plan.ts";
export { joinScores, planScores, readScores } from "./records/read.ts";
export type { Absence, GameRecord, PlannedScoreFile, ReadScoresOptions, ScoreFile, Scores } from "./records/record.ts";
export type { Ball, BallDetail, Delivery } from "./scoring/ball.ts";
export { type Game, scoreGame } from "./scoring/game.ts";
export { describeLeave, type Leave } from "./scoring/leaves.ts";
export { type Needed, neededFor } from "./scoring/needed.ts";
export type { NextBall } from "./scoring/referee.ts";
export { RULES, type Rules, type RulesName } from "./scoring/rules.ts";
export { type BowlerStats, bowlerStats, type LeaveStats } from "./stats/stats.ts";
export type { TrendPoint } from "./stats/totals.ts";
