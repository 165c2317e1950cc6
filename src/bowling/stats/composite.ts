import { foldName } from "../../core/text.ts";
import type { GameRecord } from "../game-record.ts";
import type { CarriedAverage } from "./carried.ts";
import { groupBy } from "./totals.ts";

/** Pins over games, truncated. */
export interface Average {
  readonly games: number;
  readonly pins: number;
  readonly average: number;
}

/** All of a bowler's pins over all the games, without practice. It is not the mean of the leagues' averages. */
export interface Composite extends Average {
  /** By league, or failing that by event. Games of neither are under null. */
  readonly leagues: readonly (Average & { readonly league: string | null })[];
  /** The highest of those averages that has 21 games, which is what a tournament asks for. */
  readonly highest: (Average & { readonly league: string }) | null;
  readonly working: readonly string[];
}

const QUALIFYING_GAMES = 21;

/** Nothing where it would only repeat the plain average, or where every game is practice. */
export function compositeOf(games: readonly GameRecord[], carried: readonly CarriedAverage[]): Composite | undefined {
  if (carried.length === 0 && !games.some(({ league, practice }) => league ?? practice)) return undefined;
  const parts = [
    ...carried,
    ...games
      .filter(({ practice }) => !practice)
      .map(({ league, event, total }) => ({ league: league ?? event, games: 1, pins: total })),
  ];
  if (parts.length === 0) return undefined;
  const spellings = [...groupBy(parts, ({ league = "" }) => league)];
  const leagues = Array.from(groupBy(spellings, ([league]) => foldName(league)).values(), (alike) => ({
    league: alike[0]?.[0] || null,
    ...averageOver(alike.flatMap(([, own]) => own)),
  }));
  const whole = averageOver(leagues);
  const [highest = null] = leagues
    .flatMap(({ league, ...figures }) =>
      league !== null && figures.games >= QUALIFYING_GAMES ? { league, ...figures } : [],
    )
    .sort((a, b) => b.average - a.average);
  const working = [
    ...leagues.map(
      ({ league, pins, games: count, average }) => `${league ?? "No league"}: ${pins} ÷ ${count} = ${average}`,
    ),
    `Composite: (${leagues.map(({ pins }) => pins).join(" + ")}) ÷ (${leagues.map((league) => league.games).join(" + ")}) = ${whole.average}`,
  ];
  return { ...whole, leagues, highest, working };
}

export function averageOver(parts: readonly Omit<Average, "average">[]): Average {
  const games = parts.reduce((sum, part) => sum + part.games, 0);
  const pins = parts.reduce((sum, part) => sum + part.pins, 0);
  return { games, pins, average: Math.floor(pins / games) };
}
