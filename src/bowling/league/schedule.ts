import type { Bylaws } from "./bylaws.ts";
import { leagueDates } from "./calendar.ts";
import { roundRobin } from "./round-robin.ts";

/** A match on a pair of lanes. The first team starts on the first lane; a team alone has a bye. */
export interface Pairing {
  readonly lanes: readonly [number, number];
  readonly teams: readonly string[];
}

/** One week of the schedule. */
export interface ScheduledWeek {
  readonly week: number;
  readonly date: string | null;
  readonly positionRound: boolean;
  /** Empty for a position round until the standings decide it. */
  readonly matches: readonly Pairing[];
}

/** The season's round robin, with lanes. Weeks that the bylaws spell out take the place of the ones that it would make. */
export function leagueSchedule(bylaws: Bylaws): ScheduledWeek[] {
  const names = bylaws.teams.map(({ name }) => name);
  const dates = leagueDates(bylaws);
  const rounds = roundRobin(names.length, bylaws.weeks);
  return Array.from({ length: bylaws.weeks }, (_, index) => {
    const week = index + 1;
    const positionRound = bylaws.positionRounds.includes(week);
    const round = positionRound ? undefined : rounds.shift()?.map((pair) => pair.map((team) => names[team] ?? ""));
    const pairs = bylaws.schedule.find((given) => given.week === week)?.matches ?? round;
    return { week, date: dates[index] ?? null, positionRound, matches: pairs ? onLanes(pairs, bylaws) : [] };
  });
}

/** First meets second, third meets fourth, and so on. */
export function positionPairings(ranked: readonly string[], bylaws: Bylaws): Pairing[] {
  const pairs = Array.from({ length: Math.ceil(ranked.length / 2) }, (_, pair) => ranked.slice(2 * pair, 2 * pair + 2));
  return onLanes(pairs, bylaws);
}

function onLanes(pairs: readonly (readonly string[])[], { teams, firstLane }: Bylaws): Pairing[] {
  const byes = teams.filter(({ name }) => !pairs.some((pair) => pair.includes(name))).map(({ name }) => [name]);
  const matches = [...pairs.filter(({ length }) => length > 0), ...byes];
  return matches.map((names, pair) => ({ lanes: [firstLane + 2 * pair, firstLane + 2 * pair + 1], teams: names }));
}
