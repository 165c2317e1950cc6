import type { Problem } from "../../core/errors.ts";
import { sum } from "./averages.ts";
import { ownGames } from "./bylaws.ts";
import { isBaker, type Ledger } from "./ledger.ts";
import { lineupsOf } from "./lineup.ts";
import {
  crowdedLineup,
  isComplete,
  isInDoubt,
  onBothSides,
  ownScoresIn,
  type Side,
  thinLineup,
  waitingFor,
} from "./match-checks.ts";
import type { Night } from "./nights.ts";
import { awardsFor } from "./points.ts";
import type { MatchResult, TeamResult } from "./results.ts";
import type { Pairing } from "./schedule.ts";
import { bakerGame, bowlerResults, type SideGame, sideGame } from "./side.ts";

export interface DecidedMatch {
  readonly match: MatchResult;
  readonly week: number;
  /** When the last of its games was bowled. */
  readonly time: number;
  readonly problems: readonly Problem[];
  readonly warnings: readonly Problem[];
}

export function decideMatch(
  pairing: Pairing,
  week: number,
  nights: readonly Night[],
  doubts: Ledger["doubts"],
): DecidedMatch {
  const sides = nights.map((night) => Object.assign(night, { lineups: lineupsOf(night) }));
  const time = Math.max(...nights.map((night) => night.time));
  const bakerGames = new Set([
    ...(nights[0]?.bylaws.baker?.games ?? []),
    ...nights.flatMap(({ entries }) => entries.filter(isBaker).map(({ game }) => game)),
  ]);
  const problems = [
    ...sides.flatMap(crowdedLineup),
    ...onBothSides(sides),
    ...sides.flatMap((side) => ownScoresIn(bakerGames, side)),
  ];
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
  if (!sides.every((side) => isComplete(side, bakerGames)))
    return decided("postponed", [], waitingFor(sides, bakerGames));

  const games = sides.map((night, side) =>
    night.lineups.map((slots, index) => {
      const { entries, bylaws } = night;
      const opponents = sides[1 - side]?.lineups[index];
      if (!bakerGames.has(index + 1)) return sideGame(slots, opponents, night);
      return bakerGame(
        entries.find((entry) => entry.game === index + 1 && isBaker(entry))?.pins,
        slots,
        opponents,
        bylaws,
      );
    }),
  );
  const results = sides.map((side, index) => teamResult(side, games[index] ?? [], games[1 - index]));
  return decided("played", results, sides.flatMap(thinLineup));
}

function teamResult(
  { team, bylaws, explains }: Side,
  games: readonly SideGame[],
  opposing: readonly SideGame[] | undefined,
): TeamResult {
  const awards = awardsFor(games, opposing, bylaws);
  const totals = games.map(({ scratch, handicap, forfeited, isBaker }) => ({
    scratch,
    handicap,
    total: scratch + handicap,
    forfeited,
    baker: isBaker || undefined,
  }));
  return {
    team: team.name,
    bowlers: bowlerResults(games, awards, explains),
    games: totals,
    scratch: sum(totals.map(({ scratch }) => scratch)),
    total: sum(totals.map(({ total }) => total)),
    won: sum(awards.map(({ won }) => won)),
    lost: sum(awards.map(({ lost }) => lost)),
    unearned: sum(awards.map(({ unearned }) => unearned)),
    working: !explains
      ? []
      : [
          ...games.map(({ working }, game) => `Pins in game ${game + 1}: ${working}`),
          ...awards.map(({ working }) => working),
        ],
  };
}

function idleBye({ team, bylaws }: Side): TeamResult {
  const { bye, games, lineup, points } = bylaws;
  const own = ownGames(bylaws);
  const all = games * points.game + points.series + lineup * (own && own * points.bowlerGame + points.bowlerSeries);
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
