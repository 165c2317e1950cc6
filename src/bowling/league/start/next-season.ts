import { foldName } from "../../../core/text.ts";
import { type Bylaws, isActiveIn, type Member, membersOf } from "../bylaws.ts";
import type { LeagueReport } from "../results.ts";
import { Rosters } from "../rosters.ts";
import type { Roster } from "./roster-file.ts";

/**
 * Next season's bylaws: the same rules with no dates, and the teams as they ended, or else those of a new `roster`.
 * A final average becomes the entering average if it is official, or if the bowler had none. Those who left become substitutes.
 */
export function nextSeason(
  bylaws: Bylaws,
  report: LeagueReport,
  roster?: Pick<Roster, "teams" | "substitutes">,
): Bylaws {
  const standings = new Map(report.bowlers.map((standing) => [standing.name, standing]));
  const carried = ({ name, average: entering, aliases, division, number }: Member): Member => {
    const { average, official } = standings.get(name) ?? {};
    return { name, average: (official ? average : (entering ?? average)) ?? undefined, aliases, division, number };
  };
  const rosters = new Rosters(bylaws);
  const ended = {
    teams: bylaws.teams
      .filter((team) => isActiveIn(bylaws.weeks, team))
      .map((team) => ({
        name: team.name,
        division: team.division,
        bowlers: rosters.of(team, bylaws.weeks).map(carried),
      })),
    substitutes: membersOf(bylaws)
      .filter((member) => !rosters.teamOf(member, bylaws.weeks))
      .map(carried),
  };
  const known = new Map(membersOf(bylaws).map((member) => [foldName(member.name), carried(member)]));
  const completed = ({ name, average, division, number }: Member): Member => {
    const last = known.get(foldName(name));
    return {
      ...last,
      name,
      average: average ?? last?.average,
      division: division ?? last?.division,
      number: number ?? last?.number,
    };
  };
  const people = roster
    ? {
        teams: roster.teams.map((team) => ({ ...team, bowlers: team.bowlers.map(completed) })),
        substitutes: roster.substitutes.map(completed),
      }
    : ended;
  return {
    ...bylaws,
    ...people,
    start: undefined,
    skip: [],
    openingWeek: 0,
    schedule: [],
    lineups: undefined,
    scores: [],
  };
}
