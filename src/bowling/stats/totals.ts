import type { GameRecord } from "../game-record.ts";

/** One date in a bowler's trend. Averages are truncated. */
export interface TrendPoint {
  readonly date: string;
  readonly games: number;
  readonly pins: number;
  readonly average: number;
  /** Over all dated games up to and including this date. */
  readonly averageToDate: number;
}

/** Figures from finished games, including those known only by their total. Baker games belong to no one bowler. */
export interface GameTotals {
  readonly games: number;
  readonly pins: number;
  /** `pins` over `games`, truncated; null with no games. */
  readonly average: number | null;
  readonly highGame: number | null;
  /** The best three games in a row (or `series` of them) on one night, counted from its first; null if no night has so many. */
  readonly highSeries: number | null;
  readonly trend: readonly TrendPoint[];
}

export function totalsOf(games: readonly GameRecord[], seriesLength = 3): GameTotals {
  const pins = pinsIn(games);
  const average = games.length === 0 ? null : Math.floor(pins / games.length);
  const highGame = highest(games.map(({ total }) => total));
  return {
    games: games.length,
    pins,
    average,
    highGame,
    highSeries: highest(seriesIn(games, seriesLength)),
    trend: trendOf(games),
  };
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key | undefined): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key === undefined) continue;
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

function pinsIn(games: readonly GameRecord[]): number {
  return games.reduce((sum, { total }) => sum + total, 0);
}

export function highest(values: readonly number[]): number | null {
  return values.length === 0 ? null : values.reduce((a, b) => Math.max(a, b));
}

/** A night is a date or a week; failing those, a row that holds several games. */
function nightOf({ date, week, event, league, game, file, line }: GameRecord): string | undefined {
  if (date !== undefined || week !== undefined) return `${date} ${week} ${event} ${league}`;
  return game === undefined ? undefined : `${file} ${line}`;
}

function seriesIn(games: readonly GameRecord[], length: number): number[] {
  return [...groupBy(games, nightOf).values()].flatMap((night) => {
    const isNumbered = new Set(night.map(({ game }) => game)).size === night.length;
    const inOrder = isNumbered ? night.toSorted((a, b) => (a.game ?? 0) - (b.game ?? 0)) : night;
    const series = Array.from({ length: Math.floor(night.length / length) }, (_, index) => index * length);
    return series.map((start) => pinsIn(inOrder.slice(start, start + length)));
  });
}

function trendOf(games: readonly GameRecord[]): TrendPoint[] {
  const nights = [...groupBy(games, ({ date }) => date)].sort(([a], [b]) => (a < b ? -1 : 1));
  const soFar = { games: 0, pins: 0 };
  return nights.map(([date, night]) => {
    const pins = pinsIn(night);
    soFar.games += night.length;
    soFar.pins += pins;
    const [average, averageToDate] = [Math.floor(pins / night.length), Math.floor(soFar.pins / soFar.games)];
    return { date, games: night.length, pins, average, averageToDate };
  });
}
