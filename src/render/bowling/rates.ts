import type { BowlerStats } from "../../bowling/index.ts";

/** A figure with what it is out of, in words. */
export interface Rate {
  readonly label: string;
  readonly value: string;
  readonly basis: string;
}

export function percent(count: number, outOf: number): string {
  return outOf === 0 ? "–" : `${(Math.round((1000 * count) / outOf) / 10).toFixed(1)}%`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function totalsOf(stats: BowlerStats, seriesLength = 3): Rate[] {
  const { average, highGame, highSeries, carried, composite } = stats;
  if (average === null) return [];
  const figure = (label: string, value: number | null | undefined, basis: string): Rate[] =>
    typeof value === "number" ? [{ label, value: String(value), basis }] : [];
  const pinfall = ({ pins, games }: { pins: number; games: number }): string =>
    `${counted(pins, "pin")} in ${counted(games, "game")}`;
  const { highest } = composite ?? {};
  return [
    ...figure(
      "Average",
      average,
      `${pinfall(stats)}${carried ? `, ${carried.games.toLocaleString("en")} carried in` : ""}`,
    ),
    ...(composite ? figure("Composite", composite.average, `${pinfall(composite)}, without practice`) : []),
    ...(highest ? figure("Best league", highest.average, `${highest.league}, ${pinfall(highest)}`) : []),
    ...figure("High game", highGame, ""),
    ...figure("High series", highSeries, counted(seriesLength, "game")),
  ];
}

/** The rates that come from balls. None for a bowler whose games are all totals. */
export function ratesOf(stats: BowlerStats): Rate[] {
  if (stats.racks === 0) return [];
  const rate = (label: string, count: number, outOf: number, noun: string): Rate[] =>
    outOf === 0
      ? []
      : [{ label, value: percent(count, outOf), basis: `${count.toLocaleString("en")} of ${counted(outOf, noun)}` }];
  const splits = rate("Splits", stats.splits, stats.racksWithSplitData, "rack");
  const firstBall = (Math.round((100 * stats.firstBallPins) / stats.racks) / 100).toFixed(2);
  return [
    ...rate("Strikes", stats.strikes, stats.racks, "rack"),
    ...rate("Spares", stats.spares, stats.spareChances, "chance"),
    ...rate("Single pins", stats.singlePinSpares, stats.singlePinChances, "chance"),
    ...(splits.length > 0 ? splits : [{ label: "Splits", value: "–", basis: "no pins or split marks recorded" }]),
    ...rate("Splits made", stats.splitSpares, stats.splitChances, "chance"),
    {
      label: "First ball",
      value: firstBall,
      basis: `${counted(stats.firstBallPins, "pin")} in ${counted(stats.racks, "rack")}`,
    },
    ...rate(
      stats.rules === "five-pin" ? "Middle hits" : "Head pin hit",
      stats.headPinHits,
      stats.racksWithPinData,
      "rack",
    ),
    ...rate("Doubles", stats.doubles, stats.doubleChances, "chance"),
    ...rate("Open frames", stats.openFrames, stats.frames, "frame"),
    ...rate("Clean games", stats.cleanGames, stats.gamesWithBalls, "game"),
  ];
}

/** What to say beside a leave's pins. */
export function leaveKind({ name, split, washout }: { name: string | null; split: boolean; washout: boolean }): string {
  const kind = split ? "split" : washout ? "washout" : "";
  return [name, name?.includes(kind) ? "" : kind].filter(Boolean).join(", ");
}
