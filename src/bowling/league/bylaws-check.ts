// From settings as they were typed, in a file or a form, to bylaws with every default filled in.
import { type DateOrder, dateOrderOf, parseDate } from "../../core/dates.ts";
import { ParlourError, type Problem } from "../../core/errors.ts";
import { foldName, quote } from "../../core/text.ts";
import type { Path } from "../records/documents.ts";
import { type Bylaws, type Member, ownGames, usualLegalLineup, VACANCY } from "./bylaws.ts";
import { conflictsIn } from "./bylaws-conflicts.ts";
import type { WrittenBylaws } from "./bylaws-schema.ts";

/** Something wrong in the bylaws, and the keys that lead to it, such as `["teams", 0, "name"]`. */
export interface BylawsFault extends Problem {
  readonly path: readonly (string | number)[];
}

/** How to check settings. */
export interface CheckBylawsOptions {
  readonly dateOrder?: DateOrder | undefined;
  /** What a message calls the setting at a path. The default is its key in a file, in quotes. */
  readonly nameOf?: ((path: readonly (string | number)[]) => string) | undefined;
}

/** Bylaws, or else at least one fault. */
export type CheckedBylaws =
  | { readonly bylaws: Bylaws; readonly faults: readonly [] }
  | { readonly bylaws: undefined; readonly faults: readonly [BylawsFault, ...BylawsFault[]] };

export type SettingNamer = NonNullable<CheckBylawsOptions["nameOf"]>;

/** Checks the settings that a bylaws file would hold, such as those of a form. Values may be text, as it was typed. */
export async function checkBylaws(settings: unknown, options: CheckBylawsOptions = {}): Promise<CheckedBylaws> {
  const { nameOf = nameInFile, dateOrder } = options;
  const { parseShape } = await import("./bylaws-schema.ts");
  const written = parseShape(settings, nameOf);
  if (Array.isArray(written)) return refused(written);
  const faults: BylawsFault[] = [];
  const bylaws = completed({ ...written, ...datesOf(written, dateOrder, faults) });
  if (faults.length > 0) return refused(faults);
  const conflicts = Array.from(conflictsIn(bylaws, nameOf), ([path, message]) => ({
    code: "bad-bylaws",
    message,
    path,
  }));
  return conflicts.length > 0 ? refused(conflicts) : { bylaws, faults: [] };
}

function refused(faults: readonly BylawsFault[]): CheckedBylaws {
  return { bylaws: undefined, faults: faults as [BylawsFault] };
}

export function keyInFile(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

function nameInFile(path: Path): string {
  const keys = path.filter((key) => typeof key === "string");
  return quote(keys.slice(-2).map(keyInFile).join(": "));
}

function datesOf(
  { start, skip }: WrittenBylaws,
  dateOrder: DateOrder | undefined,
  faults: BylawsFault[],
): Pick<WrittenBylaws, "start" | "skip"> {
  const order = dateOrder ?? dateOrderOf([start ?? "", ...skip]);
  const dateIn = (key: string, text: string): string => {
    try {
      const date = parseDate(text, order);
      if (date) return date;
      throw new ParlourError("bad-date", `${quote(text)} is not a date. Write it as 2026-03-14.`);
    } catch (error) {
      if (!(error instanceof ParlourError)) throw error;
      faults.push({ ...error.toProblem(), path: [key] });
      return text;
    }
  };
  return { start: start && dateIn("start", start), skip: skip.map((date) => dateIn("skip", date)) };
}

function completed({ version, ...written }: WrittenBylaws): Bylaws {
  const { teams, handicap, averages, schedule, positionRounds, rollOffs = [], lineups } = written;
  const firstRosters = teams.map(({ bowlers }) => bowlers.filter(({ from = 1 }) => from === 1).length);
  const lineup = written.lineup ?? Math.max(1, ...firstRosters);
  const twoRounds = 2 * (teams.length + (teams.length % 2) - 1);
  const spelling = spellingsIn(written);
  return {
    ...written,
    lineup,
    legalLineup: written.legalLineup ?? (version === 1 ? 1 : usualLegalLineup(lineup)),
    ...(version === 1 && written.legalLineup === undefined && { legalLineupIsAssumed: true }),
    weeks: written.weeks ?? Math.max(twoRounds, ...positionRounds, ...rollOffs, ...schedule.map(({ week }) => week)),
    handicap: handicap && { ...handicap, basis: handicap.basis ?? 0 },
    averages: { ...averages, enteringGames: averages.enteringGames ?? Math.max(1, ownGames(written)) },
    splitAfter: [...new Set(written.splitAfter)].sort((a, b) => a - b),
    teams: teams.map((team) => ({ ...spelling.division(team), bowlers: team.bowlers.map(spelling.member) })),
    substitutes: written.substitutes.map(spelling.member),
    schedule: schedule.map(({ week, matches }) => ({ week, matches: matches.map((pair) => pair.map(spelling.team)) })),
    ...(lineups && {
      lineups: lineups.map(({ week, team, bowlers }) => ({
        week,
        team: spelling.team(team),
        bowlers: bowlers.map(spelling.bowler),
      })),
    }),
  };
}

interface Spellings {
  team(given: string): string;
  bowler(given: string): string;
  member(member: Member): Member;
  /** A division is spelt as it first is. */
  division<Owner extends Pick<Member, "division">>(owner: Owner): Owner;
}

/** Respells a mention of a team or a bowler as the rosters have it. A team may also be given by its number. */
function spellingsIn({ teams, substitutes }: Pick<Bylaws, "teams" | "substitutes">): Spellings {
  const teamNames = new Map(teams.map(({ name }) => [foldName(name), name]));
  const bowlerNames = new Map([[foldName(VACANCY), VACANCY]]);
  for (const { name, aliases = [] } of [...teams.flatMap(({ bowlers }) => bowlers), ...substitutes]) {
    for (const spelling of [name, ...aliases]) bowlerNames.set(foldName(spelling), name);
  }
  const team = (given: string): string => teamNames.get(foldName(given)) ?? teams[Number(given) - 1]?.name ?? given;
  const divisions = new Map<string, string>();
  const division: Spellings["division"] = (owner) => {
    if (!owner.division) return owner;
    const key = foldName(owner.division);
    divisions.set(key, divisions.get(key) ?? owner.division);
    return { ...owner, division: divisions.get(key) };
  };
  return {
    team,
    division,
    bowler: (given) => bowlerNames.get(foldName(given)) ?? given,
    member(given) {
      const member = division(given);
      const moves = member.moves?.map((move) => (move.team ? { ...move, team: team(move.team) } : move));
      return moves ? { ...member, moves: moves.sort((a, b) => a.week - b.week) } : member;
    },
  };
}
