import {
  type Analysis,
  analyze,
  type Bot,
  bestLineups,
  type Chart,
  type ChartPlan,
  chartOfGame,
  createBot,
  type FieldOptions,
  type FieldResult,
  type Game,
  gameOfChart,
  type Lineup,
  Match,
  type Problem,
  parseRelation,
  planRelation,
  playField,
  playLineups,
  type RankedLineup,
  type Ratings,
  type Rebalance,
  type RebalanceOptions,
  type Relation,
  type Round,
  rate,
  readRecords,
  rebalance,
} from "../../beats/index.ts";
import { describeRound } from "../../render/beats/figures.ts";

import { describeRelation } from "../../render/plans/charts.ts";
import { problemOf } from "../kit/problems.ts";
import { announce, serve } from "../kit/worker.ts";
import type { SeriesQuestion } from "./lineup-page.tsx";
import { optionsIn } from "./options.ts";
import type { Workspace } from "./workspace.ts";

/** A game that could be read. It has either an analysis or the problem that stood in its way. */
export interface Study {
  readonly chart: Chart;
  readonly fromRules: boolean;
  readonly warnings: readonly Problem[];
  readonly analysis?: Analysis;
  readonly problem?: Problem;
}

export interface Reading {
  readonly plan: ChartPlan;
  /** In a line, if the text could be read by it. */
  readonly summary?: string;
}

export interface Throw extends Round {
  readonly story: string;
}

/** The seed makes the bot, and any lots, do the same again. */
export interface MatchRecord {
  readonly opponent: string;
  readonly seed: number;
  readonly rounds: readonly Round[];
}

export interface MatchState {
  readonly moves: readonly string[];
  readonly throws: readonly Throw[];
}

let playing: { readonly game: Game; readonly match: Match; readonly bot: Bot } | undefined;

let percentTold = 0;

function onProgress(done: number): void {
  const percent = Math.floor(100 * done);
  if (percent !== percentTold) announce(done);
  percentTold = percent;
}

async function studyOf(relation: Relation, workspace: Workspace): Promise<Study> {
  const chart = relation.chart ?? chartOfGame(relation.game);
  const read = { chart, fromRules: !relation.chart, warnings: relation.warnings };
  try {
    const analysis = await analyze(chart, {
      ...optionsIn(workspace),
      uncertainty: workspace.uncertainty && chart.games !== undefined,
      onProgress,
    });
    return { ...read, analysis, warnings: [...(relation.game ? relation.warnings : []), ...analysis.warnings] };
  } catch (error) {
    return { ...read, problem: problemOf(error) };
  }
}

function play(move: string): Throw | undefined {
  if (!playing) return undefined;
  const round = playing.match.play(move, playing.bot.choose());
  playing.bot.observe(round.second, round.first);
  return { ...round, story: describeRound(playing.game, round) };
}

/** Nothing, if the game's rules no longer give those results. */
function replay(game: Game, rounds: readonly Round[]): Throw[] | undefined {
  const throws: Throw[] = [];
  for (const { first, second, outcome } of rounds) {
    const again = game.moves.includes(first) ? play(first) : undefined;
    if (again?.second !== second || again.outcome !== outcome) return undefined;
    throws.push(again);
  }
  return throws;
}

const api = {
  play,

  async study(workspace: Workspace): Promise<{ study?: Study; problem?: Problem; reading?: Reading }> {
    try {
      const relation = parseRelation(workspace.text, optionsIn(workspace));
      const reading = relation.plan && { plan: relation.plan, summary: describeRelation(relation) };
      return { study: await studyOf(relation, workspace), reading };
    } catch (error) {
      return {
        problem: problemOf(error),
        reading: { plan: await planRelation(workspace.text, { ...workspace, minGames: undefined }) },
      };
    }
  },

  rebalance(chart: Chart, options: RebalanceOptions): Promise<Rebalance> {
    return rebalance(chart, options);
  },

  async rate(workspace: Workspace): Promise<Ratings> {
    const options = optionsIn(workspace);
    return rate(await readRecords(workspace.text, options), { ...options, onProgress });
  },

  async commonestMoves(workspace: Workspace): Promise<string[]> {
    const { moves, appearances } = await readRecords(workspace.text, optionsIn(workspace));
    const counted = moves.map((name, move) => ({ name, count: appearances[move] ?? 0 }));
    return counted.sort((a, b) => b.count - a.count).map(({ name }) => name);
  },

  async field(workspace: Workspace, field: FieldOptions["field"]): Promise<FieldResult> {
    const options = optionsIn(workspace);
    return playField(await readRecords(workspace.text, options), { ...options, field, onProgress });
  },

  lineup(chart: Chart, question: SeriesQuestion): { series?: Lineup; ranked?: RankedLineup[]; bans: number } {
    const { choose, ours, bans } = question;
    const opponents = question.opponents.filter(({ length }) => length > 0);
    return choose
      ? { bans, ranked: bestLineups(chart, { ...question, pool: ours, opponents, onProgress }) }
      : { bans, series: playLineups(chart, ours, opponents[0] ?? [], question) };
  },

  /** Takes up a match after its rounds so far, or from the start if they do not fit the game. */
  async startMatch(workspace: Workspace, { opponent, seed, rounds }: MatchRecord): Promise<MatchState> {
    const relation = parseRelation(workspace.text, optionsIn(workspace));
    const game = relation.game ?? gameOfChart(relation.chart);
    playing = { game, match: new Match(game, { seed }), bot: await createBot(opponent, game, { seed }) };
    const throws = replay(game, rounds);
    return throws ? { moves: game.moves, throws } : api.startMatch(workspace, { opponent, seed, rounds: [] });
  },
};

export type Api = typeof api;

serve(api);
