import { type Bylaws, isActiveIn, isBye, isRollOff, type Team } from "./bylaws.ts";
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
  readonly rollOff: boolean;
  /** Empty for a position round or a roll-off until the standings decide it. */
  readonly matches: readonly Pairing[];
}

/**
 * The season's round robin, with lanes. Each week pairs the teams that are in the league then, so one that joins or
 * withdraws changes no earlier week. Weeks that the bylaws spell out take the place of the ones that it would make.
 */
export function leagueSchedule(bylaws: Bylaws): ScheduledWeek[] {
  const dates = leagueDates(bylaws);
  const given = new Map(bylaws.schedule.map(({ week, matches }) => [week, matches]));
  const roundsByTeamCount = new Map<number, ReturnType<typeof roundRobin>>();
  let round = 0;
  const nextRound = (names: readonly string[]): string[][] => {
    const rounds = roundsByTeamCount.get(names.length) ?? roundRobin(names.length, bylaws.weeks);
    roundsByTeamCount.set(names.length, rounds);
    return (rounds[round++] ?? []).map((pair) => pair.map((team) => names[team] ?? ""));
  };
  return Array.from({ length: bylaws.weeks }, (_, index) => {
    const week = index + 1;
    const teams = teamsIn(week, bylaws);
    const [positionRound, rollOff] = [bylaws.positionRounds.includes(week), isRollOff(week, bylaws)];
    const made = positionRound || rollOff ? undefined : nextRound(teams.map(({ name }) => name));
    const pairs = given.get(week) ?? made;
    // Nobody has a bye in a roll-off.
    const bowling = rollOff ? playing(teams).filter((name) => pairs?.flat().includes(name)) : playing(teams);
    const matches = pairs ? onLanes(pairs, bowling, bylaws) : [];
    return { week, date: dates[index] ?? null, positionRound, rollOff, matches };
  });
}

/** The teams that bowl in a week, in the order of the standings. One that joins that week comes last. */
export function rankedIn(week: number, standings: readonly string[], bylaws: Bylaws): string[] {
  const names = playing(teamsIn(week, bylaws));
  return [...new Set([...standings, ...names])].filter((name) => names.includes(name));
}

/** First meets second, third meets fourth, and so on. */
export function pairedInOrder(ranked: readonly string[], bylaws: Bylaws): Pairing[] {
  const pairs = Array.from({ length: Math.ceil(ranked.length / 2) }, (_, pair) => ranked.slice(2 * pair, 2 * pair + 2));
  return onLanes(pairs, ranked, bylaws);
}

function teamsIn(week: number, { teams }: Bylaws): Team[] {
  return teams.filter((team) => isActiveIn(week, team));
}

function playing(teams: readonly Team[]): string[] {
  return teams.filter((team) => !isBye(team)).map(({ name }) => name);
}

/** A team that is in no pair, or whose opponent is not among `names`, has a bye. */
function onLanes(pairs: readonly (readonly string[])[], names: readonly string[], { firstLane }: Bylaws): Pairing[] {
  const unplaced = new Set(names);
  const given = pairs.map((pair) => pair.filter((name) => unplaced.delete(name)));
  const matches = [...given.filter(({ length }) => length > 0), ...Array.from(unplaced, (name) => [name])];
  return matches.map((teams, pair) => ({ lanes: [firstLane + 2 * pair, firstLane + 2 * pair + 1], teams }));
}
