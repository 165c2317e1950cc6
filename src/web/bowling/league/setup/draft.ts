// The set-up form as it was typed.
import type { Member, Roster, Team } from "../../../../bowling/index.ts";
import { foldName, tidyName } from "../../../../core/text.ts";
import { randomId } from "../../ids.ts";
import type { League } from "../document.ts";
import { hasBegun, type Id, nameOf, type Season } from "../season/season.ts";
import { SETTINGS } from "./settings.ts";

export type Opening = Readonly<Record<string, string>>;

export interface MemberDraft extends Pick<Member, "aliases" | "from" | "until" | "moves" | "division" | "number"> {
  readonly id: Id;
  readonly name: string;
  /** The first team. A substitute has none. */
  readonly team?: Id | undefined;
  readonly average: string;
  readonly opening: Opening;
}

export interface TeamDraft extends Pick<Team, "from" | "until" | "division"> {
  readonly id: Id;
  readonly name: string;
  readonly opening: Opening;
}

export interface Draft {
  /** By path, such as `handicap.basis`. */
  readonly settings: Readonly<Record<string, string>>;
  readonly teams: readonly TeamDraft[];
  readonly members: readonly MemberDraft[];
  /** Shows the fields for divisions and member numbers, though none is filled in. */
  readonly hasDivisions?: boolean | undefined;
}

const USUAL_SETTINGS = {
  games: "3",
  "handicap.percent": "90",
  "handicap.basis": "220",
  "points.game": "1",
  "points.series": "1",
  "absent.less": "10",
  vacancy: "120",
};

const NEW_LEAGUE = withTeam(withTeam({ settings: USUAL_SETTINGS, teams: [], members: [] }, 3), 3);

export function newMember(team: Id | undefined): MemberDraft {
  return { id: randomId(), name: "", team, average: "", opening: {} };
}

export function withTeam(draft: Draft, size: number, from?: number): Draft {
  const team = { id: randomId(), name: "", opening: {}, from };
  const members = Array.from({ length: size }, () => newMember(team.id));
  return { ...draft, teams: [...draft.teams, team], members: [...draft.members, ...members] };
}

/** What the form shows: the changes not yet saved, or else the league as it is. */
export function draftOf({ draft, season, blanks = [] }: League): Draft {
  if (draft || !season) return draft ?? NEW_LEAGUE;
  const { bylaws } = season;
  const textAt = (path: string): string => {
    if (blanks.includes(path) && !hasBegun(season)) return "";
    const value = path.split(".").reduce<unknown>((part, key) => (part as Record<string, unknown>)?.[key], bylaws);
    return path === "handicap.basis" && value === 0 ? "" : [value ?? []].flat().join(", ");
  };
  return {
    settings: Object.fromEntries(SETTINGS.map(({ path }) => [path, textAt(path)])),
    teams: bylaws.teams.map(({ name: id, from, until, division, opening }) => ({
      id,
      name: nameOf(season, id),
      from,
      until,
      division,
      opening: asText(opening),
    })),
    members: [
      ...bylaws.teams.flatMap(({ name, bowlers }) => bowlers.map((member) => memberDraft(member, name, season))),
      ...bylaws.substitutes.map((member) => memberDraft(member, undefined, season)),
    ],
  };
}

export function memberDraft(
  { name: id, average, opening, ...rest }: Member,
  team: Id | undefined,
  season: Season,
): MemberDraft {
  return { ...rest, id, name: nameOf(season, id), team, average: String(average ?? ""), opening: asText(opening) };
}

function asText(figures: object = {}): Opening {
  return Object.fromEntries(Object.entries(figures).map(([key, value]) => [key, String(value ?? "")]));
}

export function teamName({ teams }: Draft, id: Id): string {
  const index = teams.findIndex((team) => team.id === id);
  return tidyName(teams[index]?.name ?? "") || `Team ${index + 1}`;
}

export function withTeamChanged(draft: Draft, id: Id, change: Partial<TeamDraft>): Draft {
  return { ...draft, teams: draft.teams.map((team) => (team.id === id ? { ...team, ...change } : team)) };
}

export function withMemberChanged(draft: Draft, id: Id, change: Partial<MemberDraft>): Draft {
  return { ...draft, members: draft.members.map((member) => (member.id === id ? { ...member, ...change } : member)) };
}

export function showsDivisions({ hasDivisions, teams, members }: Draft): boolean {
  return (
    hasDivisions || teams.some(({ division }) => division) || members.some(({ division, number }) => division || number)
  );
}

/** The roster's teams take the place of the form's. A bowler who is in both keeps whatever the roster does not say. */
export function withRosterFile(draft: Draft, roster: Roster): Draft {
  const known = new Map(draft.members.map((member) => [foldName(member.name), member]));
  const listed = (bowlers: readonly Member[], team: Id | undefined): MemberDraft[] =>
    bowlers.map(({ name, average, division, number }) => {
      const old = known.get(foldName(name)) ?? newMember(team);
      return {
        ...old,
        name,
        team,
        moves: undefined,
        average: String(average ?? old.average),
        division: division ?? old.division,
        number: number ?? old.number,
      };
    });
  const teams = roster.teams.map(({ name, division }): TeamDraft => {
    const old = draft.teams.find((team) => foldName(team.name) === foldName(name));
    return { id: randomId(), opening: {}, ...old, name, division: division ?? old?.division };
  });
  const members = roster.teams.flatMap(({ bowlers }, index) => listed(bowlers, teams[index]?.id));
  return { ...draft, teams, members: [...members, ...listed(roster.substitutes, undefined)] };
}
