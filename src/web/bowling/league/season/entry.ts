// The edits that a secretary makes to a night.
import { leagueSchedule, type Member, type Pairing } from "../../../../bowling/index.ts";
import { linesAt, shownLines, withLineInPlace, withRoster } from "./lines.ts";
import { idsIn } from "./names.ts";
import { bylawsOf, reportOf } from "./report.ts";
import {
  BAKER,
  type Cell,
  type Id,
  isBowled,
  type Kind,
  type Line,
  type Place,
  type Recap,
  recapAt,
  type Season,
} from "./season.ts";

/** Keeps the week's pairings from its first score until its last is cleared. */
export function withPairingsKept(season: Season, week: number): Season {
  const others = season.pairings.filter((kept) => kept.week !== week);
  if (!season.recaps.some((recap) => recap.week === week && isBowled(recap))) return { ...season, pairings: others };
  if (others.length < season.pairings.length) return season;
  const { team } = idsIn(season);
  const matches = matchesIn(season, week).map(({ teams }) => teams.map(team));
  return matches.length === 0 ? season : { ...season, pairings: [...others, { week, matches }] };
}

/** Only a position round or a roll-off needs the standings worked out. */
function matchesIn(season: Season, week: number): readonly Pairing[] {
  const planned = leagueSchedule(bylawsOf({ ...season, recaps: [] }))[week - 1]?.matches ?? [];
  return planned.length > 0 ? planned : (reportOf(season, week).weeks.at(-1)?.matches ?? []);
}

/** Pairs a position round or a roll-off from the standings as they are now, as after a late correction. */
export function withPairingsRemade(season: Season, week: number): Season {
  const isOther = (scheduled: { readonly week: number }): boolean => scheduled.week !== week;
  const bylaws = { ...season.bylaws, schedule: season.bylaws.schedule.filter(isOther) };
  return withPairingsKept({ ...season, bylaws, pairings: season.pairings.filter(isOther) }, week);
}

function withRecap(season: Season, place: Place, change: (recap: Recap) => Partial<Recap>): Season {
  const stored = recapAt(season, place);
  const before = { ...stored, week: place.week, team: place.team, lines: linesAt(season, place) };
  const after = { ...before, ...change(before) };
  const recaps = stored ? season.recaps.map((recap) => (recap === stored ? after : recap)) : [...season.recaps, after];
  return withPairingsKept({ ...season, recaps }, place.week);
}

/** Changes one game, from 0. A cell that is left with no score, absence or text is dropped. */
export function withCell(season: Season, place: Place, bowler: Id, game: number, change: Cell): Season {
  return withRecap(season, place, ({ lines }) => ({
    lines: withRoster(lines, [bowler]).map((line) => (line.bowler === bowler ? lineWith(line, game, change) : line)),
  }));
}

export function lineWith(line: Line, game: number, change: Cell): Line {
  // One who bowled ahead of the team did so for the whole night.
  const cell = { date: line.games.find(Boolean)?.date, kind: line.kind, ...line.games[game], ...change };
  const isEmpty = cell.pins === undefined && !cell.absent && !cell.typed;
  const games = Array.from({ length: Math.max(line.games.length, game + 1) }, (_, index) => line.games[index] ?? null);
  return { ...line, games: games.with(game, isEmpty ? null : cell) };
}

export function withAbsence(
  season: Season,
  place: Place,
  bowler: Id,
  games: readonly number[],
  isAbsent: boolean,
): Season {
  const change = { absent: isAbsent || undefined, typed: undefined };
  return games.reduce((changed, game) => withCell(changed, place, bowler, game, change), season);
}

/** Adds a substitute's line, or changes whose place it takes. */
export function withSubstitute(season: Season, place: Place, bowler: Id, substituteFor: Id): Season {
  return withRecap(season, place, ({ lines }) => {
    const games = lines.find((line) => line.bowler === bowler)?.games ?? [];
    const line = { bowler, substituteFor, games: games.map((cell) => cell && { ...cell, substituteFor: undefined }) };
    return { lines: withLineInPlace(lines, line) };
  });
}

/** Makes a bowler's night a pacer's, extra, or with no `kind` the team's again. One who has no line gets one. */
export function withKind(season: Season, place: Place, bowler: Id, kind: Kind | undefined): Season {
  const changed = (line: Line): Line => ({
    ...line,
    kind,
    games: line.games.map((cell) => cell && { ...cell, kind, frames: kind ? undefined : cell.frames }),
  });
  return withRecap(season, place, ({ lines }) => ({
    lines: withRoster(lines, [bowler]).map((line) => (line.bowler === bowler ? changed(line) : line)),
  }));
}

export function withoutLine(season: Season, place: Place, bowler: Id): Season {
  return withRecap(season, place, ({ lines }) => ({ lines: lines.filter((line) => line.bowler !== bowler) }));
}

/** The night's places in order, each with its bowler and any substitutes for that bowler. */
export function placesAt(season: Season, place: Place): Line[][] {
  const places: Line[][] = [];
  for (const line of shownLines(season, place)) {
    const last = places.at(-1);
    if (last && last[0]?.bowler === line.substituteFor) last.push(line);
    else places.push([line]);
  }
  return places;
}

/** Moves a bowler to another place in the order, from 0. A substitute and the bowler replaced move together. */
export function withBowlerAt(season: Season, place: Place, bowler: Id, position: number): Season {
  const places = placesAt(season, place);
  const own = places.find((lines) => lines.some((line) => line.bowler === bowler)) ?? [];
  const lines = places.filter((other) => other !== own).toSpliced(position, 0, own);
  return withRecap(season, place, (recap) => ({
    lines: [...lines.flat(), ...recap.lines.filter((line) => line.bowler === BAKER)],
  }));
}

export function withDate(season: Season, place: Place, date: string): Season {
  return withRecap(season, place, ({ lines }) => ({ date, lines: lines.map(undated) }));
}

export function undated(line: Line): Line {
  return { ...line, games: line.games.map((cell) => cell && { ...cell, date: undefined }) };
}

export function withNewSubstitute(season: Season, id: Id, { name, ...member }: Member): Season {
  const substitutes = [...season.bylaws.substitutes, { name: id, ...member }];
  return { ...season, bylaws: { ...season.bylaws, substitutes }, names: { ...season.names, [id]: name } };
}
