import { ParlourError, type Problem } from "../../core/errors.ts";
import type { Scores } from "../records/record.ts";
import { groupBy } from "../stats/totals.ts";
import { type Bylaws, membersOf } from "./bylaws.ts";
import { Ledger } from "./ledger.ts";
import { type DecidedMatch, decideMatch } from "./match.ts";
import { Nights } from "./nights.ts";
import type { LeagueReport, WeekResult } from "./results.ts";
import { leagueSchedule, positionPairings, type ScheduledWeek } from "./schedule.ts";
import { bowlerStanding, partUpTo, teamStandings, type WeeklyResult } from "./standings.ts";

type Decided = DecidedMatch & { readonly week: number };

/** Works out a league's results, standings, averages and next lanes, up to `week` or else the last week bowled. */
export function scoreLeague(
  bylaws: Bylaws,
  scores: Scores,
  options: { readonly week?: number | undefined } = {},
): LeagueReport {
  const ledger = new Ledger(bylaws, scores);
  const week = checkWeek(options.week, bylaws) ?? lastWeekBowled(ledger, bylaws);
  const counted = ledger.entries.filter(
    (entry) => entry.week <= week && (options.week === undefined || entry.time < week + 1),
  );
  const nights = new Nights(bylaws, counted, ledger.directory);
  const schedule = leagueSchedule(bylaws);
  const decided: Decided[] = [];

  const weeks = schedule.slice(bylaws.openingWeek, week).map((planned): WeekResult => {
    const matches = withPairings(planned, decided, bylaws).matches.map((pairing) => {
      const sides = pairing.teams.map((name) => nights.of(ledger.directory.teamNamed(name), planned.week));
      return { ...decideMatch(pairing, sides, ledger.doubts), week: planned.week };
    });
    decided.push(...matches);
    return { ...planned, matches: matches.map(({ match }) => match) };
  });

  const results = resultsOf(decided);
  const over = bylaws.splitAfter
    .filter((split) => split < week && split >= bylaws.openingWeek)
    .map((split) => partUpTo(split, bylaws));
  const otherSpans = over[0] ? [...over, { from: over[0].from, to: week }] : [];
  const byTeam = groupBy(
    membersOf(bylaws),
    (member) => ledger.directory.rosters.latestTeamOf(member, week + 1) ?? null,
  );
  const upcoming = schedule[week];
  return {
    name: bylaws.name,
    week,
    standings: teamStandings(results, partUpTo(week, bylaws), bylaws),
    otherStandings: otherSpans.map((span) => ({ ...span, standings: teamStandings(results, span, bylaws) })),
    weeks,
    bowlers: [...bylaws.teams, null].flatMap((team) =>
      (byTeam.get(team) ?? []).map((member) => bowlerStanding(member, team?.name ?? null, nights.averages, bylaws)),
    ),
    next: upcoming ? withPairings(upcoming, decided, bylaws) : null,
    problems: [...ledger.problems, ...decided.flatMap(({ problems }) => problems)],
    warnings: [
      ...decided.flatMap(({ warnings }) => warnings),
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
  const weeks = [...groupBy(entries, ({ week }) => week)].filter(([, rows]) =>
    rows.some(({ team }) => team !== rows[0]?.team),
  );
  return Math.max(openingWeek, ...weeks.map(([week]) => week));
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

/** A position round goes by the standings on its night, so a match made up later cannot change who met. */
function withPairings(planned: ScheduledWeek, decided: readonly Decided[], bylaws: Bylaws): ScheduledWeek {
  if (planned.matches.length > 0) return planned;
  const known = resultsOf(decided.filter(({ time }) => time < planned.week));
  const ranked = teamStandings(known, partUpTo(planned.week - 1, bylaws), bylaws).map(({ team }) => team);
  return { ...planned, matches: positionPairings(ranked, planned.week, bylaws) };
}

function resultsOf(decided: readonly Decided[]): WeeklyResult[] {
  return decided.flatMap(({ match, week }) => match.results.map((result) => ({ ...result, week })));
}
