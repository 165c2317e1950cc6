// What keeps a match from being decided, or makes its result doubtful.
import type { Problem } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { usualLegalLineup } from "./bylaws.ts";
import type { Ledger, LedgerEntry } from "./ledger.ts";
import type { Slot } from "./lineup.ts";
import type { Night } from "./nights.ts";

export interface Side extends Night {
  readonly lineups: readonly (readonly Slot[])[];
}

/** A game for which the team has no row at all has not been bowled yet. A forfeit is written as absences. */
export function isComplete({ entries, lineups }: Side, bakerGames: ReadonlySet<number>): boolean {
  // Where others have bowled, one bowler's absence says nothing of the team's Baker game.
  const isTeamsOwn = ({ member, game }: LedgerEntry): boolean =>
    !member || !bakerGames.has(game) || entries.every(({ pins }) => pins === undefined);
  return lineups.every((_, index) => entries.some((entry) => entry.game === index + 1 && isTeamsOwn(entry)));
}

export function isInDoubt({ week, team, lineups }: Side, doubts: Ledger["doubts"]): boolean {
  const isShort = (): boolean => lineups.flat().some(({ status }) => status !== "bowled");
  return doubts.some((doubt) => doubt.week === week && (doubt.team ? doubt.team === team : isShort()));
}

export function crowdedLineup({ lineups, bylaws, team, week, entries }: Side): Problem[] {
  const game = lineups.findIndex((slots) => slots.length > bylaws.lineup && slots.some(({ entry }) => entry));
  if (game < 0) return [];
  const names = lineups[game]?.map(({ member }) => member?.name).join(", ");
  const message = `${quote(team.name)} has more than ${bylaws.lineup} bowlers in game ${game + 1} of week ${week}: ${names}. Remove one, or correct a team or week.`;
  const { file, line } = entries.findLast((entry) => entry.game === game + 1)?.source ?? {};
  return [{ code: "too-many-bowlers", message, file, line }];
}

/** Bylaws of version 1 that set no legal lineup let one bowler and a team of absentees win, which few leagues mean. */
export function thinLineup({ lineups, bylaws, team, week }: Side): Problem[] {
  if (!bylaws.legalLineupIsAssumed) return [];
  const usual = usualLegalLineup(bylaws.lineup);
  const present = lineups
    .map((slots) => slots.filter(({ status }) => status === "bowled").length)
    .find((count) => count > 0 && count < usual);
  if (!present) return [];
  const message = `Week ${week}: ${quote(team.name)} bowled with ${present} of ${bylaws.lineup}. That counts, because the bylaws set no legal lineup; the usual one is ${usual}.`;
  return [{ code: "no-legal-lineup", message }];
}

export function ownScoresIn(bakerGames: ReadonlySet<number>, { entries, week }: Side): Problem[] {
  if (bakerGames.size === 0) return [];
  const own = entries.find(({ member, game, pins }) => member && pins !== undefined && bakerGames.has(game));
  if (!own?.member) return [];
  const message = `Game ${own.game} of week ${week} is a Baker game, but ${quote(own.member.name)} has a score in it. Remove it, or correct the game's number.`;
  return [{ code: "baker-in-league", message, file: own.source.file, line: own.source.line }];
}

export function onBothSides(sides: readonly Side[]): Problem[] {
  if (!sides.some(({ lineups }) => lineups.some((slots) => slots.some(({ isSubstitute }) => isSubstitute)))) return [];
  const [home, away] = sides;
  const twice = away?.entries.find(
    ({ member, game, pins }) =>
      member &&
      pins !== undefined &&
      home?.entries.some((other) => other.member === member && other.game === game && other.pins !== undefined),
  );
  if (!twice?.member) return [];
  const message = `${quote(twice.member.name)} bowls for both sides in game ${twice.game} of week ${twice.week}. Remove one, or correct the name.`;
  return [{ code: "duplicate-game", message, file: twice.source.file, line: twice.source.line }];
}

/** A match that neither team has bowled is simply postponed. With scores from one side only, some may be mislaid. */
export function waitingFor(sides: readonly Side[], bakerGames: ReadonlySet<number>): Problem[] {
  if (sides.every(({ entries }) => entries.length === 0)) return [];
  return sides
    .filter((side) => !isComplete(side, bakerGames))
    .map(({ team, week }) => ({
      code: "scores-missing",
      message: `Week ${week}: scores for ${quote(team.name)} are missing, so the match waits. For a forfeit, mark the bowlers absent.`,
    }));
}
