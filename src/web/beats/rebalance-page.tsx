import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Analysis, Chart, Problem, Rebalance } from "../../beats/index.ts";
import { byRank } from "../../render/beats/figures.ts";
import { drawHeatMap } from "../../render/beats/heat-map.ts";
import { ProblemList } from "../kit/notice.tsx";
import { problemOf } from "../kit/problems.ts";
import { navigate } from "../kit/route.ts";
import { withChart } from "./chart-text.ts";
import { type StudyState, useEngine } from "./engine.ts";
import { type Goal, GoalFields, optionsOf, toggleLock } from "./goal-form.tsx";
import { hasPairs, Picture } from "./pair.tsx";
import { Proposal } from "./proposal.tsx";
import { Verdict } from "./verdict.tsx";
import { changeWorkspace, type Workspace } from "./workspace.ts";

const USUAL_STEPS = { 1: "0.01", 10: "0.5", 100: "1", wins: "", signed: "", multiplier: "" };

export function RebalancePage({
  workspace,
  study,
  problem,
  current,
}: StudyState & { readonly workspace: Workspace }): JSX.Element {
  if (!problem && !current) return <p class="muted">Solving…</p>;
  if (study?.analysis && !problem && hasPairs(study.chart)) {
    const step = study.fromRules ? "1" : USUAL_STEPS[study.chart.scale];
    return <Rebalancer workspace={workspace} chart={study.chart} analysis={study.analysis} step={step} />;
  }
  return (
    <div class="card empty">
      <h2>Nothing to rebalance</h2>
      <p>{problem?.message ?? "This needs fixed rules, win rates or margins for two moves or more, with no roles."}</p>
      <a class="button" href="#/beats">
        Edit the game
      </a>
    </div>
  );
}

interface RebalancerProps {
  readonly workspace: Workspace;
  readonly chart: Chart;
  readonly analysis: Analysis;
  readonly step: string;
}

interface Search {
  readonly running?: boolean;
  readonly result?: Rebalance;
  readonly problem?: Problem;
}

function Rebalancer({ workspace, chart, analysis, step }: RebalancerProps): JSX.Element {
  const engine = useEngine();
  const move = byRank(analysis.moves).at(-1)?.name ?? "";
  const [goal, setGoal] = useState<Goal>({ aim: "every", move, weights: new Map(), step, handicaps: false, locks: [] });
  const [{ running, result, problem }, setSearch] = useState<Search>({});
  const svg = useMemo(() => drawHeatMap(chart, analysis, goal.locks), [chart, analysis, goal.locks]);

  const changeGoal = (next: Goal): void => {
    if (engine.busy) engine.stop();
    setGoal(next);
    setSearch({});
  };
  const preview = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (running) return changeGoal(goal);
    setSearch({ running: true });
    try {
      const options = { ...optionsOf(goal, chart), tolerance: workspace.tolerance || undefined };
      setSearch({ result: await engine.call("rebalance", chart, options) });
    } catch (error) {
      if (problemOf(error).code !== "cancelled") setSearch({ problem: problemOf(error) });
    }
  };
  const apply = (changed: Chart): void => {
    changeWorkspace("Apply a rebalance", withChart(workspace, changed));
    navigate("#/beats");
  };

  return (
    <div class="beats-columns">
      <form class="card stack" aria-label="Goal" onSubmit={preview}>
        <h2>Find the smallest change</h2>
        <GoalFields chart={chart} goal={goal} onChange={changeGoal} />
        <ProblemList problems={problem ? [problem] : []} />
        <button type="submit" class={result || running ? "button" : "button primary"}>
          {running ? "Searching… Stop" : "Preview"}
        </button>
      </form>
      {result ? (
        <Proposal result={result} onApply={() => apply(result.chart)} />
      ) : (
        <section class="card stack" aria-label="The game as it stands">
          <Verdict analysis={analysis} />
          <Picture chart={chart} svg={svg} onPick={(pair) => changeGoal(toggleLock(goal, pair))} />
          <p class="hint">Click a cell to lock its pair.</p>
        </section>
      )}
    </div>
  );
}
