import * as v from "valibot";
import { Documents } from "../../kit/storage/documents.ts";
import { soundAbsences, soundGames } from "../stored-records.ts";
import { type OldLeague, soundOldLeague, upgraded } from "./from-1.0.ts";
import type { LeagueScores } from "./season/report.ts";
import type { Season } from "./season/season.ts";
import type { Draft } from "./setup/draft.ts";
import { LEAGUE_SHAPE } from "./stored-shape.ts";

export interface League {
  /** Missing until the set-up is first saved. */
  readonly season?: Season | undefined;
  /** The set-up form, while it has changes that are not saved. */
  readonly draft?: Draft | undefined;
  /** The settings that were left blank, which follow the rosters until the season begins. */
  readonly blanks?: readonly string[] | undefined;
  /** The rows of version 1, if any of them fitted no team. */
  readonly oldScores?: LeagueScores | undefined;
}

export const leagues: Documents<League | OldLeague> = new Documents<League | OldLeague>({
  kind: "bowling.league",
  version: 2,
  empty: {},
  parse: (data, version) => (version === 1 ? soundOldLeague(data) : soundLeague(data)),
  name(league) {
    if ("bylaws" in league) return "Your league";
    return league.season?.bylaws.name ?? (league.draft?.settings.name?.trim() || "New league");
  },
});

function soundLeague(data: unknown): League {
  v.assert(LEAGUE_SHAPE, data);
  const league = data as League;
  const { oldScores: old } = league;
  return { ...league, oldScores: old && { games: soundGames(old.games), absences: soundAbsences(old.absences) } };
}

/** Reading the YAML of version 1 takes a moment, so such a league stays as it is stored until its first edit. */
const upgrades = new WeakMap<OldLeague, League>();

export function upToDate(stored: League | OldLeague): League | undefined {
  return "bylaws" in stored ? upgrades.get(stored) : stored;
}

export async function upgrade(stored: League | OldLeague): Promise<void> {
  if ("bylaws" in stored && !upgrades.has(stored)) upgrades.set(stored, await upgraded(stored));
}

export function editLeague(label: string, change: (league: League) => League, merge?: string): void {
  const changed = (stored: League | OldLeague): League | OldLeague => {
    const league = upToDate(stored);
    return league ? change(league) : stored;
  };
  leagues.edit(label, changed, { merge });
}

export function editSeason(label: string, change: (season: Season) => Season, merge?: string): void {
  editLeague(label, (league) => (league.season ? { ...league, season: change(league.season) } : league), merge);
}
