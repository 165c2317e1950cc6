import type { Absence, GameRecord } from "../../../bowling/index.ts";
import { Store } from "../../kit/store.ts";
import { soundAbsences, soundGames } from "../stored-records.ts";

export interface LeagueScores {
  readonly games: readonly GameRecord[];
  readonly absences: readonly Absence[];
}

export interface StoredLeague extends LeagueScores {
  /** The text of the bylaws file. */
  readonly bylaws: string;
}

export const leagueStore = new Store<StoredLeague | null>({
  name: "bowling.league",
  label: "your league",
  version: 1,
  empty: null,
  parse(data) {
    if (data === null) return null;
    const { bylaws, games, absences } = data as StoredLeague;
    if (typeof bylaws !== "string") throw new TypeError("The stored league has no bylaws.");
    return { bylaws, games: soundGames(games), absences: soundAbsences(absences) };
  },
});

export type ScoreRow = GameRecord | Absence;

export function rowsOf({ games, absences }: LeagueScores): ScoreRow[] {
  return [...games, ...absences];
}

export function scoresOf(rows: readonly ScoreRow[]): LeagueScores {
  return { games: rows.filter((row) => "total" in row), absences: rows.filter((row) => "reason" in row) };
}

export function updateRows(change: (rows: ScoreRow[]) => ScoreRow[]): void {
  leagueStore.update((league) => league && { ...league, ...scoresOf(change(rowsOf(league))) });
}

/** Every stored row has its week, team, bowler and game, spelt as in the bylaws, so that it has one cell in the grid. */
export function cellOf({ week, team, bowler, game }: Pick<ScoreRow, "week" | "team" | "bowler" | "game">): string {
  return JSON.stringify([week, team, bowler, game]);
}

export function putRows(rows: readonly ScoreRow[]): void {
  const cells = new Set(rows.map(cellOf));
  updateRows((stored) => [...stored.filter((row) => !cells.has(cellOf(row))), ...rows]);
}

/** `rename` carries the scores along when a team or a bowler has a new name. */
export function saveBylaws(bylaws: Uint8Array | string, rename: (row: ScoreRow) => ScoreRow = (row) => row): void {
  const text = typeof bylaws === "string" ? bylaws : new TextDecoder().decode(bylaws);
  leagueStore.update((league) => ({ bylaws: text, ...scoresOf(league ? rowsOf(league).map(rename) : []) }));
}
