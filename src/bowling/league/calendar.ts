import type { Bylaws } from "./bylaws.ts";

const WEEK = 7 * 86_400_000;

export function isLeagueDay(date: string, start: string): boolean {
  return date >= start && (Date.parse(date) - Date.parse(start)) % WEEK === 0;
}

/** The date of each week, from week 1; none if the bylaws give no start. */
export function leagueDates({ start, skip, weeks }: Bylaws): string[] {
  if (!start) return [];
  return Array.from({ length: weeks + skip.length }, (_, step) =>
    new Date(Date.parse(start) + step * WEEK).toISOString().slice(0, 10),
  )
    .filter((date) => !skip.includes(date))
    .slice(0, weeks);
}

/** Where a date falls in the season: a week's number on its night, and a half between two nights. */
export function timeOf(date: string, dates: readonly string[]): number {
  const nightsSoFar = dates.filter((night) => night <= date).length;
  return dates[nightsSoFar - 1] === date ? nightsSoFar : nightsSoFar + 0.5;
}
