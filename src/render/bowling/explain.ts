import type { LeagueReport, TeamResult } from "../../bowling/index.ts";
import { foldName } from "../../core/text.ts";

/** The arithmetic about one team or bowler, in one week or for the season. */
export interface Explanation {
  readonly title: string;
  readonly steps: readonly string[];
}

/** The working for everyone in the last week, or for one team or bowler in every week. */
export function explanations(report: LeagueReport, name?: string): Explanation[] {
  const isWanted = (...names: readonly (string | null)[]): boolean =>
    name === undefined || names.some((known) => known !== null && foldName(known) === foldName(name));
  const ofNight = (week: number, { team, bowlers, working }: TeamResult): Explanation[] => [
    ...bowlers
      .filter((bowler) => isWanted(bowler.name, team))
      .map((bowler) => ({ title: `Week ${week}, ${bowler.name} (${team})`, steps: bowler.working })),
    ...(isWanted(team) ? [{ title: `Week ${week}, ${team}`, steps: working }] : []),
  ];
  const weeks = name === undefined ? report.weeks.slice(-1) : report.weeks;
  const tables = [
    { label: "Standings", standings: report.standings },
    ...report.otherStandings.map(({ from, to, standings }) => ({ label: `Weeks ${from} to ${to}`, standings })),
  ];
  return [
    ...weeks.flatMap(({ week, matches }) =>
      matches.flatMap(({ results }) => results.flatMap((result) => ofNight(week, result))),
    ),
    ...tables.flatMap(({ label, standings }) =>
      standings
        .filter(({ team }) => isWanted(team))
        .map(({ team, working }) => ({ title: `${label}, ${team}`, steps: working })),
    ),
    ...report.bowlers
      .filter((bowler) => isWanted(bowler.name, bowler.team))
      .map((bowler) => ({ title: `Season, ${bowler.name}`, steps: bowler.working })),
  ];
}
