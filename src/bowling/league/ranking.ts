import type { Bylaws } from "./bylaws.ts";
import type { DecidedMatch } from "./match.ts";
import { byRank, partUpTo, type Tally, tabledResults, teamStandings } from "./standings.ts";

/** The order of the teams as the season goes on, for position rounds. Each result is added once, however many there are. */
export class Ranking {
  private readonly bylaws: Bylaws;
  private uncounted: DecidedMatch[] = [];
  private firstWeek = 0;
  private readonly tallies = new Map<string, Tally>();

  constructor(bylaws: Bylaws) {
    this.bylaws = bylaws;
  }

  add(matches: readonly DecidedMatch[]): void {
    this.uncounted.push(...matches);
  }

  /** By what was known on that week's night, so a match made up later cannot change who met. Weeks are asked for in order. */
  before(week: number): string[] {
    const { bylaws, tallies } = this;
    const part = partUpTo(week - 1, bylaws);
    if (part.from !== this.firstWeek) tallies.clear();
    this.firstWeek = part.from;
    // With no results, the standings are the opening totals of the teams that have joined so far.
    const openings = tallies.size < bylaws.teams.length ? teamStandings([], part, bylaws) : [];
    for (const opening of openings) if (!tallies.has(opening.team)) tallies.set(opening.team, opening);

    const known = this.uncounted.filter((match) => match.time < week && match.week >= part.from);
    this.uncounted = this.uncounted.filter((match) => match.time >= week);
    for (const { team, won, scratch, total } of tabledResults(known, bylaws)) {
      const { won: before = 0, scratchPins = 0, handicapPins = 0 } = tallies.get(team) ?? {};
      tallies.set(team, { won: before + won, scratchPins: scratchPins + scratch, handicapPins: handicapPins + total });
    }
    const compare = byRank(bylaws);
    return bylaws.teams
      .flatMap(({ name }) => {
        const tally = tallies.get(name);
        return tally ? [{ name, tally }] : [];
      })
      .sort((a, b) => compare(a.tally, b.tally))
      .map(({ name }) => name);
  }
}
