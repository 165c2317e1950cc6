import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { formatChart, type Rebalance } from "../../beats/index.ts";
import { byRank, formatNumber, formatSigned, summariseChanges } from "../../render/beats/figures.ts";
import { drawHeatMap } from "../../render/beats/heat-map.ts";
import { download } from "../kit/files.tsx";
import { Icon } from "../kit/icon.tsx";
import { ProblemList } from "../kit/notice.tsx";
import { Scroller } from "../kit/page.tsx";
import { ShareButton } from "../kit/share.tsx";
import { withPairsChanged, workspaceOf } from "./chart-edits.ts";
import { Picture } from "./pair.tsx";
import { ShareBar } from "./ranking.tsx";
import { changedPairs } from "./search.ts";
import { Verdict } from "./verdict.tsx";
import { WORKSPACE_VERSION, type Workspace } from "./workspace.ts";

interface ProposalProps {
  readonly result: Rebalance;
  readonly workspace: Workspace;
  onApply(): void;
}

/** A rebalance that has been found but not yet applied. */
export function Proposal({ result, workspace, onApply }: ProposalProps): JSX.Element {
  const { chart, changes, handicaps, after, warnings } = result;
  const outlined = handicaps ? [] : changedPairs(result);
  const svg = useMemo(() => drawHeatMap(chart, after, outlined), [result]);
  const proposed = (): string =>
    JSON.stringify(withPairsChanged(workspace, chart, changedPairs(result)) ?? workspaceOf(chart, workspace));
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.focus(), [result]);
  return (
    <section ref={card} tabIndex={-1} class="card stack beats-proposal" aria-label="Proposed change">
      <Verdict analysis={after} />
      <div class="row spread">
        <p>{summariseChanges(result)}</p>
        {changes.length > 0 && (
          <div class="row">
            <button type="button" class="button" onClick={() => download("rebalanced.csv", formatChart(chart))}>
              <Icon name="download" />
              Save CSV
            </button>
            <ShareButton to="#/beats" label="Share the proposal" version={WORKSPACE_VERSION} content={proposed} />
            <button type="button" class="button primary" onClick={onApply}>
              Apply
            </button>
          </div>
        )}
      </div>
      <ProblemList
        problems={warnings.filter(({ code }) => code === "other-equilibria" || code === "wider-margins")}
        kind="warning"
      />
      {outlined.length > 0 && (
        <ul class="beats-changes">
          {changes.map((change) => (
            <li key={`${change.move}\n${change.against}`}>
              {change.move} against {change.against}: {formatNumber(change.before, 7)} →{" "}
              <strong>{formatNumber(change.after, 7)}</strong>
            </li>
          ))}
        </ul>
      )}
      <BeforeAndAfter result={result} />
      <Picture chart={chart} svg={svg} />
    </section>
  );
}

function BeforeAndAfter({ result: { before, after, handicaps } }: { readonly result: Rebalance }): JSX.Element {
  const full = Math.max(...[...before.moves, ...after.moves].map(({ maxShare }) => maxShare));
  return (
    <Scroller label="Shares before and after">
      <table class="table beats-ranking">
        <thead>
          <tr>
            <th scope="col">Move</th>
            {handicaps && <th scope="col">Log-odds</th>}
            <th scope="col">Share before</th>
            <th scope="col">Share after</th>
          </tr>
        </thead>
        <tbody>
          {byRank(before.moves).map((was) => {
            const index = before.moves.indexOf(was);
            return (
              <tr key={was.name}>
                <th scope="row">{was.name}</th>
                {handicaps && <td>{formatSigned(handicaps[index]?.handicap ?? 0, 3)}</td>}
                <td>
                  <ShareBar move={was} full={full} />
                </td>
                <td>
                  <ShareBar move={after.moves[index] ?? was} full={full} />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Scroller>
  );
}
