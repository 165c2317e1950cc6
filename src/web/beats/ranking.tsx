import type { JSX } from "preact";
import type { Analysis, MoveAnalysis } from "../../beats/index.ts";
import {
  byRank,
  formatDominators,
  formatRange,
  formatShare,
  formatStanding,
  hasRange,
  shortFraction,
} from "../../render/beats/figures.ts";
import { Scroller } from "../kit/page.tsx";

interface RankingProps {
  readonly heading: string;
  readonly moves: readonly MoveAnalysis[];
  readonly analysis: Analysis;
}

export function Ranking({ heading, moves, analysis }: RankingProps): JSX.Element {
  const full = Math.max(...moves.map(({ maxShare }) => maxShare));
  return (
    <Scroller label={`${heading}s, best first`}>
      <table class="table beats-ranking">
        <thead>
          <tr>
            <th scope="col">{heading}</th>
            <th scope="col">Share of best play</th>
            <th scope="col">Against best play</th>
          </tr>
        </thead>
        <tbody>
          {byRank(moves).map((move) => (
            <tr key={move.name}>
              <th scope="row">{move.name}</th>
              <td>
                <ShareBar move={move} full={full} />
                <span class="hint">
                  {hasRange(move) ? formatRange(move) : move.share > 0 && shortFraction(move.exactShare)}
                </span>
              </td>
              <td>
                <span class={`badge ${move.viable ? "good" : "warning"}`}>{formatStanding(move, analysis)}</span>
                {move.dominatedBy.length > 0 && <span class="hint">dominated by {formatDominators(move)}</span>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

/** The share as a bar, over a paler one for its range. `full` is the share that fills it. */
export function ShareBar({ move, full }: { readonly move: MoveAnalysis; readonly full: number }): JSX.Element {
  const width = (share: number): string => `${(100 * share) / full}%`;
  return (
    <span class="beats-share">
      <span class="beats-share-figure">{formatShare(move.share)}</span>
      <span class="beats-track">
        <span class="beats-range" style={{ left: width(move.minShare), width: width(move.maxShare - move.minShare) }} />
        <span class="beats-bar" style={{ width: width(move.share) }} />
      </span>
    </span>
  );
}
