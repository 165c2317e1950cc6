import { groupBy } from "../stats/totals.ts";
import { Averages } from "./averages.ts";
import { type Bylaws, type Member, type Team, VACANCY } from "./bylaws.ts";
import type { Directory } from "./directory.ts";
import type { LedgerEntry } from "./ledger.ts";

/** All that one team's lineups in one week depend on. */
export interface Night {
  readonly bylaws: Bylaws;
  readonly averages: Averages;
  /** Whether the night's arithmetic is wanted in words. */
  readonly explains: boolean;
  readonly team: Team;
  readonly week: number;
  readonly time: number;
  /** In the order of the week's lineup, as far as there is one. */
  readonly roster: readonly Member[];
  /** The week's lineup, if the bylaws give it. A vacancy has no member. */
  readonly order: readonly (Member | undefined)[] | undefined;
  /** Finds a bowler whom a Baker game names. */
  readonly directory: Directory;
  /** The team's rows for the week, but for extra games. */
  readonly entries: readonly LedgerEntry[];
}

/** The ledger's entries, sorted into each team's weeks. */
export class Nights {
  readonly averages: Averages;
  private readonly bylaws: Bylaws;
  private readonly directory: Directory;
  /** By team and week. */
  private readonly entries = new Map<Team, ReadonlyMap<number, readonly LedgerEntry[]>>();
  private readonly lineups: ReadonlyMap<string, readonly string[]>;

  constructor(bylaws: Bylaws, entries: readonly LedgerEntry[], directory: Directory) {
    this.averages = new Averages(bylaws, entries);
    this.bylaws = bylaws;
    this.directory = directory;
    for (const [team, own] of groupBy(entries, ({ team, source }) => (source.extra ? undefined : team)))
      this.entries.set(
        team,
        groupBy(own, ({ week }) => week),
      );
    this.lineups = new Map(bylaws.lineups?.map(({ week, team, bowlers }) => [`${week} ${team}`, bowlers]));
  }

  of(team: Team, week: number, explains = false): Night {
    const { bylaws, averages, directory } = this;
    const entries = this.entries.get(team)?.get(week) ?? [];
    const order = this.lineups
      .get(`${week} ${team.name}`)
      ?.map((name) => (name === VACANCY ? undefined : directory.memberNamed(name)));
    const listed = directory.rosters.of(team, week);
    const inOrder = order?.filter((member): member is Member => member !== undefined && listed.includes(member));
    const roster = inOrder ? [...new Set([...inOrder, ...listed])] : listed;
    const time = entries.length > 0 ? entries.reduce((last, entry) => Math.max(last, entry.time), 0) : week;
    return { bylaws, averages, directory, explains, team, week, time, roster, order, entries };
  }

  /** Every night that has a row. */
  bowled(): Night[] {
    return [...this.entries].flatMap(([team, weeks]) => Array.from(weeks.keys(), (week) => this.of(team, week)));
  }
}
