import { groupBy, highest } from "../stats/totals.ts";
import { sum } from "./averages.ts";
import { type Bylaws, isBye, isRollOff, type Team } from "./bylaws.ts";
import type { DecidedMatch } from "./match.ts";
import type { TeamResult, TeamStanding } from "./results.ts";

export interface WeeklyResult extends TeamResult {
  readonly week: number;
}

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** The part of the season that a week is in, up to that week. A roll-off belongs with the weeks before it. */
export function partUpTo(week: number, bylaws: Bylaws): Span {
  if (isRollOff(week, bylaws)) return partUpTo(week - 1, bylaws);
  return { from: (bylaws.splitAfter.findLast((split) => split < week) ?? 0) + 1, to: week };
}

/** The season's parts, whole. One that is not split has one. */
export function partsOf(bylaws: Bylaws): Span[] {
  const parts = [...bylaws.splitAfter, bylaws.weeks].map((end) => partUpTo(end, bylaws));
  return parts.filter(({ to }, index) => to !== parts[index - 1]?.to);
}

/** What a team is ranked by. */
export type Tally = Pick<TeamStanding, "won" | "scratchPins" | "handicapPins">;

function tieBreakPins({ scratchPins, handicapPins }: Tally, { tieBreak }: Bylaws): number {
  return tieBreak === "scratch-pins" ? scratchPins : handicapPins;
}

export function byRank(bylaws: Bylaws): (a: Tally, b: Tally) => number {
  return (a, b) => b.won - a.won || tieBreakPins(b, bylaws) - tieBreakPins(a, bylaws);
}

/** Every team's results, but for roll-offs. */
export function tabledResults(decided: readonly DecidedMatch[], bylaws: Bylaws): WeeklyResult[] {
  return decided.flatMap(({ match, week }) =>
    isRollOff(week, bylaws) ? [] : match.results.map((result) => ({ week, ...result })),
  );
}

/** The standings of any span of weeks, each worked out once. */
export function tablesOf(results: readonly WeeklyResult[], bylaws: Bylaws): (span: Span) => TeamStanding[] {
  const known = new Map<string, TeamStanding[]>();
  return (span) => {
    const standings = known.get(`${span.from} ${span.to}`) ?? teamStandings(results, span, bylaws);
    known.set(`${span.from} ${span.to}`, standings);
    return standings;
  };
}

export function teamStandings(results: readonly WeeklyResult[], { from, to }: Span, bylaws: Bylaws): TeamStanding[] {
  const byTeam = groupBy(results, ({ team, week }) => (from <= week && week <= to ? team : undefined));
  const hasOpening = from <= bylaws.openingWeek && bylaws.openingWeek <= to;
  const pinsOf = (team: Tally): number => tieBreakPins(team, bylaws);
  const compare = byRank(bylaws);
  const isWholePart = partsOf(bylaws).some((part) => part.from === from && part.to === to);
  const ranked = bylaws.teams
    .filter((team) => !isBye(team))
    .filter(({ from: joins = 1, until = from }) => joins <= Math.max(1, to) && until >= from)
    .map((team) => standingOf(team.name, byTeam.get(team.name) ?? [], hasOpening ? team.opening : undefined))
    .sort(compare);
  return ranked.map((team) => {
    const level = ranked
      .filter((other) => other !== team && other.won === team.won)
      .map((other) => `${other.team} ${pinsOf(other)}`);
    const tie = `Level on points, so ${bylaws.tieBreak.replace("-", " ")} decide: ${pinsOf(team)} against ${level.join(", ")}`;
    if (isWholePart && level.length > 0 && team.won === ranked[0]?.won)
      return {
        ...team,
        place: 1,
        working: [...team.working, "Level on points for first at the end, which pins do not decide"],
      };
    const working = level.length > 0 ? [...team.working, tie] : team.working;
    return { ...team, place: ranked.findIndex((other) => compare(other, team) === 0) + 1, working };
  });
}

function standingOf(team: string, results: readonly WeeklyResult[], opening: Team["opening"]): TeamStanding {
  const working: string[] = [];
  const add = (label: string, carried: number | undefined, figure: (result: TeamResult) => number): number => {
    const total = (carried ?? 0) + sum(results.map(figure));
    if (total <= 0) return total;
    const terms = results.map((result) => `${figure(result)} (week ${result.week})`);
    working.push(`${label}: ${[...(carried ? [`${carried} (opening)`] : []), ...terms].join(" + ")} = ${total}`);
    return total;
  };
  const won = add("Won", opening?.won, (result) => result.won);
  const lost = add("Lost", opening?.lost, (result) => result.lost);
  const unearned = add("Unearned", opening?.unearned, (result) => result.unearned);
  const scratchPins = add("Scratch pins", opening?.pins, (result) => result.scratch);
  const handicapPins = add("Pins with handicap", opening?.handicapPins ?? opening?.pins, (result) => result.total);
  const percent = won + lost + unearned === 0 ? null : Math.round((1000 * won) / (won + lost + unearned)) / 10;
  if (percent !== null) working.push(`Percent: ${won} ÷ (${won} + ${lost} + ${unearned}) = ${percent}%`);
  const bowled = results.filter(({ scratch }) => scratch > 0);
  const highGame = highest(bowled.map(({ games }) => Math.max(...games.map(({ scratch }) => scratch))));
  const highSeries = highest(bowled.map(({ scratch }) => scratch));
  return { place: 0, team, won, lost, unearned, percent, scratchPins, handicapPins, highGame, highSeries, working };
}
