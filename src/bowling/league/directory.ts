import { ParlourError } from "../../core/errors.ts";
import { didYouMean } from "../../core/suggest.ts";
import { foldName, quote } from "../../core/text.ts";
import type { GameRecord, RecordDetails } from "../game-record.ts";
import { type Bylaws, isActiveIn, isBye, type Member, membersOf, type Team } from "./bylaws.ts";
import { leagueDates, timeOf } from "./calendar.ts";
import { Rosters } from "./rosters.ts";

const BAKER = /^baker(?: games?)?$/i;
const LONGEST_POSTPONEMENT = 180 * 86_400_000;

/** Finds the week, team and bowler that a row means, or says why it cannot. */
export class Directory {
  readonly rosters: Rosters;
  private readonly bylaws: Bylaws;
  private readonly dates: readonly string[];
  private readonly members = new Map<string, Member>();
  // A season's rows repeat a few names and dates, and folding a name or placing a date is slow.
  private readonly folded = remembered(foldName);
  private readonly timeOfDate = remembered((date) => timeOf(date, this.dates));
  private readonly teams: ReadonlyMap<string, Team>;

  constructor(bylaws: Bylaws) {
    this.bylaws = bylaws;
    this.rosters = new Rosters(bylaws);
    this.teams = new Map(bylaws.teams.map((team) => [foldName(team.name), team]));
    this.dates = leagueDates(bylaws);
    for (const member of membersOf(bylaws)) {
      for (const name of [member.name, ...(member.aliases ?? [])]) this.members.set(foldName(name), member);
    }
  }

  timeOf({ date }: RecordDetails, week: number): number {
    const night = this.dates[week - 1];
    if (!date || !night) return week;
    // A wrong year, in a row or in the bylaws, would silently change which games each average rests on.
    if (Math.abs(Date.parse(date) - Date.parse(night)) <= LONGEST_POSTPONEMENT) return this.timeOfDate(date);
    throw new ParlourError(
      "unknown-week",
      `${date} is months from week ${week}, which is on ${night}. Check the date, and "start" in the bylaws.`,
    );
  }

  weekOf({ week: given, date }: RecordDetails): number {
    const { weeks, openingWeek } = this.bylaws;
    const week = given ?? this.nightOn(date);
    if (given === undefined && week === 0) {
      const fix =
        this.dates.length === 0 && date
          ? 'Give the bylaws a "start" date, or add a Week column'
          : "Add its week in a Week column";
      throw new ParlourError(
        "unknown-week",
        `${date ? `${date} is not a known league night` : "The row has no week or date"}. ${fix}.`,
      );
    }
    if (week < 1 || week > weeks)
      throw new ParlourError("unknown-week", `There is no week ${week}: "weeks" in the bylaws is ${weeks}.`);
    if (week > openingWeek) return week;
    throw new ParlourError(
      "week-already-counted",
      `Week ${week} is in the opening totals already. Remove the row, or lower "opening-week".`,
    );
  }

  /** 0 for a date that is no league night. */
  private nightOn(date: string | undefined): number {
    const time = date ? this.timeOfDate(date) : 0;
    return Number.isInteger(time) ? time : 0;
  }

  teamNamed(given: string): Team {
    const { teams } = this.bylaws;
    const team = this.teams.get(this.folded(given)) ?? teams[Number(given) - 1];
    if (team) return team;
    throw new ParlourError(
      "unknown-team",
      `There is no team ${quote(given)}.${didYouMean(
        given,
        teams.map(({ name }) => name),
      )}`,
    );
  }

  /** A sheet with no Type column may have "Baker" for a name, which means that unless a bowler is so called. */
  isBaker({ frameBowlers, bowler = "" }: Partial<GameRecord>): boolean {
    return frameBowlers !== undefined || (BAKER.test(bowler) && !this.members.has(this.folded(bowler)));
  }

  /** The team that a Baker row names, or else the one that its bowlers are on. Its bowlers must be known. */
  bakerTeamOf({ frameBowlers = [] }: Partial<GameRecord>, named: Team | undefined, week: number): Team {
    const teams = frameBowlers.filter(Boolean).map((name) => this.rosters.teamOf(this.memberNamed(name), week));
    const team = named ?? teams.find(Boolean);
    if (team) return team;
    throw new ParlourError("unknown-team", "A Baker game needs a team. Fill in a Team column.");
  }

  memberNamed(name: string | undefined): Member {
    if (name === undefined)
      throw new ParlourError("no-bowler", 'The row names no bowler. Add the name, or "Baker" for a team\'s game.');
    const member =
      this.members.get(this.folded(name)) ?? this.members.get(this.folded(name.split(/, ?/).reverse().join(" ")));
    if (member) return member;
    const hint = didYouMean(
      name,
      membersOf(this.bylaws).map((known) => known.name),
    );
    const fix = "Correct the name, or add it to a team or to the substitutes in the bylaws.";
    throw new ParlourError("unknown-bowler", `${quote(name)} is on no roster.${hint} ${fix}`);
  }

  teamOf(
    row: Partial<GameRecord>,
    { named, member, replaces, week }: { named?: Team; member?: Member; replaces?: Member; week: number },
  ): Team {
    const regular = replaces ?? member;
    const own = regular && this.rosters.teamOf(regular, week);
    const team = named ?? own;
    if (!team) {
      const who = member ? `${quote(member.name)} is on no team in week ${week}` : "A vacancy needs a team";
      throw new ParlourError("unknown-team", `${who}. Fill in a Team column, or a "Sub for" column.`);
    }
    if (!isActiveIn(week, team) || isBye(team))
      throw new ParlourError("wrong-team", `${quote(team.name)} is not in the league in week ${week}.`);
    if (!own || own === team || row.extra || (row.substituteFor && !replaces)) return team;
    const fix = 'Correct the team, or say whose place was taken in a "Sub for" column.';
    throw new ParlourError(
      "wrong-team",
      `${quote(regular?.name ?? "")} bowls for ${quote(own.name)}, not ${quote(team.name)}. ${fix}`,
    );
  }
}

function remembered<Value>(find: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    const value = known.get(text) ?? find(text);
    known.set(text, value);
    return value;
  };
}
