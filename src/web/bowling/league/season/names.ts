// Between the ids that a season keeps and the names that files and the engine use.
import type { Bylaws, Member } from "../../../../bowling/index.ts";
import { type Id, type Season, VACANCY } from "./season.ts";

/** A team and a bowler may share a name, as in a singles league. */
export interface Naming {
  team(name: string): string;
  bowler(name: string): string;
}

export function membersOf({ teams, substitutes }: Bylaws): Member[] {
  return [...teams.flatMap(({ bowlers }) => bowlers), ...substitutes];
}

export function renamed(bylaws: Bylaws, { team, bowler }: Naming): Bylaws {
  const member = ({ name, moves, ...rest }: Member): Member => ({
    name: bowler(name),
    ...rest,
    ...(moves && { moves: moves.map((move) => (move.team ? { ...move, team: team(move.team) } : move)) }),
  });
  const { teams, substitutes, schedule, lineups } = bylaws;
  return {
    ...bylaws,
    teams: teams.map((each) => ({ ...each, name: team(each.name), bowlers: each.bowlers.map(member) })),
    substitutes: substitutes.map(member),
    schedule: schedule.map(({ week, matches }) => ({ week, matches: matches.map((pair) => pair.map(team)) })),
    lineups: lineups?.map((each) => ({ ...each, team: team(each.team), bowlers: each.bowlers.map(bowler) })),
  };
}

/** Finds ids by the names that the season has now. Any other bowler is a vacancy. */
export function idsIn({ bylaws, names }: Season): Naming {
  const byName = (list: readonly { readonly name: Id }[]): Map<string | undefined, Id> =>
    new Map(list.map(({ name: id }) => [names[id], id]));
  const [teams, bowlers] = [byName(bylaws.teams), byName(membersOf(bylaws))];
  return { team: (name) => teams.get(name) ?? name, bowler: (name) => bowlers.get(name) ?? VACANCY };
}
