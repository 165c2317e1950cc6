import { foldName } from "../../core/text.ts";
import type { GameRecord } from "../game-record.ts";
import { groupBy } from "../stats/totals.ts";
import { type Entry, MATCHING_RULES, type Rule, type Verdict } from "./rules.ts";
import { updatedGame } from "./update.ts";

/** What one incoming game is to the games that are known. */
export type GameMatch =
  | { readonly verdict: "new"; readonly game: GameRecord }
  | {
      /** Whether the two are one game. `likely` and `unlikely` are guesses, for the user to confirm. */
      readonly verdict: "same" | "likely" | "unlikely";
      readonly game: GameRecord;
      readonly known: GameRecord;
      /** What `known` becomes if the two are one game. It is `known` itself where nothing would change. */
      readonly updated: GameRecord;
    };

/**
 * Matches each incoming game to a known one: by id, or else by bowler, date and number, or else by what a mended
 * file still shares with the old. No known game is matched twice, so two games with the same score stay two.
 */
export function matchGames(known: readonly GameRecord[], incoming: readonly GameRecord[]): GameMatch[] {
  const [old, fresh] = [entriesOf(known), entriesOf(incoming)];
  const files = [...groupBy(old, ({ game }) => game.file).values()];
  const verdicts = new Map<Entry, Verdict>();
  for (const rule of MATCHING_RULES) {
    const pairs = pairOff(old, fresh, rule);
    for (const file of files) countFound(file);
    for (const [entry, pair] of pairs) verdicts.set(entry, rule.verdict(entry, pair));
  }
  return fresh.map((entry): GameMatch => {
    const { game, pair } = entry;
    const verdict = verdicts.get(entry);
    if (!pair || !verdict) return { verdict: "new", game };
    return { verdict, game, known: pair.game, updated: updatedGame(pair.game, game) };
  });
}

function entriesOf(games: readonly GameRecord[]): Entry[] {
  const entries = games.map((game): Entry => {
    const name = game.bowler ?? game.team;
    const [who, when] = [name && foldName(name), game.date ?? game.week];
    // Undated games are one night only if they were on one row.
    const nightKey = JSON.stringify([who, when ?? [game.line], game.file]);
    return { game, who, when, nightKey, night: [], shareFound: 0 };
  });
  const nights = groupBy(entries, ({ nightKey }) => nightKey);
  for (const night of nights.values()) for (const entry of night) entry.night = night;
  return entries;
}

function pairOff(old: readonly Entry[], fresh: readonly Entry[], { key, suspects }: Rule): [Entry, Entry][] {
  const keyOf = (entry: Entry): string | undefined => {
    const parts = entry.pair ? undefined : key(entry);
    return parts && JSON.stringify([entry.game.rules, parts]);
  };
  const waiting = groupBy(old.filter((entry) => suspects?.(entry) ?? true).reverse(), keyOf);
  return fresh.flatMap((entry): [Entry, Entry][] => {
    const pair = waiting.get(keyOf(entry) ?? "")?.pop();
    if (!pair) return [];
    [entry.pair, pair.pair] = [pair, entry];
    return [[entry, pair]];
  });
}

function countFound(file: readonly Entry[]): void {
  const found = file.filter(({ game, pair }) => pair?.game.total === game.total).length;
  for (const entry of file) entry.shareFound = found / file.length;
}
