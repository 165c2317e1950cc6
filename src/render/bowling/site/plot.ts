// Line plots by week, sized for a phone. Their colours come from the site's style sheet.
import { type Content, markup } from "../../markup.ts";

export interface Line {
  readonly label: string;
  readonly points: readonly (readonly [week: number, value: number])[];
  /** Draws the points alone. */
  readonly isScatter?: boolean;
}

const [WIDTH, HEIGHT] = [360, 200];
const MARGIN = { left: 38, right: 10, top: 10, bottom: 32 };
const COLOURS = 8;

/** Nothing, where there is no point to draw. */
export function plot(title: string, lines: readonly Line[]): Content {
  const all = lines.flatMap(({ points }) => points);
  if (all.length === 0) return null;
  const [weeks, values] = [
    ticksFor(
      all.map(([week]) => week),
      6,
    ),
    ticksFor(
      all.map(([, value]) => value),
      4,
    ),
  ];
  const x = scale(weeks, MARGIN.left, WIDTH - MARGIN.right);
  const y = scale(values, HEIGHT - MARGIN.bottom, MARGIN.top);
  const style = (index: number): string => `line-${index % COLOURS} dash-${Math.floor(index / COLOURS) % 3}`;
  const drawn = lines.map(({ points, isScatter }, index) => {
    const dots = isScatter || points.length === 1;
    return dots
      ? points.map(
          ([week, value]) => markup`<circle class="${style(index)}" cx="${x(week)}" cy="${y(value)}" r="2.5"/>`,
        )
      : markup`<polyline class="${style(index)}" points="${points.map(([week, value]) => `${x(week)},${y(value)}`).join(" ")}"/>`;
  });
  return markup`<figure>
<h2>${title}</h2>
<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${title}, by week">
${values.map((value) => markup`<path d="M${MARGIN.left} ${y(value)}H${WIDTH - MARGIN.right}"/><text x="${MARGIN.left - 5}" y="${y(value) + 4}" text-anchor="end">${value}</text>`)}
${weeks.map((week) => markup`<text x="${x(week)}" y="${HEIGHT - 17}" text-anchor="middle">${week}</text>`)}
<text x="${(WIDTH + MARGIN.left) / 2}" y="${HEIGHT - 2}" text-anchor="middle">Week</text>
${drawn}
</svg>
<figcaption>${lines.map(({ label }, index) => markup`<span class="${style(index)}">${label}</span> `)}</figcaption>
</figure>
`;
}

/** Round whole numbers that span the values, in about `steps` steps. */
function ticksFor(values: readonly number[], steps: number): number[] {
  const least = values.reduce((a, b) => Math.min(a, b));
  const most = values.reduce((a, b) => Math.max(a, b), least + 1);
  const rough = Math.max(1, (most - least) / steps);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  return Array.from({ length: Math.ceil(most / step) - first + 1 }, (_, index) => (first + index) * step);
}

function scale(ticks: readonly number[], from: number, to: number): (value: number) => number {
  const [least = 0, most = 1] = [ticks[0], ticks.at(-1)];
  return (value) => Math.round(from + ((value - least) / (most - least)) * (to - from));
}
