// Matches the rows of score files to the league's weeks, teams and bowlers.
import { ParlourError, type Problem } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import type { Absence, GameRecord, Scores } from "../game-record.ts";
import type { Bylaws, Member, Team } from "./bylaws.ts";
import { Directory } from "./directory.ts";

/** One bowler's game for one team, bowled or not. */
export interface LedgerEntry {
  readonly week: number;
  /** When it was bowled, in weeks. That differs from `week` for a match that was postponed or bowled ahead. */
  readonly time: number;
  readonly team: Team;
  /** Missing for a vacancy, and for a Baker game. */
  readonly member: Member | undefined;
  readonly replaces: Member | undefined;
  readonly game: number;
  /** Missing for an absence or a vacancy. */
  readonly pins: number | undefined;
  readonly source: Partial<GameRecord>;
}

type Row = GameRecord | Absence;

const MOST_PROBLEMS = 1000;

export class Ledger {
  readonly entries: LedgerEntry[] = [];
  readonly problems: Problem[] = [];
  /** Where a row was refused, so that no points rest on a guess. Without a team, any team that is short is in doubt. */
  readonly doubts: { readonly week: number; readonly team: Team | undefined }[] = [];
  readonly directory: Directory;
  private readonly bylaws: Bylaws;
  private readonly gameNumbers: readonly number[];
  private readonly byTeamAndWeek = new Map<Team, LedgerEntry[][]>();

  constructor(bylaws: Bylaws, { games, absences = [] }: Scores) {
    this.bylaws = bylaws;
    this.gameNumbers = Array.from({ length: bylaws.games }, (_, index) => index + 1);
    this.directory = new Directory(bylaws);
    for (const rows of [games, absences])
      for (const row of rows) if (this.problems.length < MOST_PROBLEMS) this.addRow(row);
    if (this.problems.length === MOST_PROBLEMS) {
      this.problems.push({
        code: "more-problems",
        message: "There are too many problems to read on. Is this the right file?",
      });
    }
  }

  private addRow(row: Row): void {
    const { directory } = this;
    let week: number | undefined;
    let team: Team | undefined;
    try {
      week = directory.weekOf(row);
      team = row.team === undefined ? undefined : directory.teamNamed(row.team);
      const isVacancy = "reason" in row && row.reason === "vacant";
      const isTeams = directory.isBaker(row);
      if (isTeams) team = directory.bakerTeamOf(row, team, week);
      const member = isVacancy || isTeams ? undefined : directory.memberNamed(row.bowler);
      const replaces =
        row.substituteFor && !/^vacan/i.test(row.substituteFor) ? directory.memberNamed(row.substituteFor) : undefined;
      team = directory.teamOf(row, { named: team, member, replaces, week });
      const time = directory.timeOf(row, week);
      if ("reason" in row && row.reason === "unreadable") this.doubts.push({ week, team });
      else this.addGames(row, { week, time, team, member, replaces, source: row });
    } catch (error) {
      if (!(error instanceof ParlourError)) throw error;
      const { code, message } = error;
      const last = this.problems.at(-1);
      const isRepeat =
        last?.code === code &&
        last.line === row.line &&
        last.file === row.file &&
        (row.line !== undefined || last.message === message);
      if (!isRepeat) this.problems.push(new ParlourError(code, message, row).toProblem());
      if (week !== undefined) this.doubts.push({ week, team });
    }
  }

  private addGames(row: Row, place: Omit<LedgerEntry, "game" | "pins">): void {
    const { week, time, team, member, replaces } = place;
    const pins = "reason" in row ? undefined : checkedPins(row, member, this.bylaws);
    const night = this.entriesOf(team, week);
    const taken = (game: number): LedgerEntry | undefined =>
      member || pins !== undefined
        ? night.find((entry) => entry.game === game && (member ? entry.member === member : isBaker(entry)))
        : undefined;
    const free = (): number[] => this.gameNumbers.filter((game) => !taken(game));
    const games =
      row.game !== undefined ? [row.game] : pins === undefined ? free() : [free()[0] ?? this.bylaws.games + 1];
    for (const game of games) {
      if (!this.gameNumbers.includes(game) || taken(game)) throw extraGame(game, place, taken(game), this.bylaws.games);
      // Spelt out, since a season has very many of these and a spread is several times slower.
      const entry = { week, time, team, member, replaces, game, pins, source: row };
      this.entries.push(entry);
      night.push(entry);
    }
  }

  private entriesOf(team: Team, week: number): LedgerEntry[] {
    const weeks = this.byTeamAndWeek.get(team) ?? [];
    this.byTeamAndWeek.set(team, weeks);
    weeks[week] ??= [];
    return weeks[week];
  }
}

/** A score with no one bowler is the whole team's. */
export function isBaker({ member, pins }: LedgerEntry): boolean {
  return !member && pins !== undefined;
}

function checkedPins(
  { total, finished, framesBowled, extra, rules }: GameRecord,
  member: Member | undefined,
  bylaws: Bylaws,
): number {
  if (!member && (framesBowled || extra))
    throw new ParlourError("baker-in-league", "A Baker game cannot be an extra game or a part-game. Give its total.");
  if (rules !== bylaws.rules)
    throw new ParlourError("wrong-rules", `This game is ${rules}, but the league is ${bylaws.rules}.`);
  if (!finished && !framesBowled) {
    const fix = 'Add its other balls, or give its total, or for a part-game its pins and frames, as in "96 in 6".';
    throw new ParlourError("unfinished-game", `The game is not finished. ${fix}`);
  }
  return total;
}

function extraGame(
  game: number,
  { member, team, week }: Omit<LedgerEntry, "game" | "pins">,
  first: LedgerEntry | undefined,
  games: number,
): ParlourError {
  const name = quote(member?.name ?? team.name);
  if (!first)
    return new ParlourError(
      "extra-game",
      `${name} has a game ${game} in week ${week}, but a night has ${games}. Check the week.`,
    );
  const where = [first.source.file, first.source.line && `line ${first.source.line}`].filter(Boolean).join(", ");
  return new ParlourError(
    "duplicate-game",
    `${name} has game ${game} of week ${week} already${where && ` (${where})`}. Remove one, or correct its week.`,
  );
}
