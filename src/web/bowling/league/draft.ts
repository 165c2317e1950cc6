// Bylaws as they stand in the form. They are checked by reading them as a file, so the form and the command agree.
import { type Bylaws, type Member, readBylaws } from "../../../bowling/index.ts";
import { tidyName } from "../../../core/text.ts";
import { FURTHER_SETTINGS, MAIN_SETTINGS } from "./settings.ts";
import type { ScoreRow } from "./store.ts";

export type Opening = Readonly<Record<string, string | number | undefined>>;

export interface MemberDraft {
  readonly name: string;
  readonly average: string;
  readonly opening: Opening;
  /** What the form does not show is kept from here. */
  readonly was?: Member;
}

export interface TeamDraft {
  readonly name: string;
  readonly bowlers: readonly MemberDraft[];
  readonly opening: Opening;
  readonly was?: string;
}

export interface Draft {
  readonly settings: Readonly<Record<string, string>>;
  readonly teams: readonly TeamDraft[];
  readonly substitutes: readonly MemberDraft[];
}

type Nested = Record<string, unknown>;

const SETTINGS = [...MAIN_SETTINGS, ...FURTHER_SETTINGS].flatMap(({ settings }) => settings);
export const NEW_MEMBER: MemberDraft = { name: "", average: "", opening: {} };

export function newTeam(size: number): TeamDraft {
  return { name: "", bowlers: Array.from({ length: size }, () => NEW_MEMBER), opening: {} };
}

export const NEW_LEAGUE: Draft = {
  settings: {
    games: "3",
    "handicap.percent": "90",
    "handicap.basis": "220",
    "points.game": "1",
    "points.series": "1",
    "absent.less": "10",
    vacancy: "120",
  },
  teams: [newTeam(3), newTeam(3)],
  substitutes: [],
};

export function draftOf(bylaws: Bylaws): Draft {
  const valueAt = (path: string): unknown =>
    path.split(".").reduce<unknown>((value, key) => (value as Nested | undefined)?.[key], bylaws);
  const member = (was: Member): MemberDraft => ({
    name: was.name,
    average: String(was.average ?? ""),
    opening: was.opening ?? {},
    was,
  });
  return {
    settings: Object.fromEntries(SETTINGS.map(({ path }) => [path, [valueAt(path) ?? []].flat().join(", ")])),
    teams: bylaws.teams.map(({ name, bowlers, opening = {} }) => ({
      name,
      bowlers: bowlers.map(member),
      opening,
      was: name,
    })),
    substitutes: bylaws.substitutes.map(member),
  };
}

export function bylawsOf(draft: Draft, before: Bylaws | undefined): Promise<Bylaws> {
  const file = settingsOf(draft);
  const openingOf = (opening: Opening): Opening | undefined =>
    Object.values(opening).some((value) => value !== "") ? opening : undefined;
  const members = (list: readonly MemberDraft[]): object[] =>
    list
      .filter(({ name, was }) => was || name.trim())
      .map(({ name, average, opening, was }) => ({ ...was, name, average, opening: openingOf(opening) }));
  const teams = draft.teams.map(({ name, bowlers, opening }, index) => ({
    name: teamName(name, index),
    bowlers: members(bowlers),
    opening: openingOf(opening),
  }));
  const schedule = before?.schedule.map(({ week, matches }) => ({
    week,
    matches: matches.map((pair) => pair.map((team) => newTeamName(team, draft))),
  }));
  return readBylaws(
    new TextEncoder().encode(JSON.stringify({ ...file, teams, substitutes: members(draft.substitutes), schedule })),
  );
}

function settingsOf({ settings }: Draft): Nested {
  const file: Nested = {};
  for (const { path, kind } of SETTINGS) {
    const text = settings[path]?.trim();
    const [section = "", key] = path.split(".");
    if (!text || (path === "handicap.basis" && text === "0")) continue;
    const value = kind === "list" ? text.split(/[\s,;]+/).filter(Boolean) : text;
    file[section] = key ? { ...(file[section] as Nested), [key]: value } : value;
  }
  return settings["handicap.percent"]?.trim() ? file : { ...file, handicap: undefined };
}

function teamName(typed: string, index: number): string {
  return tidyName(typed) || `Team ${index + 1}`;
}

function newTeamName(old: string, { teams }: Draft): string {
  const index = teams.findIndex(({ was }) => was === old);
  return index < 0 ? old : teamName(teams[index]?.name ?? "", index);
}

/** Carries a stored score over to the draft's names. */
export function renamed(row: ScoreRow, draft: Draft): ScoreRow {
  const members = [...draft.teams.flatMap(({ bowlers }) => bowlers), ...draft.substitutes];
  const newName = (old: string | undefined): string | undefined =>
    old && tidyName(members.find(({ was }) => was?.name === old)?.name ?? old);
  return {
    ...row,
    team: row.team && newTeamName(row.team, draft),
    bowler: newName(row.bowler),
    substituteFor: newName(row.substituteFor),
  };
}
