import { ParlourError, type Problem } from "../../core/errors.ts";
import type { Scores } from "../game-record.ts";
import { groupBy } from "../stats/totals.ts";
import { honoursIn } from "./awards/honours.ts";
import { leaderLists } from "./awards/leaders.ts";
import { type BowlerSeason, bowlerStanding, nightsOf, weeklyPoints } from "./bowler-season.ts";
import { type Bylaws, membersOf, type Team } from "./bylaws.ts";
import { outcomeOf, rollOffWarnings } from "./champion.ts";
import { Ledger } from "./ledger.ts";
import { type DecidedMatch, decideMatch } from "./match.ts";
import { Nights } from "./nights.ts";
import { Ranking } from "./ranking.ts";
import type { LeagueReport, WeekResult } from "./results.ts";
import { leagueSchedule, pairedInOrder, rankedIn, type ScheduledWeek } from "./schedule.ts";
import { partUpTo, tabledResults, tablesOf } from "./standings.ts";

/** How much of a league to work out. */
export interface ScoreLeagueOptions {
  readonly week?: number | undefined;
  /** False leaves `working` empty in each week's results, which saves time and memory in a long season. */
  readonly explainWeeks?: boolean | undefined;
}

/** Works out a league's results, standings, averages and next lanes, up to `week` or else the last week bowled. */
export function scoreLeague(bylaws: Bylaws, scores: Scores, options: ScoreLeagueOptions = {}): LeagueReport {
  const ledger = new Ledger(bylaws, scores);
  const week = checkWeek(options.week, bylaws) ?? lastWeekBowled(ledger, bylaws);
  const counted = ledger.entries.filter(
    (entry) => entry.week <= week && (options.week === undefined || entry.time < week + 1),
  );
  const nights = new Nights(bylaws, counted, ledger.directory);
  const schedule = leagueSchedule(bylaws);
  const decided: DecidedMatch[] = [];
  const ranking = new Ranking(bylaws);
  const withPairings = (planned: ScheduledWeek): ScheduledWeek => {
    if (planned.matches.length > 0) return planned;
    const teams = planned.rollOff
      ? (outcomeOf(decided, planned.week - 1, bylaws).rollOffDue?.teams ?? [])
      : rankedIn(planned.week, ranking.before(planned.week), bylaws);
    return { ...planned, matches: pairedInOrder(teams, bylaws) };
  };

  const weeks = schedule.slice(bylaws.openingWeek, week).map((planned): WeekResult => {
    const matches = withPairings(planned).matches.map((pairing) => {
      const sides = pairing.teams.map((name) =>
        nights.of(ledger.directory.teamNamed(name), planned.week, options.explainWeeks ?? true),
      );
      return decideMatch(pairing, planned.week, sides, ledger.doubts);
    });
    decided.push(...matches);
    ranking.add(matches);
    return { ...planned, matches: matches.map(({ match }) => match) };
  });

  const results = tabledResults(decided, bylaws);
  const standingsIn = tablesOf(results, bylaws);
  const part = partUpTo(week, bylaws);
  const over = bylaws.splitAfter
    .filter((split) => split < part.to && split >= bylaws.openingWeek)
    .map((split) => partUpTo(split, bylaws));
  const otherSpans = over[0] ? [...over, { from: over[0].from, to: part.to }] : [];
  const byTeam = groupBy(
    membersOf(bylaws),
    (member) => ledger.directory.rosters.latestTeamOf(member, week + 1) ?? null,
  );
  const points = weeklyPoints(results);
  const bowlers = [...bylaws.teams, null].flatMap((team) =>
    (byTeam.get(team) ?? []).map((member): BowlerSeason => {
      const own = nightsOf(member, nights.averages, bylaws);
      const bowled = { team: team?.name ?? null, nights: own, points: points.get(member.name) ?? [] };
      return { member, nights: own, standing: bowlerStanding(member, bowled, nights.averages, bylaws) };
    }),
  );
  const outcome = outcomeOf(decided, week, bylaws, standingsIn);
  const upcoming = schedule[week];
  return {
    name: bylaws.name,
    week,
    standings: standingsIn(part),
    otherStandings: otherSpans.map((span) => ({ ...span, standings: standingsIn(span) })),
    ...outcome,
    weeks,
    bowlers: bowlers.map(({ standing }) => standing),
    leaders: leaderLists(bowlers, results, week, bylaws),
    honours: honoursIn(bowlers, counted, bylaws),
    next: upcoming ? withPairings(upcoming) : null,
    problems: [...ledger.problems, ...decided.flatMap(({ problems }) => problems)],
    warnings: [
      ...decided.flatMap(({ warnings }) => warnings),
      ...rollOffWarnings(outcome, week, bylaws),
      ...(options.week === undefined ? bowledAhead(ledger, week) : []),
    ],
  };
}

function checkWeek(week: number | undefined, { openingWeek, weeks }: Bylaws): number | undefined {
  if (week === undefined || (Number.isInteger(week) && week >= openingWeek && week <= weeks)) return week;
  throw new ParlourError(
    "unknown-week",
    `There are no standings for week ${week}. Choose from ${openingWeek} to ${weeks}.`,
  );
}

/** One team that bowls ahead does not move the league on a week. */
function lastWeekBowled({ entries }: Ledger, { openingWeek }: Bylaws): number {
  const firstTeams: Team[] = [];
  let last = openingWeek;
  for (const { week, team } of entries) {
    firstTeams[week] ??= team;
    if (firstTeams[week] !== team) last = Math.max(last, week);
  }
  return last;
}

function bowledAhead({ entries }: Ledger, lastWeek: number): Problem[] {
  const ahead = new Set(
    entries
      .filter(({ week }) => week > lastWeek)
      .map(({ team, week }) => `Week ${week} has scores from "${team.name}" only`),
  );
  return [...ahead].map((what) => ({
    code: "bowled-ahead",
    message: `${what}. They will count once that week is bowled.`,
  }));
}
