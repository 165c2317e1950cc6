import {
  type Analysis,
  analyze,
  type Bot,
  type Chart,
  chartOfGame,
  createBot,
  type Game,
  gameOfChart,
  Match,
  type Problem,
  parseRelation,
  type Rebalance,
  type RebalanceOptions,
  type Round,
  rebalance,
} from "../../beats/index.ts";
import { describeRound } from "../../render/beats/figures.ts";
import { problemOf } from "../kit/problems.ts";
import { serve } from "../kit/worker.ts";
import type { Workspace } from "./workspace.ts";

/** A game that could be read. It has either an analysis or the problem that stood in its way. */
export interface Study {
  readonly chart: Chart;
  readonly fromRules: boolean;
  readonly warnings: readonly Problem[];
  readonly analysis?: Analysis;
  readonly problem?: Problem;
}

export interface Throw extends Round {
  readonly story: string;
}

let playing: { readonly game: Game; readonly match: Match; readonly bot: Bot } | undefined;

const api = {
  async study(workspace: Workspace): Promise<Study> {
    const relation = parseRelation(workspace.text, workspace);
    const chart = relation.chart ?? chartOfGame(relation.game);
    const read = { chart, fromRules: !relation.chart, warnings: relation.warnings };
    try {
      const analysis = await analyze(chart, { ...workspace, tolerance: workspace.tolerance || undefined });
      return { ...read, analysis, warnings: [...(relation.game ? relation.warnings : []), ...analysis.warnings] };
    } catch (error) {
      return { ...read, problem: problemOf(error) };
    }
  },

  rebalance(chart: Chart, options: RebalanceOptions): Promise<Rebalance> {
    return rebalance(chart, options);
  },

  /** Returns the game's moves. */
  async startMatch(workspace: Workspace, opponent: string, seed: number): Promise<readonly string[]> {
    const relation = parseRelation(workspace.text, workspace);
    const game = relation.game ?? gameOfChart(relation.chart);
    playing = { game, match: new Match(game, { seed }), bot: await createBot(opponent, game, { seed }) };
    return game.moves;
  },

  play(move: string): Throw | undefined {
    if (!playing) return undefined;
    const round = playing.match.play(move, playing.bot.choose());
    playing.bot.observe(round.second, round.first);
    return { ...round, story: describeRound(playing.game, round) };
  },
};

export type Api = typeof api;

serve(api);
