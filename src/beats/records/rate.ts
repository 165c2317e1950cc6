import { ParlourError, type Problem } from "../../core/errors.ts";
import type { Chart } from "../chart/chart.ts";
import { tooManyMoves } from "../chart/rare.ts";
import { LIMITS } from "../limits.ts";
import { at, indices, listNames } from "../lists.ts";
import type { Game } from "../relation/game.ts";
import { inverseDiagonal } from "../solver/triangle.ts";
import { type Contests, fitStrengths, precisionFactor } from "./bradley-terry.ts";
import { type CycleTest, testCycles } from "./cycles.ts";
import { groupsOf } from "./groups.ts";
import { type Records, recordsOf } from "./records.ts";

/** One competitor's rating. */
export interface RatedMove {
  readonly name: string;
  /** Competitors are in one group, numbered from 1 for the largest, if a chain of matches links them. */
  readonly group: number;
  /** Within its group, from 1. */
  readonly rank: number;
  /** The mean of its group is 0. A lead of 400 is odds of ten to one. */
  readonly elo: number;
  /** Null where it met nobody, or where the chart does not say how many games it rests on. */
  readonly standardError: number | null;
  /** Not counting mirror matches. */
  readonly games: number;
}

/** Bradley-Terry ratings. */
export interface Ratings {
  /** In the order of the records. */
  readonly moves: readonly RatedMove[];
  readonly groups: number;
  readonly cycles: CycleTest;
  readonly warnings: readonly Problem[];
}

/** Settings for `rate`. */
export interface RateOptions {
  /** Added to the wins and to the losses of each pair that was played. */
  readonly prior?: number | undefined;
  /** Told now and then how much is done, from 0 to 1. */
  readonly onProgress?: ((done: number) => void) | undefined;
}

const ELO = 400 / Math.LN10;
/** A cell with no sample size weighs as this many games. */
const GAMES_IN_A_RATE = 100;

/** Rates each competitor by maximum likelihood, and says whether the results show counters beyond the ratings. */
export function rate(subject: Records | Chart | Game, { prior = 0, onProgress }: RateOptions = {}): Ratings {
  checkPrior(prior);
  const records = recordsOf(subject);
  const { moves, pairs } = records;
  const groups = linkedGroups(records);
  if ((groups[0]?.length ?? 0) > LIMITS.ratedTogether) throw tooManyMoves("The largest group", LIMITS.ratedTogether);
  const hasSizes = !pairs.games.includes(0);
  const { added, oneSided } = prior > 0 ? { added: () => prior, oneSided: [] } : leastPrior(records);
  const strengths = new Float64Array(moves.length);
  const played = new Float64Array(moves.length);
  for (const side of [pairs.first, pairs.second]) {
    for (let pair = 0; pair < side.length; pair++) (played[at(side, pair)] as number) += at(pairs.games, pair);
  }
  const rated = new Array<RatedMove>(moves.length);
  for (const [group, contests] of contestsOf(records, groups, added).entries()) {
    const fit = fitStrengths(contests);
    const variances =
      hasSizes && contests.size > 1 ? variancesOf(contests, fit, group === 0 ? onProgress : undefined) : [];
    const elos = Array.from(fit.strengths, (strength) => Math.round(strength * ELO * 1e6) / 1e6 + 0);
    const ranks = new Map(elos.toSorted((a, b) => a - b).map((elo, place) => [elo, elos.length - place]));
    for (const [place, move] of at(groups, group).entries()) {
      const [elo, variance] = [at(elos, place), variances[place]];
      const standardError = variance === undefined ? null : ELO * Math.sqrt(variance);
      strengths[move] = at(fit.strengths, place);
      rated[move] = {
        name: at(moves, move),
        group: group + 1,
        rank: ranks.get(elo) ?? 1,
        elo,
        standardError,
        games: at(played, move),
      };
    }
  }
  const warnings = [...records.warnings, ...doubtsOf(moves, groups, oneSided, hasSizes)];
  return {
    moves: rated,
    groups: groups.length,
    cycles: testCycles(records, strengths, groups.length),
    warnings,
  };
}

export function checkPrior(prior: number): void {
  if (!(prior >= 0 && prior <= 1e6))
    throw new ParlourError("bad-option", "A prior is a number of games, from 0 to 1,000,000.");
}

function variancesOf(
  contests: Contests,
  fit: ReturnType<typeof fitStrengths>,
  onProgress?: (done: number) => void,
): number[] {
  const { factor, shift } = precisionFactor(contests, fit, (done) => onProgress?.(done / 2));
  return inverseDiagonal(factor, (done) => onProgress?.(0.5 + done / 2)).map(
    (entry) => entry - 1 / (shift * contests.size ** 2),
  );
}

