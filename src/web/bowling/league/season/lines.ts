// Who stands where in a team's night.
import { leagueRoster } from "../../../../bowling/index.ts";
import { BAKER, hasGames, type Id, type Line, type Place, recapAt, type Season } from "./season.ts";

export function rosterAt({ bylaws }: Season, { week, team }: Place): Id[] {
  return (leagueRoster(bylaws, week).get(team) ?? []).map(({ name }) => name);
}

/** The night's lines, and then anyone on the roster who has none. */
export function withRoster(lines: readonly Line[], roster: readonly Id[]): Line[] {
  const missing = roster.filter((id) => !lines.some(({ bowler }) => bowler === id));
  return [...lines, ...missing.map((bowler) => ({ bowler, games: [] }))];
}

/** A night that has not begun starts in the order of the team's last one, with a newcomer in the roster's place. */
export function linesAt(season: Season, place: Place): Line[] {
  const roster = rosterAt(season, place);
  const recap = recapAt(season, place);
  if (recap) return withRoster(recap.lines, roster);
  const earlier = season.recaps.filter(({ team, week }) => team === place.team && week < place.week);
  const last = earlier.sort((a, b) => b.week - a.week)[0]?.lines ?? [];
  const order = last.filter((line) => roster.includes(line.bowler) && !line.substituteFor).map(({ bowler }) => bowler);
  for (const [index, id] of roster.entries()) if (!order.includes(id)) order.splice(index, 0, id);
  return withRoster([], order);
}

/** Leaves out the Baker games, and the empty line of someone who has since left the team. */
export function shownLines(season: Season, place: Place): Line[] {
  const roster = rosterAt(season, place);
  return linesAt(season, place).filter(
    (line) =>
      line.bowler !== BAKER && (hasGames(line) || line.substituteFor || line.kind || roster.includes(line.bowler)),
  );
}

/** Puts a substitute just behind the bowler replaced, and so in that bowler's place in every game. */
export function withLineInPlace(lines: readonly Line[], line: Line): Line[] {
  const others = lines.filter(({ bowler }) => bowler !== line.bowler);
  const place = others.findIndex(({ bowler }) => bowler === line.substituteFor) + 1 || others.length;
  return others.toSpliced(place, 0, line);
}

export function bakerLine(season: Season, place: Place): Line {
  return recapAt(season, place)?.lines.find(({ bowler }) => bowler === BAKER) ?? { bowler: BAKER, games: [] };
}

/** From 0: the Baker games that the bylaws set, and any others that a side has a score for. */
export function bakerGames(season: Season, sides: readonly Place[]): number[] {
  const bowled = sides.flatMap((place) => bakerLine(season, place).games.flatMap((cell, game) => (cell ? game : [])));
  return [...new Set([...(season.bylaws.baker?.games ?? []).map((game) => game - 1), ...bowled])];
}
