import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Analysis, Chart, Rebalance } from "../../beats/index.ts";
import { byRank } from "../../render/beats/figures.ts";
import { drawHeatMap } from "../../render/beats/heat-map.ts";
import { ProblemList } from "../kit/notice.tsx";
import { inAppWords } from "../kit/remedies.ts";
import { navigate } from "../kit/route.ts";
import { attempt } from "../kit/toasts.tsx";
import type { StudyState } from "./engine.ts";
import { type Goal, GoalFields, goalFor, keptGoal, optionsOf, toggleLock } from "./goal-form.tsx";
import { hasPairs, Picture } from "./pair.tsx";
import { Proposal } from "./proposal.tsx";
import { changedPairs, currentSearch, startSearch, stopSearch } from "./search.ts";
import { Verdict } from "./verdict.tsx";
import { changePairs, type Workspace } from "./workspace.ts";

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
      <p>
        {problem
          ? inAppWords(problem).message
          : "This needs fixed rules, win rates or margins for two moves or more, with no roles."}
      </p>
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

function Rebalancer({ workspace, chart, analysis, step }: RebalancerProps): JSX.Element {
  const move = byRank(analysis.moves).at(-1)?.name ?? "";
  const goal = goalFor(chart, { aim: "every", move, weights: [], step, handicaps: false, locks: [] });
  const { running, result, problem } = currentSearch();
  const svg = useMemo(() => drawHeatMap(chart, analysis, goal.locks), [chart, analysis, JSON.stringify(goal.locks)]);

  const changeGoal = (next: Goal): void => {
    stopSearch();
    keptGoal.value = next;
  };
  const preview = (event: Event): void => {
    event.preventDefault();
    if (running) stopSearch();
    else void startSearch(chart, { ...optionsOf(goal, chart), tolerance: workspace.tolerance || undefined });
  };
  const apply = (found: Rebalance): void => {
    navigate("#/beats");
    changePairs("Apply a rebalance", found.chart, changedPairs(found));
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
        <Proposal result={result} workspace={workspace} onApply={() => attempt(() => apply(result))} />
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
