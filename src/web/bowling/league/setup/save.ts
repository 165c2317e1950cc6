// From the form to a season. The engine checks it as it would a file, so the form and the command agree.
import { type BylawsFault, checkBylaws } from "../../../../bowling/index.ts";
import { seasonOf } from "../season/import.ts";
import { BAKER, type Id, isVacancy, type Season } from "../season/season.ts";
import { type Draft, type MemberDraft, type Opening, teamName } from "./draft.ts";
import { type Fault, misfitsIn } from "./misfits.ts";
import { OPENING_LABELS, SETTINGS } from "./settings.ts";

type Path = BylawsFault["path"];

/** An amount may have a comma in it, as 1,200 and 7,50 do. */
const SEPARATORS: Readonly<Record<string, RegExp>> = { list: /[\s,;]+/, amounts: /,?[\s;]+|,$/ };

export type Saved = { readonly season: Season } | { readonly faults: readonly Fault[] };

export async function seasonFrom(draft: Draft, before: Season | undefined): Promise<Saved> {
  // A row with nothing in it is a spare row, unless it was somebody's.
  const members = draft.members.filter(({ id, name, average }) => `${name}${average}`.trim() || before?.names[id]);
  const listed = (team: Id | undefined): MemberDraft[] => members.filter((member) => member.team === team);
  const fieldAt = (path: Path): string => {
    const [section, index, ...rest] = path;
    if (typeof index !== "number" || (section !== "teams" && section !== "substitutes")) {
      return section === "schedule" ? "weeks" : path.filter((key) => typeof key === "string").join(".");
    }
    const team = section === "teams" ? draft.teams[index] : undefined;
    const isBowler = rest[0] === "bowlers" && rest.length > 1;
    const owner = isBowler ? listed(team?.id)[Number(rest[1])] : (team ?? listed(undefined)[index]);
    const [key, part] = isBowler ? rest.slice(2) : rest;
    return `${owner?.id}.${key === "average" ? key : key === "opening" && part ? part : "name"}`;
  };
  const { bylaws, faults } = await checkBylaws(fileOf(draft, listed, before), {
    nameOf: (path) => labelOf(fieldAt(path)),
  });
  if (!bylaws) return { faults: faults.map(({ path, message }) => ({ field: fieldAt(path), message })) };

  const people = [...draft.teams, ...draft.teams.flatMap(({ id }) => listed(id)), ...listed(undefined)];
  const made = seasonOf(
    bylaws,
    people.map(({ id }) => id),
  );
  if (!before) return { season: made };
  const season = withPast(made, before);
  const misfits = misfitsIn(season, before);
  return misfits.length > 0 ? { faults: misfits } : { season };
}

function labelOf(field: string): string {
  const part = field.split(".").at(-1) ?? "";
  const label = SETTINGS.find(({ path }) => path === field)?.label ?? OPENING_LABELS[part];
  return label
    ? `“${label}”`
    : part === "average"
      ? "The average"
      : part === "name"
        ? "The name"
        : `The list of ${part}`;
}

function fileOf(draft: Draft, listed: (team: Id | undefined) => MemberDraft[], before: Season | undefined): object {
  const filled = (opening: Opening): Opening | undefined =>
    Object.values(opening).some((text) => text.trim()) ? opening : undefined;
  const written = ({ id: _, team: __, moves, opening, ...member }: MemberDraft): object => ({
    ...member,
    moves: moves?.map(({ week, team }) => ({ week, team: team && teamName(draft, team) })),
    opening: filled(opening),
  });
  const given = among(before?.bylaws.schedule ?? [], (id) => draft.teams.some((team) => team.id === id));
  return {
    version: 2,
    ...settingsOf(draft),
    teams: draft.teams.map(({ id, opening, ...team }) => ({
      ...team,
      name: teamName(draft, id),
      bowlers: listed(id).map(written),
      opening: filled(opening),
    })),
    substitutes: listed(undefined).map(written),
    schedule: given.map(({ week, matches }) => ({
      week,
      matches: matches.map((pair) => pair.map((id) => teamName(draft, id))),
    })),
  };
}

function settingsOf({ settings }: Draft): object {
  const file: Record<string, unknown> = {};
  for (const { path, kind } of SETTINGS) {
    const text = settings[path]?.trim();
    if (!text) continue;
    const separator = kind && SEPARATORS[kind];
    setAt(file, path.split("."), separator ? text.split(separator).filter(Boolean) : text);
  }
  return settings["handicap.percent"]?.trim() ? file : { ...file, handicap: undefined };
}

function setAt(section: Record<string, unknown>, [key = "", ...rest]: readonly string[], value: unknown): void {
  section[key] = rest.length === 0 ? value : (section[key] ?? {});
  if (rest.length > 0) setAt(section[key] as Record<string, unknown>, rest, value);
}

/** The weeks' pairings, less the teams that are gone. */
function among(weeks: Season["pairings"], isThere: (team: Id) => boolean): Season["pairings"] {
  return weeks
    .map(({ week, matches }) => ({
      week,
      matches: matches.map((pair) => pair.filter(isThere)).filter(({ length }) => length > 0),
    }))
    .filter(({ matches }) => matches.some(({ length }) => length === 2));
}

function withPast(season: Season, { pairings, recaps, payments }: Season): Season {
  const isThere = (id: Id): boolean => isVacancy(id) || id === BAKER || id in season.names;
  return {
    ...season,
    payments,
    pairings: among(pairings, isThere),
    recaps: recaps
      .filter(({ team }) => isThere(team))
      .map((recap) => ({
        ...recap,
        lines: recap.lines.filter(({ bowler, substituteFor = bowler }) => isThere(bowler) && isThere(substituteFor)),
      })),
  };
}
