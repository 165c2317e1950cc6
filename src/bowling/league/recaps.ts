import { bowlerHandicap, type Figure } from "./averages.ts";
import { type Bylaws, VACANCY } from "./bylaws.ts";
import type { LeagueReport } from "./results.ts";
import { leagueRoster } from "./rosters.ts";
import type { Pairing } from "./schedule.ts";
import { bakerHandicap, teamHandicap } from "./side.ts";

/** One team's half of a recap sheet. */
export interface RecapTeam {
  readonly team: string;
  /** In bowling order, with any beyond the lineup last. A newcomer has no average yet. */
  readonly bowlers: readonly {
    readonly name: string;
    readonly average: number | null;
    readonly handicap: number | null;
  }[];
  /** For each game, if the first bowlers listed bowl it. Null in a scratch league, or while an average is unknown. */
  readonly handicaps: readonly (number | null)[];
  readonly working: readonly string[];
}

/** What is known of a match before it is bowled. */
export interface RecapSheet extends Pick<Pairing, "lanes"> {
  readonly teams: readonly RecapTeam[];
}

/** A sheet for each match of the week after `report`, with the lineups, averages and handicaps that it will use. */
export function recapSheets(bylaws: Bylaws, report: LeagueReport): RecapSheet[] {
  const { week = 0, matches = [] } = report.next ?? {};
  const rosters = leagueRoster(bylaws, week);
  const standings = new Map(report.bowlers.map((standing) => [standing.name, standing]));
  const results = report.weeks.flatMap((night) => night.matches.flatMap((match) => match.results));
  const bowlersOf = (team: string): RecapTeam["bowlers"] => {
    const roster = (rosters.get(team) ?? []).map(({ name }) => name);
    const given = bylaws.lineups?.find((lineup) => lineup.week === week && lineup.team === team)?.bowlers;
    const last = results.findLast((result) => result.team === team && result.bowlers.length > 0)?.bowlers ?? [];
    const lastOrder = last.map(({ name, substituteFor }) => substituteFor ?? name);
    const names = [...new Set([...(given ?? lastOrder), ...roster])].filter((name) => roster.includes(name));
    return Array.from({ length: Math.max(names.length, bylaws.lineup) }, (_, place) => {
      const name = names[place];
      const average = name === undefined ? bylaws.vacancy : (standings.get(name)?.nextAverage ?? null);
      return {
        name: name ?? VACANCY,
        average,
        handicap: average === null ? null : (bowlerHandicap(average, bylaws)?.value ?? null),
      };
    });
  };
  return matches.map(({ lanes, teams }) => {
    const sides = teams.map(bowlersOf);
    const figures = sides.map((bowlers) => figuresOf(bowlers.slice(0, bylaws.lineup), bylaws));
    const recapOf = (team: string, side: number): RecapTeam => {
      const [own, other, bowlers = []] = [figures[side], figures[1 - side], sides[side]];
      const waits = bylaws.handicap?.by === "difference" && teams.length > 1 && !other;
      const handicaps = Array.from({ length: bylaws.games }, (_, game) =>
        own && !waits
          ? (bylaws.baker?.games?.includes(game + 1) ? bakerHandicap : teamHandicap)(own, other, bylaws)
          : undefined,
      );
      const working = [
        ...bowlers.flatMap(({ name }) => standings.get(name)?.working.map((step) => `${name}. ${step}`) ?? []),
        ...handicaps.flatMap((handicap, game) =>
          handicap ? `Team handicap in game ${game + 1}: ${handicap.working}` : [],
        ),
      ];
      return { team, bowlers, handicaps: handicaps.map((handicap) => handicap?.value ?? null), working };
    };
    return { lanes, teams: teams.map(recapOf) };
  });
}

function figuresOf(
  bowlers: RecapTeam["bowlers"],
  bylaws: Bylaws,
): { average: Figure; handicap: Figure | undefined }[] | undefined {
  const averages = bowlers.flatMap(({ average }) => average ?? []);
  if (averages.length < bowlers.length) return undefined;
  return averages.map((value) => ({ average: { value, working: "" }, handicap: bowlerHandicap(value, bylaws) }));
}
