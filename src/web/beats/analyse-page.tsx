import type { JSX } from "preact";
import { notesOn } from "../../render/beats/figures.ts";
import { drawChances } from "../../render/beats/interval-plots.ts";
import { intervalsTable } from "../../render/beats/record-tables.ts";
import { ProblemList } from "../kit/notice.tsx";
import { Figures, Plot, Working } from "./answer.tsx";
import { Editor } from "./editor.tsx";
import type { StudyState } from "./engine.ts";
import { hasPairs } from "./pair.tsx";
import { PictureCard } from "./picture-card.tsx";
import { Ranking } from "./ranking.tsx";
import { Verdict } from "./verdict.tsx";
import type { Study } from "./worker.ts";
import type { Workspace } from "./workspace.ts";

export function AnalysePage(props: StudyState & { readonly workspace: Workspace }): JSX.Element {
  const { study, problem, current, progress } = props;
  const analysis = problem ? undefined : study?.analysis;
  const canImprove =
    study && !analysis?.intervals && hasPairs(study.chart) && analysis?.moves.some(({ viable }) => !viable);
  return (
    <>
      <div class="beats-headline" role="status" aria-busy={!current && !problem}>
        {problem ? (
          <ProblemList problems={[problem]} />
        ) : analysis && progress === 0 ? (
          <Verdict analysis={analysis} />
        ) : (
          <Working progress={progress} />
        )}
        {canImprove && (
          <a class="button primary" href="#/beats/rebalance">
            Find a fix
          </a>
        )}
      </div>
      <div class="beats-columns">
        <Editor {...props} />
        {study && <PictureCard study={study} readable={!problem || study.problem !== undefined} />}
        {study && !problem && <Standings study={study} />}
      </div>
    </>
  );
}

function Standings({ study: { analysis, chart } }: { readonly study: Study }): JSX.Element | null {
  if (!analysis) return null;
  const { moves, columnMoves } = analysis;
  return (
    <section class="card stack beats-standings" aria-label="Equilibrium">
      {analysis.intervals && <Plot svg={drawChances(analysis)} name="shares" />}
      <Ranking heading={columnMoves ? "Row move" : "Move"} moves={moves} analysis={analysis} />
      {columnMoves && <Ranking heading="Column move" moves={columnMoves} analysis={analysis} />}
      <p class="hint">{notesOn(analysis, chart).join(" ")}</p>
      {analysis.intervals && <Figures table={intervalsTable(analysis, Infinity)} label="Each pair's interval" />}
    </section>
  );
}
