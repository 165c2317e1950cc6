// A league as the app keeps it. Teams and bowlers are ids, so a name can change without moving a score, and each week
// that has a score keeps its pairings and lineups, so no later edit can change who met whom.
import type { Bylaws } from "../../../../bowling/index.ts";

export type Id = string;

/** A pacer's games count nowhere, and extra games only for the bowler. */
export type Kind = "pacer" | "extra";

/** One bowler's game. */
export interface Cell {
  /** Kept while the bowler is marked absent, in case the mark is taken off. */
  readonly pins?: number | undefined;
  readonly absent?: true | undefined;
  /** Text that is no score. Any `pins` still count; with none, the match waits. */
  readonly typed?: string | undefined;
  readonly kind?: Kind | undefined;
  /** Only in a part-game: the frames that `pins` are for. */
  readonly frames?: number | undefined;
  /** The balls, and in a Baker game who bowled each frame, where a file gave them. */
  readonly marks?: string | undefined;
  readonly order?: readonly Id[] | undefined;
  /** These two only where they differ from the recap's date and the line's bowler replaced. */
  readonly date?: string | undefined;
  readonly substituteFor?: Id | undefined;
}

export interface Line {
  /** An empty place that a score file listed is `vacancy 1`, `vacancy 2` and so on. The team's Baker games are `BAKER`'s. */
  readonly bowler: Id;
  /** A bowler's id, or `VACANCY`. */
  readonly substituteFor?: Id | undefined;
  /** What games that are yet to be typed will be. */
  readonly kind?: Kind | undefined;
  readonly games: readonly (Cell | null)[];
}

export interface Place {
  readonly week: number;
  readonly team: Id;
}

/** One team's night. */
export interface Recap extends Place {
  /** When it was bowled, if that is known. */
  readonly date?: string | undefined;
  /** In bowling order. */
  readonly lines: readonly Line[];
}

/** All that a bowler paid in one week. */
export interface Paid {
  readonly bowler: Id;
  readonly week: number;
  readonly cents: number;
  /** As it was typed. If it is no amount, `cents` are what was there before. */
  readonly typed?: string | undefined;
}

export interface Season {
  /** With an id wherever a file has the name of a team or a bowler, and with no lineups: the recaps hold those. */
  readonly bylaws: Bylaws;
  readonly names: Readonly<Record<Id, string>>;
  /** Who met whom in each week that has a score. */
  readonly pairings: Bylaws["schedule"];
  readonly recaps: readonly Recap[];
  readonly payments?: readonly Paid[] | undefined;
}

export const VACANCY = "vacancy";
export const BAKER = "baker";

export function isVacancy(id: Id): boolean {
  return id.startsWith(VACANCY);
}

export function nameOf({ names }: Season, id: Id): string {
  return isVacancy(id) ? "Vacancy" : id === BAKER ? "Baker" : (names[id] ?? id);
}

export function hasGames({ games }: Line): boolean {
  return games.some(Boolean);
}

export function isBowled({ lines }: Recap): boolean {
  return lines.some(hasGames);
}

export function recapAt({ recaps }: Season, { week, team }: Place): Recap | undefined {
  return recaps.find((recap) => recap.week === week && recap.team === team);
}

/** The week after the last in which two teams have scores. One team that bowls ahead does not move the league on. */
export function nextWeek({ bylaws, recaps }: Season): number {
  const weeks = recaps.filter(isBowled).map(({ week }) => week);
  return Math.max(bylaws.openingWeek, ...weeks.filter((week, index) => weeks.indexOf(week) !== index)) + 1;
}

export function hasBegun({ recaps }: Season): boolean {
  return recaps.some(isBowled);
}

/** Whether a team or a bowler has a score, an absence or a substitute anywhere. */
export function hasTakenPart({ recaps }: Season, id: Id): boolean {
  const isIn = (line: Line): boolean =>
    line.games.some(
      (cell) => cell && [line.bowler, cell.substituteFor ?? line.substituteFor, ...(cell.order ?? [])].includes(id),
    );
  return recaps.some((recap) => (recap.team === id ? isBowled(recap) : recap.lines.some(isIn)));
}

/** The nearest week that can be bowled here. */
export function weekWithin({ bylaws }: Season, week: number): number {
  return Math.min(Math.max(Math.floor(week), bylaws.openingWeek + 1), bylaws.weeks);
}
