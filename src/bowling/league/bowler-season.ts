// One bowler's season: the nights bowled, and the standing that they add up to.
import { groupBy, highest } from "../stats/totals.ts";
import { type Averages, averageOf, bowlerHandicap, sum } from "./averages.ts";
import { type Bylaws, isOfficial, type Member, ownGames } from "./bylaws.ts";
import type { LedgerEntry } from "./ledger.ts";
import type { BowlerPoints, BowlerStanding } from "./results.ts";
import type { WeeklyResult } from "./standings.ts";

/** A bowler's games for one team in one week, and what the bowler brought to them. */
export interface BowlerNight {
  readonly week: number;
  readonly entries: readonly LedgerEntry[];
  readonly games: readonly number[];
  /** Missing unless the bowler bowled all of the night's games. */
  readonly series: number | undefined;
  readonly average: number;
  readonly handicap: number | undefined;
}

export interface BowlerSeason {
  readonly member: Member;
  readonly nights: readonly BowlerNight[];
  readonly standing: BowlerStanding;
}

type WeeklyPoints = BowlerPoints & { readonly week: number };

/** By the bowler's name. */
export function weeklyPoints(results: readonly WeeklyResult[]): Map<string, WeeklyPoints[]> {
  const all: (WeeklyPoints & { readonly name: string })[] = [];
  for (const { week, bowlers } of results)
    for (const { name, points } of bowlers) if (points) all.push({ name, week, won: points.won, lost: points.lost });
  return groupBy(all, ({ name }) => name);
}

export function nightsOf(member: Member, averages: Averages, bylaws: Bylaws): BowlerNight[] {
  const wholeNight = ownGames(bylaws);
  const nights: LedgerEntry[][] = [];
  let lastWeek = 0;
  for (const entry of averages.gamesOf(member)) {
    // Only a game that was made up later can belong to any night but the newest.
    const own =
      entry.week > lastWeek
        ? undefined
        : nights.findLast((night) => night[0]?.week === entry.week && night[0].team === entry.team);
    if (own) own.push(entry);
    else nights.push([entry]);
    lastWeek = Math.max(lastWeek, entry.week);
  }
  return nights.map((entries) => {
    const { week = 0, time = week } = entries[0] ?? {};
    const games = entries.map(({ pins = 0 }) => pins);
    const average = averages.valueAt(time, member) ?? bylaws.vacancy;
    const series = games.length === wholeNight ? sum(games) : undefined;
    return { week, entries, games, series, average, handicap: bowlerHandicap(average, bylaws)?.value };
  });
}

interface Bowled {
  readonly team: string | null;
  readonly nights: readonly BowlerNight[];
  readonly points: readonly WeeklyPoints[];
}

export function bowlerStanding(
  member: Member,
  { team, nights, points }: Bowled,
  averages: Averages,
  bylaws: Bylaws,
): BowlerStanding {
  const { name, division, number, opening } = member;
  const pinfall = averages.pinfallBefore(Number.POSITIVE_INFINITY, member);
  const average = pinfall.games > 0 ? averageOf(pinfall) : undefined;
  const next = averages.at(Number.POSITIVE_INFINITY, member);
  const handicap = next && bowlerHandicap(next.value, bylaws);
  const terms = [
    ...(opening ? [`${opening.pins} (opening)`] : []),
    ...nights.map(({ games, week }) => `${sum(games)} (week ${week})`),
  ];
  const withOpening = (values: readonly number[], carried: number | undefined): number | null =>
    highest(carried ? [...values, carried] : values);
  const total = (kind: keyof BowlerPoints): number => sum(points.map((night) => night[kind]));
  const added = (kind: keyof BowlerPoints): string =>
    `Points ${kind}: ${points.map((night) => `${night[kind]} (week ${night.week})`).join(" + ")} = ${total(kind)}`;
  return {
    ...{ name, team, division, number },
    ...pinfall,
    average: average?.value ?? null,
    official: isOfficial(pinfall.games, bylaws),
    highGame: withOpening(
      nights.map(({ games }) => Math.max(...games)),
      opening?.highGame,
    ),
    highSeries: withOpening(
      nights.map(({ series }) => series).filter((series) => series !== undefined),
      opening?.highSeries,
    ),
    nextAverage: next?.value ?? null,
    handicap: handicap?.value ?? null,
    points: points.length > 0 ? { won: total("won"), lost: total("lost") } : undefined,
    nights: nights.map(({ week, games }) => ({ week, games })),
    working: [
      ...(average ? [`Pins: ${terms.join(" + ")} = ${pinfall.pins}`, `Average: ${average.working}`] : []),
      ...(next?.working === average?.working ? [] : [`Average for next week: ${next?.working}`]),
      ...(next ? [] : ["No average yet: the first night will set it"]),
      ...(handicap ? [`Handicap for next week: ${handicap.working}`] : []),
      ...(points.length > 0 ? [added("won"), added("lost")] : []),
    ],
  };
}
