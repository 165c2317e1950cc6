import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

export interface ChartPoint {
  readonly label: string;
  readonly average: number;
  readonly averageToDate: number;
}

const HEIGHT = 240;
const EDGE = { left: 36, right: 40, top: 12, bottom: 26 };
const LABEL_WIDTH = 96;

/** A dot for each night's average, and a line for the average so far. It is drawn at its real size, so text stays legible. */
export function AverageChart({
  points,
  unit,
}: {
  readonly points: readonly ChartPoint[];
  readonly unit: string;
}): JSX.Element {
  const figure = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(300);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 300));
    if (figure.current) observer.observe(figure.current);
    return () => observer.disconnect();
  }, []);

  const ticks = ticksAround(points.map(({ average }) => average));
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  const span = width - EDGE.left - EDGE.right - 16;
  const x = (index: number): number =>
    EDGE.left + 16 + span * (points.length === 1 ? 0.5 : index / (points.length - 1));
  const y = (score: number): number =>
    HEIGHT - EDGE.bottom - ((HEIGHT - EDGE.top - EDGE.bottom) * (score - low)) / (high - low);
  const labelEvery = Math.ceil((points.length - 1) / Math.max(1, Math.floor(span / LABEL_WIDTH))) || 1;
  const [first, last] = [points[0], points.at(-1)];
  return (
    <figure class="bowling-chart" ref={figure}>
      <svg
        width="100%"
        height={HEIGHT}
        role="img"
        aria-label={`The average went from ${first?.averageToDate} to ${last?.averageToDate}`}
      >
        {ticks.map((tick) => (
          <g key={tick}>
            <path class="grid" d={`M${EDGE.left} ${y(tick)}H${width}`} />
            <text x={EDGE.left - 8} y={y(tick) + 4} text-anchor="end">
              {tick}
            </text>
          </g>
        ))}
        {points.map(({ label, average }, index) => (
          <g key={label}>
            <circle cx={x(index)} cy={y(average)} r={points.length > 60 ? 2 : 4}>
              <title>{`${label}: ${average}`}</title>
            </circle>
            {index % labelEvery === 0 && (
              <text x={x(index)} y={HEIGHT - 6} text-anchor="middle">
                {label}
              </text>
            )}
          </g>
        ))}
        <polyline points={points.map(({ averageToDate }, index) => `${x(index)},${y(averageToDate)}`).join(" ")} />
        {last && (
          <text class="latest" x={x(points.length - 1) + 9} y={y(last.averageToDate) + 5}>
            {last.averageToDate}
          </text>
        )}
      </svg>
      <figcaption class="row hint">
        <span class="line">Average so far</span> <span class="dot">Each {unit}</span>
      </figcaption>
    </figure>
  );
}

function ticksAround(scores: readonly number[]): number[] {
  const [least, most] = [Math.min(...scores), Math.max(...scores)];
  const step = [5, 10, 20, 50].find((size) => (most - least) / size <= 4) ?? 100;
  const low = Math.max(0, Math.floor((least - 1) / step));
  return Array.from({ length: Math.ceil((most + 1) / step) - low + 1 }, (_, index) => (low + index) * step);
}
