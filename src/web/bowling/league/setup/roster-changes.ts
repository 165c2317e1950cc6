// Leaving, joining and changing team. Each holds from a week on, and leaves the weeks before it alone.
import { foldName } from "../../../../core/text.ts";
import { membersOf } from "../season/names.ts";
import { hasBegun, hasTakenPart, type Id, nameOf, nextWeek, type Season } from "../season/season.ts";
import { type Draft, type MemberDraft, memberDraft, withMemberChanged, withTeamChanged } from "./draft.ts";

type Move = NonNullable<MemberDraft["moves"]>[number];

/** Where the form lists a bowler: with the last team that they were on. */
export function latestTeam({ moves, team }: MemberDraft): Id | undefined {
  return moves?.findLast((move) => move.team)?.team ?? team;
}

/** The team that a bowler is on at the end of the season. */
export function finalTeam({ moves, team, until }: MemberDraft): Id | undefined {
  if (until !== undefined) return undefined;
  return moves?.length ? moves.at(-1)?.team : team;
}

/** With no team, the bowler leaves. This replaces any change that was to come in that week or later. */
export function withMove(draft: Draft, id: Id, week: number, team: Id | undefined): Draft {
  const member = draft.members.find((each) => each.id === id);
  if (!member) return draft;
  const { from = 1, until } = member;
  if (week <= from)
    return withMemberChanged(draft, id, {
      team,
      from: week > 1 && team ? week : undefined,
      until: undefined,
      moves: undefined,
    });
  const made = (member.moves ?? []).filter((move) => until === undefined || move.week <= until);
  const moves: Move[] = [...made, ...(until === undefined ? [] : [{ week: until + 1 }])].filter(
    (move) => move.week < week,
  );
  if (team !== (moves.length > 0 ? moves.at(-1)?.team : member.team)) moves.push({ week, team });
  // A file reads better with "until" than with a last move to no team.
  const leaving = moves.at(-1)?.team === undefined ? moves.pop() : undefined;
  return withMemberChanged(draft, id, {
    moves: moves.length > 0 ? moves : undefined,
    until: leaving && leaving.week - 1,
  });
}

/** Someone new, from a week on. One who is replaced leaves then, and gives up the place in the order. */
export function withJoiner(draft: Draft, joiner: MemberDraft, week: number, replaced?: Id): Draft {
  const left = replaced ? withMove(draft, replaced, week, undefined) : draft;
  const place = left.members.findIndex(({ id }) => id === replaced) + 1 || left.members.length;
  const from = week > 1 && joiner.team ? week : undefined;
  return { ...left, members: left.members.toSpliced(place, 0, { ...joiner, from }) };
}

export function withoutMember(draft: Draft, id: Id): Draft {
  return { ...draft, members: draft.members.filter((member) => member.id !== id) };
}

/** Its bowlers go with it, but for any who have bowled elsewhere or moved on: those stay in the league. */
export function withoutTeam(draft: Draft, id: Id, season: Season | undefined): Draft {
  const stays = (member: MemberDraft): boolean =>
    member.team !== id || latestTeam(member) !== id || (season !== undefined && hasTakenPart(season, member.id));
  const members = draft.members.filter(stays).map((member) => ({
    ...member,
    team: member.team === id ? undefined : member.team,
    moves: member.moves?.map((move) => (move.team === id ? { week: move.week } : move)),
  }));
  return { ...draft, teams: draft.teams.filter((team) => team.id !== id), members };
}

/** BYE holds a place for a team that may come, so in mid-season a name typed over it is a team that joins next week. */
export function withTeamRenamed(draft: Draft, id: Id, name: string, season: Season | undefined): Draft {
  if (!season || !hasBegun(season) || foldName(season.names[id] ?? "") !== "bye" || hasTakenPart(season, id))
    return withTeamChanged(draft, id, { name });
  const from = foldName(name) === "bye" ? undefined : Math.min(nextWeek(season), season.bylaws.weeks);
  return withTeamChanged(draft, id, { name, from });
}

/** Bowlers with another name typed over theirs in mid-season, who may be the same person or someone new. */
export function retyped({ members }: Draft, season: Season | undefined): MemberDraft[] {
  if (!season || !hasBegun(season)) return [];
  return members.filter(({ id, name, team }) => {
    const saved = season.names[id];
    const counts = team !== undefined || hasTakenPart(season, id);
    return saved !== undefined && counts && foldName(name) !== "" && foldName(name) !== foldName(saved);
  });
}

/** Gives a retyped bowler back the saved name and figures, and has the new person take over the place. */
export function withNewPerson(draft: Draft, id: Id, joiner: MemberDraft, week: number, season: Season): Draft {
  const saved = membersOf(season.bylaws).find(({ name }) => name === id);
  if (!saved) return draft;
  const { average, opening } = memberDraft(saved, undefined, season);
  const restored = withMemberChanged(draft, id, { name: nameOf(season, id), average, opening });
  return withJoiner(restored, joiner, week, joiner.team && id);
}
