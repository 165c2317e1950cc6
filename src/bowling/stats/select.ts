import { foldName } from "../../core/text.ts";
import type { GameRecord, RecordDetails } from "../game-record.ts";
import { type BowlerStats, bowlerStats, type StatsOptions } from "./stats.ts";
import { groupBy } from "./totals.ts";

/** What games can be grouped by. A season runs from August to July. */
export const GROUPINGS = [
  "league",
  "ball",
  "oilPattern",
  "centre",
  "event",
  "season",
  "year",
  "month",
  "date",
] as const;

/** One of `GROUPINGS`. */
export type Grouping = (typeof GROUPINGS)[number];

/** Which games to keep. Names match whatever their case and accents, and dates are YYYY-MM-DD and inclusive. */
export interface GameFilter {
  readonly league?: string | undefined;
  readonly ball?: string | undefined;
  readonly oilPattern?: string | undefined;
  readonly centre?: string | undefined;
  readonly event?: string | undefined;
  readonly from?: string | undefined;
  readonly to?: string | undefined;
  /** True for practice only, and false for none of it. */
  readonly practice?: boolean | undefined;
}

/** The figures of games that share a league, a ball or the like. Those that do not say are under null. */
export interface StatsGroup {
  readonly value: string | null;
  readonly bowlers: readonly BowlerStats[];
}

const NAMED = ["league", "ball", "oilPattern", "centre", "event"] as const;

/** The games, or the carried-in averages, that pass every part of the filter. One with no date is in no span of dates. */
export function selectGames<Item extends RecordDetails>(games: readonly Item[], filter: GameFilter): readonly Item[] {
  const { from, to, practice } = filter;
  let kept = games;
  for (const key of NAMED.filter((name) => filter[name] !== undefined)) {
    const spellings = [...new Set(kept.map((game) => game[key] ?? ""))];
    const wanted = new Set(spellings.filter((name) => foldName(name) === foldName(filter[key] ?? "")));
    kept = kept.filter((game) => wanted.has(game[key] ?? ""));
  }
  if (from ?? to) kept = kept.filter(({ date }) => date && date >= (from ?? date) && date <= (to ?? date));
  return practice === undefined ? kept : kept.filter((game) => Boolean(game.practice) === practice);
}

/** Statistics for each league, ball or the like, in the order of their names or dates. */
export function groupedStats(games: readonly GameRecord[], by: Grouping, options: StatsOptions = {}): StatsGroup[] {
  const spellings = new Map<string, string>();
  const values = new Map<string | undefined, string | null>([[undefined, null]]);
  const spelt = (item: RecordDetails): string | null => {
    const given = groupOf(item, by);
    if (given !== undefined && !values.has(given)) {
      values.set(given, spellings.get(foldName(given)) ?? given);
      spellings.set(foldName(given), values.get(given) ?? given);
    }
    return values.get(given) ?? null;
  };
  const [own, carried] = [groupBy(games, spelt), groupBy(options.carried ?? [], ({ league }) => spelt({ league }))];
  return [...new Set([...own.keys(), ...carried.keys()])]
    .sort((a, b) => (a === null ? 1 : b === null || foldName(a) < foldName(b) ? -1 : 1))
    .map((value) => ({
      value,
      bowlers: bowlerStats(own.get(value) ?? [], { ...options, carried: carried.get(value) }),
    }));
}

function groupOf(game: RecordDetails, by: Grouping): string | undefined {
  if (by === "year" || by === "month") return game.date?.slice(0, by === "year" ? 4 : 7);
  if (by !== "season") return game[by];
  if (!game.date) return undefined;
  const first = Number(game.date.slice(0, 4)) - Number(game.date.slice(5, 7) < "08");
  return `${first}–${String(first + 1).slice(2)}`;
}
