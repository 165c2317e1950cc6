// What a team's page and a bowler's page hold.
import type { BowlerStanding, LeagueReport, TeamResult } from "../../../bowling/index.ts";
import type { SheetTable } from "../sheet-table.ts";
import type { Line } from "./plot.ts";

export interface TeamNight extends TeamResult {
  readonly week: number;
  readonly rollOff: boolean;
  readonly opponent: string | null;
}

/** By the team's name. */
export function teamNights({ weeks }: LeagueReport): Map<string, TeamNight[]> {
  const nights = new Map<string, TeamNight[]>();
  for (const { week, rollOff, matches } of weeks) {
    for (const { results, teams } of matches) {
      for (const result of results) {
        const own = nights.get(result.team) ?? [];
        own.push({ ...result, week, rollOff, opponent: teams.find((team) => team !== result.team) ?? null });
        nights.set(result.team, own);
      }
    }
  }
  return nights;
}

export function pointsLine(label: string, nights: readonly TeamNight[], opening = 0): Line {
  let won = opening;
  const points = nights
    .filter(({ rollOff }) => !rollOff)
    .map((night) => {
      won += night.won;
      return [night.week, won] as const;
    });
  return { label, points };
}

export function seriesLines(nights: readonly TeamNight[]): Line[] {
  const bowled = nights.filter(({ scratch }) => scratch > 0);
  const line = (label: string, key: "scratch" | "total"): Line => ({
    label,
    points: bowled.map((night) => [night.week, night[key]]),
  });
  return [
    line("Scratch", "scratch"),
    ...(bowled.some(({ scratch, total }) => scratch !== total) ? [line("With handicap", "total")] : []),
  ];
}

export function matchesTable(nights: readonly TeamNight[]): SheetTable {
  const rows = nights.map(({ week, opponent, won, lost, scratch, total, rollOff }) => [
    week,
    opponent ?? "(bye)",
    won,
    lost,
    scratch,
    total === scratch ? null : total,
    rollOff ? "roll-off" : null,
  ]);
  return { title: "Matches", header: ["Week", "Opponent", "Won", "Lost", "Scratch", "With handicap", "Note"], rows };
}

/** The average after each night, with any opening totals. */
function averagesOf({ nights, games, pins }: BowlerStanding): number[] {
  const after = { games, pins };
  return nights
    .toReversed()
    .map((night) => {
      const average = Math.floor(after.pins / after.games);
      after.games -= night.games.length;
      after.pins -= night.games.reduce((a, b) => a + b);
      return average;
    })
    .reverse();
}

export function bowlerLines(bowler: BowlerStanding): Line[] {
  const averages = averagesOf(bowler);
  // A match that was made up later is in the average from then on, but is drawn at its own week.
  const byWeek = bowler.nights
    .map(({ week }, index) => [week, averages[index] ?? 0] as const)
    .sort(([a], [b]) => a - b);
  return [
    { label: "Average", points: byWeek },
    {
      label: "Games",
      isScatter: true,
      points: bowler.nights.flatMap(({ week, games }) => games.map((pins) => [week, pins] as const)),
    },
  ];
}

export function nightsTable(bowler: BowlerStanding): SheetTable {
  const averages = averagesOf(bowler);
  const numbers = Array.from(
    { length: Math.max(0, ...bowler.nights.map(({ games }) => games.length)) },
    (_, game) => game,
  );
  return {
    title: "Games",
    header: ["Week", ...numbers.map((game) => `Game ${game + 1}`), "Series", "Average"],
    rows: bowler.nights.map(({ week, games }, index) => [
      week,
      ...numbers.map((game) => games[game] ?? null),
      games.reduce((a, b) => a + b),
      averages[index] ?? null,
    ]),
  };
}