/** The largest first. Equal ones go by their first names, so that the order of the rows does not matter. */
function linkedGroups({ moves, pairs }: Records): number[][] {
  const groups: number[][] = [];
  for (const [move, group] of groupsOf(moves.length, pairs, () => true).entries()) {
    groups[group] ??= [];
    groups[group].push(move);
  }
  const firstName = (group: readonly number[]): string => group.map((move) => at(moves, move)).sort()[0] ?? "";
  const names = new Map(groups.map((group) => [group, firstName(group)]));
  return groups.sort((a, b) => b.length - a.length || ((names.get(a) ?? "") < (names.get(b) ?? "") ? -1 : 1));
}

/**
 * A set of moves that won every game against the rest has no finite rating. Only those one-sided pairs are softened: an
 * unbeaten move gets half a win and half a loss in all, so the other ratings are left as they are.
 */
function leastPrior({ moves, pairs }: Records): { added: (pair: number) => number; oneSided: number[] } {
  const circles = groupsOf(moves.length, pairs, (winRate) => winRate > 0);
  const crosses = (pair: number): boolean => circles[at(pairs.first, pair)] !== circles[at(pairs.second, pair)];
  const [crossings, sizes] = [new Int32Array(moves.length), new Int32Array(moves.length)];
  for (const circle of circles) (sizes[circle] as number)++;
  for (let pair = 0; pair < pairs.games.length; pair++) {
    if (crosses(pair)) for (const side of [pairs.first, pairs.second]) (crossings[at(side, pair)] as number)++;
  }
  const ownOf = (move: number): number => (sizes[at(circles, move)] === 1 ? at(crossings, move) : 1);
  const hasNoLoners = !sizes.includes(1);
  const largest = Math.max(
    2,
    sizes.reduce((a, b) => Math.max(a, b)),
  );
  return {
    added: (pair) => (crosses(pair) ? 0.5 / Math.max(ownOf(at(pairs.first, pair)), ownOf(at(pairs.second, pair))) : 0),
    oneSided: indices(moves.length).filter(
      (move) => at(crossings, move) > 0 && (at(sizes, at(circles, move)) < largest || hasNoLoners),
    ),
  };
}

function contestsOf(
  { moves, pairs }: Records,
  groups: readonly number[][],
  added: (pair: number) => number,
): Contests[] {
  const [groupOf, placeOf, counts] = [
    new Int32Array(moves.length),
    new Int32Array(moves.length),
    new Int32Array(groups.length),
  ];
  for (const [group, members] of groups.entries()) {
    for (const [place, move] of members.entries()) [groupOf[move], placeOf[move]] = [group, place];
  }
  for (const move of pairs.first) (counts[at(groupOf, move)] as number)++;
  const all = groups.map(({ length: size }, group): Contests => {
    const count = at(counts, group);
    return {
      size,
      first: new Int32Array(count),
      second: new Int32Array(count),
      wins: new Float64Array(count),
      games: new Float64Array(count),
    };
  });
  for (let pair = 0; pair < pairs.games.length; pair++) {
    const group = at(groupOf, at(pairs.first, pair));
    const [contests, slot, games, extra] = [
      at(all, group),
      --(counts[group] as number),
      at(pairs.games, pair) || GAMES_IN_A_RATE,
      added(pair),
    ];
    contests.first[slot] = at(placeOf, at(pairs.first, pair));
    contests.second[slot] = at(placeOf, at(pairs.second, pair));
    contests.wins[slot] = at(pairs.winRate, pair) * games + extra;
    contests.games[slot] = games + 2 * extra;
  }
  return all;
}

function doubtsOf(
  moves: readonly string[],
  groups: readonly number[][],
  oneSided: readonly number[],
  hasSizes: boolean,
): Problem[] {
  const namesOf = (some: readonly number[], most?: number): string =>
    listNames(
      some.map((move) => at(moves, move)),
      most,
    );
  const apart = groups.slice(0, 6).map((group) => namesOf(group, 4));
  return [
    groups.length > 1 && {
      code: "separate-groups",
      message: `${groups.length} groups never met, so ratings compare only within a group: ${apart.join("; ")}${groups.length > 6 ? "; …" : "."}`,
    },
    oneSided.length > 0 && {
      code: "one-sided-results",
      message: `The results of ${namesOf(oneSided)} are all one way, and set no limit to a rating. Up to half a win and half a loss are added to keep it finite.`,
    },
    !hasSizes && {
      code: "no-sample-sizes",
      message: "The chart does not say how many games each cell rests on, so the ratings have no errors.",
    },
  ].filter((doubt) => doubt !== false);
}
