import { type Bylaws, isActiveIn, type Member, membersOf, type Team } from "./bylaws.ts";

/** Who is on which team in any week, as bowlers join, leave and change teams. */
export class Rosters {
  private readonly teams: ReadonlyMap<string, Team>;
  private readonly firstTeams = new Map<Member, Team>();
  /** Everyone who is ever on a team: its own list, and then those who move to it. */
  private readonly everOn = new Map<Team, Set<Member>>();

  constructor(bylaws: Bylaws) {
    this.teams = new Map(bylaws.teams.map((team) => [team.name, team]));
    for (const team of bylaws.teams) {
      this.everOn.set(team, new Set(team.bowlers));
      for (const member of team.bowlers) this.firstTeams.set(member, team);
    }
    for (const member of membersOf(bylaws)) {
      for (const move of member.moves ?? []) {
        const team = this.teamNamed(move.team);
        if (team) this.everOn.get(team)?.add(member);
      }
    }
  }

  of(team: Team, week: number): Member[] {
    return [...(this.everOn.get(team) ?? [])].filter((member) => this.teamOf(member, week) === team);
  }

  teamOf(member: Member, week: number): Team | undefined {
    const move = member.moves?.findLast((made) => made.week <= week);
    const team = move ? this.teamNamed(move.team) : this.firstTeams.get(member);
    return team && isActiveIn(week, member) && isActiveIn(week, team) ? team : undefined;
  }

  /** The team to list a bowler under, who may since have left it. */
  latestTeamOf(member: Member, week: number): Team | undefined {
    const move = member.moves?.findLast((made) => made.week <= week && made.team !== undefined);
    return this.teamNamed(move?.team) ?? this.firstTeams.get(member);
  }

  private teamNamed(name: string | undefined): Team | undefined {
    return name === undefined ? undefined : this.teams.get(name);
  }
}

/** Each team's bowlers in a week, by the team's name. */
export function leagueRoster(bylaws: Bylaws, week: number): Map<string, Member[]> {
  const rosters = new Rosters(bylaws);
  return new Map(bylaws.teams.map((team) => [team.name, rosters.of(team, week)]));
}
