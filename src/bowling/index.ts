export type { DateOrder } from "../core/dates.ts";
export type { Place, ProblemDetails } from "../core/errors.ts";
export { ParlourError, type Problem, type Remedy } from "../core/errors.ts";
export type { NamedColumns } from "../core/sheet/headings.ts";
export type { Row } from "../core/sheet/model.ts";
export type { ColumnPlan, Plan, RowLeftOut, TablePlan } from "../core/sheet/plan.ts";
export type { NamedRows } from "../core/sheet/rows.ts";
export type { Absence, GameRecord, RecordDetails, Scores } from "./game-record.ts";
export * from "./history/index.ts";
export * from "./lane/index.ts";
export * from "./league/index.ts";
export { type Needed, neededFor } from "./needed.ts";
export { formatGame, markOf } from "./notation/format.ts";
export { parseBalls } from "./notation/next-balls.ts";
export type { ProblemCode } from "./problem-codes.ts";
export { writeScores } from "./records/export.ts";
export type { ReadListOptions } from "./records/list.ts";
export {
  SCORE_ROLES,
  type ScoreColumn,
  type ScorePlan,
  type ScoreRole,
  type ScoreRowLeftOut,
  type ScoreTable,
} from "./records/plan/plan.ts";
export { joinScores, planScores, readScores } from "./records/read.ts";
export type { PlannedScoreFile, ReadScoresOptions, ScoreFile } from "./records/record.ts";
export { scoreGame } from "./score-game.ts";
export type { Ball, BallDetail, Delivery } from "./scoring/ball.ts";
export type { Game } from "./scoring/game.ts";
export { describeLeave, type Leave } from "./scoring/leaves.ts";
export type { NextBall } from "./scoring/referee.ts";
export type { RulesOption } from "./scoring/rules.ts";
export { RULES, type Rules, type RulesName } from "./scoring/rules.ts";
export { type CarriedAverage, type CarriedFile, readCarriedAverages } from "./stats/carried.ts";
export type { Average, Composite } from "./stats/composite.ts";
export {
  type GameFilter,
  GROUPINGS,
  type Grouping,
  groupedStats,
  type StatsGroup,
  selectGames,
} from "./stats/select.ts";
export { type BowlerStats, bowlerStats, type LeaveStats, type StatsOptions } from "./stats/stats.ts";
export type { BallCounts } from "./stats/tally.ts";
export type { GameTotals, TrendPoint } from "./stats/totals.ts";
