// Estimates as dots on one axis, each with a bar for how far it could be out.
import type { Analysis, FieldResult, RankedLineup, Ratings } from "../../beats/index.ts";
import { markup } from "../markup.ts";
import { COLOURS, FONT_SIZE, label, labelWidth, round, svgOf } from "./canvas.ts";
import { formatChance, formatShare, formatSigned } from "./figures.ts";
import { byRating, byWinRate, Z } from "./records.ts";

interface Estimate {
  readonly name: string;
  readonly value: number;
  readonly low: number;
  readonly high: number;
  readonly note: string;
}

const MOST_ROWS = 40;
const [ROW, TOP, PLOT, GAP] = [22, 34, 220, 10];

/** Only the largest group, since groups that never met cannot share an axis. */
export function drawRatings({ moves, groups }: Ratings): string {
  const estimates = byRating(moves)
    .filter(({ group }) => group === 1)
    .map(({ name, elo, standardError }) => ({ name, ...within(elo, standardError), note: formatSigned(elo) }));
  return drawEstimates(
    `Elo${groups > 1 ? " in the largest group" : ""}, with 95% intervals`,
    estimates,
    0,
    formatSigned,
  );
}

export function drawField({ moves }: FieldResult): string {
  const estimates = byWinRate(moves).map(({ name, winRate, standardError }) => {
    const { low, high } = within(winRate, standardError);
    return { name, value: winRate, low: Math.max(0, low), high: Math.min(1, high), note: formatShare(winRate) };
  });
  return drawEstimates("Wins against the field, with 95% intervals", estimates, 0.5, percent);
}

export function drawChances({ moves }: Analysis): string {
  const estimates = moves.map(({ name, share, meanShare = share, lowShare = share, highShare = share, chanceUsed }) => {
    return {
      name,
      value: meanShare,
      low: lowShare,
      high: highShare,
      note: chanceUsed === undefined ? formatShare(share) : `used ${formatChance(chanceUsed)}`,
    };
  });
  return drawEstimates(
    "Share of best play, with 90% ranges",
    estimates.sort((a, b) => b.value - a.value),
    0,
    percent,
  );
}

export function drawLineups(lineups: readonly RankedLineup[]): string {
  const estimates = lineups.map(({ decks, winRate }) => ({
    name: decks.join(", "),
    ...within(winRate, null),
    note: formatShare(winRate),
  }));
  return drawEstimates("Chance of winning the series", estimates, 0.5, percent, 44);
}

function within(value: number, error: number | null): Omit<Estimate, "name" | "note"> {
  return { value, low: value - Z * (error ?? 0), high: value + Z * (error ?? 0) };
}

function percent(part: number): string {
  return `${Number((100 * part).toFixed(1))}%`;
}

function drawEstimates(
  title: string,
  all: readonly Estimate[],
  even: number,
  format: (value: number) => string,
  longest?: number,
): string {
  const shown = all.slice(0, MOST_ROWS);
  const [least, most] = [
    Math.min(even, ...shown.map(({ low }) => low)),
    Math.max(even, ...shown.map(({ high }) => high)),
  ];
  const left =
    2 * GAP +
    labelWidth(
      shown.map(({ name }) => name),
      FONT_SIZE,
      longest,
    );
  const x = (value: number): number => round(left + GAP + (PLOT * (value - least)) / (most - least || 1));
  const [right, bottom] = [left + PLOT + 3 * GAP, TOP + ROW * shown.length];
  const rows = shown.map(({ name, value, low, high, note }, place) => {
    const y = TOP + ROW * (place + 0.5);
    const colour = value < even ? COLOURS.loss : COLOURS.win;
    return markup`<g><title>${name}: ${note}</title>
<text class="ink" x="${round(left - GAP)}" y="${y + 4}" text-anchor="end" fill="${COLOURS.ink}">${label(name, longest)}</text>
<path d="M${x(low)} ${y}H${x(high)}" stroke="${colour}" stroke-width="4" stroke-linecap="round" opacity="0.4"/>
<circle cx="${x(value)}" cy="${y}" r="4" fill="${colour}"/>
<text class="muted" x="${round(right)}" y="${y + 4}" fill="${COLOURS.muted}">${note}</text></g>`;
  });
  const ticks = [even, ...[least, most].filter((end) => Math.abs(x(end) - x(even)) > 44)].map(
    (tick) => markup`<path class="line" d="M${x(tick)} ${TOP}V${bottom}" stroke="${COLOURS.line}"/>
<text class="muted" x="${x(tick)}" y="${bottom + 16}" text-anchor="middle" fill="${COLOURS.muted}">${format(tick)}</text>`,
  );
  const heading = all.length > shown.length ? `${title}: the first ${shown.length}` : title;
  const width = Math.max(right + labelWidth(shown.map(({ note }) => note)), labelWidth([heading], FONT_SIZE, 80)) + GAP;
  const caption = markup`<text class="ink" x="${GAP}" y="20" font-weight="600" fill="${COLOURS.ink}">${heading}</text>`;
  return svgOf(width, bottom + 26, heading, [caption, ...ticks, ...rows]);
}
