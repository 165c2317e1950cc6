import type { Problem } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { sum } from "./averages.ts";
import { usualLegalLineup } from "./bylaws.ts";
import type { Ledger } from "./ledger.ts";
import { lineupsOf, type Slot } from "./lineup.ts";
import type { Night } from "./nights.ts";
import { awardsFor } from "./points.ts";
import type { MatchResult, TeamResult } from "./results.ts";
import type { Pairing } from "./schedule.ts";
import { bowlerResults, type SideGame, sideGame } from "./side.ts";

export interface DecidedMatch {
  readonly match: MatchResult;
  readonly week: number;
  /** When the last of its games was bowled. */
  readonly time: number;
  readonly problems: readonly Problem[];
  readonly warnings: readonly Problem[];
}

interface Side extends Night {
  readonly lineups: readonly (readonly Slot[])[];
}

export function decideMatch(
  pairing: Pairing,
  week: number,
  nights: readonly Night[],
  doubts: Ledger["doubts"],
): DecidedMatch {
  const sides = nights.map((night) => ({ lineups: lineupsOf(night), ...night }));
  const time = Math.max(...nights.map((night) => night.time));
  const problems = [...sides.flatMap(crowdedLineup), ...onBothSides(sides)];
  const decided = (status: MatchResult["status"], results: TeamResult[], warnings: Problem[] = []): DecidedMatch => ({
    match: { lanes: pairing.lanes, teams: pairing.teams, status, results },
    week,
    time,
    problems,
    warnings,
  });

  if (problems.length > 0 || sides.some((side) => isInDoubt(side, doubts))) return decided("held", []);
  const [alone, opponent] = sides;
  const sitsOut = !opponent && alone?.bylaws.bye !== "earn" && alone?.entries.length === 0;
  if (sitsOut) return decided("played", [idleBye(alone)]);
  if (!sides.every(isComplete)) return decided("postponed", [], waitingFor(sides));

  const games = sides.map(({ lineups, bylaws }, side) =>
    lineups.map((slots, game) => sideGame(slots, sides[1 - side]?.lineups[game], bylaws)),
  );
  const results = sides.map((side, index) => teamResult(side, games[index] ?? [], games[1 - index]));
  return decided("played", results, sides.flatMap(thinLineup));
}

/** A game for which the team has no row at all has not been bowled yet. A forfeit is written as absences. */
function isComplete({ entries, lineups }: Side): boolean {
  return lineups.every((_, index) => entries.some(({ game }) => game === index + 1));
}

function isInDoubt({ week, team, lineups }: Side, doubts: Ledger["doubts"]): boolean {
  const isShort = (): boolean => lineups.flat().some(({ status }) => status !== "bowled");
  return doubts.some((doubt) => doubt.week === week && (doubt.team ? doubt.team === team : isShort()));
}

function crowdedLineup({ lineups, bylaws, team, week, entries }: Side): Problem[] {
  const game = lineups.findIndex(({ length }) => length > bylaws.lineup);
  if (game < 0) return [];
  const names = lineups[game]?.map(({ member }) => member?.name).join(", ");
  const message = `${quote(team.name)} has more than ${bylaws.lineup} bowlers in game ${game + 1} of week ${week}: ${names}. Remove one, or correct a team or week.`;
  const { file, line } = entries.findLast((entry) => entry.game === game + 1)?.source ?? {};
  return [{ code: "too-many-bowlers", message, file, line }];
}

/** Bylaws of version 1 that set no legal lineup let one bowler and a team of absentees win, which few leagues mean. */
function thinLineup({ lineups, bylaws, team, week }: Side): Problem[] {
  if (!bylaws.legalLineupIsAssumed) return [];
  const usual = usualLegalLineup(bylaws.lineup);
  const present = lineups
    .map((slots) => slots.filter(({ status }) => status === "bowled").length)
    .find((count) => count > 0 && count < usual);
  if (!present) return [];
  const message = `Week ${week}: ${quote(team.name)} bowled with ${present} of ${bylaws.lineup}. That counts, because the bylaws set no legal lineup; the usual one is ${usual}.`;
  return [{ code: "no-legal-lineup", message }];
}

function onBothSides([home, away]: readonly Side[]): Problem[] {
  const twice = away?.entries.find(
    ({ member, game, pins }) =>
      pins !== undefined &&
      home?.entries.some((other) => other.member === member && other.game === game && other.pins !== undefined),
  );
  if (!twice?.member) return [];
  const message = `${quote(twice.member.name)} bowls for both sides in game ${twice.game} of week ${twice.week}. Remove one, or correct the name.`;
  return [{ code: "duplicate-game", message, file: twice.source.file, line: twice.source.line }];
}

/** A match that neither team has bowled is simply postponed. With scores from one side only, some may be mislaid. */
function waitingFor(sides: readonly Side[]): Problem[] {
  if (sides.every(({ entries }) => entries.length === 0)) return [];
  return sides
    .filter((side) => !isComplete(side))
    .map(({ team, week }) => ({
      code: "scores-missing",
      message: `Week ${week}: scores for ${quote(team.name)} are missing, so the match waits. For a forfeit, mark the bowlers absent.`,
    }));
}

function teamResult(
  { team, bylaws }: Side,
  games: readonly SideGame[],
  opposing: readonly SideGame[] | undefined,
): TeamResult {
  const awards = awardsFor(games, opposing, bylaws);
  const totals = games.map(({ scratch, handicap, forfeited }) => ({
    scratch,
    handicap,
    total: scratch + handicap,
    forfeited,
  }));
  return {
    team: team.name,
    bowlers: bowlerResults(games),
    games: totals,
    scratch: sum(totals.map(({ scratch }) => scratch)),
    total: sum(totals.map(({ total }) => total)),
    won: sum(awards.map(({ won }) => won)),
    lost: sum(awards.map(({ lost }) => lost)),
    unearned: sum(awards.map(({ unearned }) => unearned)),
    working: [
      ...games.map(({ working }, game) => `Pins in game ${game + 1}: ${working}`),
      ...awards.map(({ working }) => working),
    ],
  };
}

function idleBye({ team, bylaws: { bye, games, lineup, points } }: Side): TeamResult {
  const all = games * points.game + points.series + lineup * (games * points.bowlerGame + points.bowlerSeries);
  const won = bye === "win" ? all : 0;
  return {
    team: team.name,
    bowlers: [],
    games: [],
    scratch: 0,
    total: 0,
    won,
    lost: 0,
    unearned: 0,
    working: [`A bye is worth ${won}`],
  };
}
