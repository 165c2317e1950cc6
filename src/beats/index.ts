export type { Place, ProblemDetails } from "../core/errors.ts";
export { ParlourError, type Problem, type Remedy } from "../core/errors.ts";
export type { NamedColumns } from "../core/sheet/headings.ts";
export type { Row } from "../core/sheet/model.ts";
export type { ColumnPlan, Plan, RowLeftOut, TablePlan } from "../core/sheet/plan.ts";
export type { NamedRows } from "../core/sheet/rows.ts";
export type { Analysis, AnalysisOptions, MoveAnalysis, PairInterval, PairToTest } from "./analysis/analysis.ts";
export { analyze } from "./analysis/analyze.ts";
export {
  type Chart,
  type ChartOptions,
  type ReadChartOptions,
  SCALES,
  type Scale,
  type Simulation,
} from "./chart/chart.ts";
export { createChart } from "./chart/create.ts";
export { editChart } from "./chart/edit.ts";
export { chartOfGame, gameOfChart } from "./chart/games.ts";
export type { Outcome } from "./chart/plan/plan.ts";
export { CHART_ROLES, type ChartColumn, type ChartPlan, type ChartRole, type ChartTable } from "./chart/plan/plan.ts";
export { parseChart } from "./chart/read.ts";
export { type ChartFormat, formatChart } from "./chart/write.ts";
export { MAX_FILE_BYTES, MAX_LOG_BYTES } from "./limits.ts";
export {
  bestLineups,
  type Lineup,
  type LineupChoice,
  type LineupFormat,
  type LineupOptions,
  type LineupPool,
  playLineups,
  type RankedLineup,
} from "./lineup/lineup.ts";
export { BOTS, type Bot, createBot } from "./play/bots.ts";
export type { Estimate } from "./play/interval.ts";
export { Match, type Round } from "./play/match.ts";
export {
  type Entrant,
  type Player,
  runTournament,
  type Standing,
  type Tournament,
  type TournamentOptions,
} from "./play/tournament.ts";
export type { ProblemCode } from "./problem-codes.ts";
export { parseRelation, planRelation, type Relation, readRecords, readRelation } from "./read.ts";
export type { Change, Rebalance, RebalanceOptions } from "./rebalance/options.ts";
export { rebalance } from "./rebalance/rebalance.ts";
export type { CycleTest } from "./records/cycles.ts";
export { type FieldOptions, type FieldResult, type MoveInField, playField } from "./records/field.ts";
export { type RatedMove, type RateOptions, type Ratings, rate } from "./records/rate.ts";
export type { PairRecords, Records } from "./records/records.ts";
export type { BalancedOptions } from "./relation/balanced.ts";
export { balancedRules } from "./relation/balanced.ts";
export { BUILT_IN_GAMES, builtInGame, builtInRules } from "./relation/built-in.ts";
export { Game, type GameParts } from "./relation/game.ts";
export { type Play, pairsRule, peaceRule, type Rule, randomRule, ringRule, thriceRule } from "./relation/rule.ts";
export { parseRules } from "./relation/rules-file.ts";
