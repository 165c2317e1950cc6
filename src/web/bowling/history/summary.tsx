import type { JSX } from "preact";
import type { BowlerStats, GameRecord } from "../../../bowling/index.ts";
import { type Rate, ratesOf, totalsOf } from "../../../render/bowling/rates.ts";
import { AverageChart, type ChartPoint } from "./average-chart.tsx";

const MOST_POINTS = 400;

export function Summary({
  stats,
  games,
}: {
  readonly stats: BowlerStats;
  readonly games: readonly GameRecord[];
}): JSX.Element {
  const byNight = stats.trend.length > 1;
  const points = byNight ? stats.trend.map((point) => ({ ...point, label: point.date })) : byGame(games);
  const rates = ratesOf(stats);
  return (
    <div class="bowling-summary">
      <section class="card stack">
        <h3>Average</h3>
        <Figures rates={totalsOf(stats)} />
        {points.length > 0 ? (
          <AverageChart points={points.slice(-MOST_POINTS)} unit={byNight ? "night" : "game"} />
        ) : (
          <p class="muted">The first finished game will start the chart.</p>
        )}
      </section>
      <section class="card stack">
        <h3>Ball by ball</h3>
        {rates.length > 0 ? (
          <Figures rates={rates} />
        ) : (
          <p class="muted">These games are known only by their totals.</p>
        )}
      </section>
    </div>
  );
}

/** With one night or none, there is no trend by date to draw. */
function byGame(games: readonly GameRecord[]): ChartPoint[] {
  let pins = 0;
  return games
    .filter(({ finished, frameBowlers }) => finished && !frameBowlers)
    .map(({ total }, index) => {
      pins += total;
      return { label: `Game ${index + 1}`, average: total, averageToDate: Math.floor(pins / (index + 1)) };
    });
}

function Figures({ rates }: { readonly rates: readonly Rate[] }): JSX.Element {
  return (
    <dl class="figures bowling-figures">
      {rates.map(({ label, value, basis }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {value} <small>{basis}</small>
          </dd>
        </div>
      ))}
    </dl>
  );
}
