// Do the results stray from what the ratings predict by more than luck would have them?
import { at, sum } from "../lists.ts";
import { chanceOf } from "./bradley-terry.ts";
import { chiSquaredTail } from "./chance.ts";
import type { Records } from "./records.ts";

/** Whether some moves counter others, beyond what their ratings explain. */
export interface CycleTest {
  /** `untested` means that too few pairs met more than once. */
  readonly finding: "shown" | "not-shown" | "untested";
  /** The chance that luck alone strays this far. It is by Pearson's statistic, corrected for few games, as deviance misleads where pairs have few games. */
  readonly pValue: number | null;
  readonly deviance: number;
  readonly degreesOfFreedom: number;
  /** The pairs that stray the most, each from the side of the move that does better than its rating. */
  readonly surprises: readonly {
    readonly moves: readonly string[];
    readonly games: number;
    readonly winRate: number;
    readonly expected: number;
  }[];
}

/** Pearson's statistic with Farrington's correction for few games, and its mean and variance if the ratings are all there is. */
export interface Straying {
  readonly statistic: number;
  readonly mean: number;
  readonly variance: number;
  /** The games after each pair's first. Only these tell counters from luck. */
  readonly repeats: number;
}

const SIGNIFICANT = 0.05;
const MOST_SURPRISES = 5;

/** `groups` is how many sets of moves have strengths that are fitted apart. */
export function strayingOf({ moves, pairs }: Records, strengths: ArrayLike<number>, groups: number): Straying {
  let [statistic, count, variance, repeats] = [0, 0, 0, 0];
  const [information, tested] = [new Float64Array(moves.length), new Float64Array(moves.length)];
  for (let pair = 0; pair < pairs.games.length; pair++) {
    const a = pairs.first[pair] as number;
    const b = pairs.second[pair] as number;
    const games = pairs.games[pair] as number;
    const chance = chanceOf((strengths[a] as number) - (strengths[b] as number));
    const spread = chance * (1 - chance);
    (information[a] as number) += games * spread;
    (information[b] as number) += games * spread;
    // A pair in which an upset is hardly expected would let one upset decide the test.
    if (games < 2 || games * spread < 0.25) continue;
    const lead = (pairs.winRate[pair] as number) - chance;
    statistic += (games * lead ** 2 - (1 - 2 * chance) * lead) / spread;
    variance += 2 - 2 / games;
    count++;
    repeats += games - 1;
    (tested[a] as number) += (games - 1) * spread;
    (tested[b] as number) += (games - 1) * spread;
  }
  // Each strength follows the tested pairs as far as it rests on them, and so takes up that much of a degree of freedom.
  const mean = count - Math.max(0, sum(tested.map((part, move) => part && part / at(information, move))) - groups);
  return { statistic, mean, variance: (variance * mean) / count, repeats };
}

export function testCycles(records: Records, strengths: ArrayLike<number>, groups: number): CycleTest {
  const { first, second, winRate, games } = records.pairs;
  const { statistic, mean, variance } = strayingOf(records, strengths, groups);
  const expectedAt = (pair: number): number =>
    chanceOf(at(strengths, at(first, pair)) - at(strengths, at(second, pair)));
  const part = (seen: number, expected: number): number => (seen > 0 ? seen * Math.log(seen / expected) : 0);
  let deviance = 0;
  const worst: { pair: number; own: number }[] = [];
  for (let pair = 0; pair < games.length; pair++) {
    const [seen, expected] = [at(winRate, pair), expectedAt(pair)];
    const own = 2 * at(games, pair) * (part(seen, expected) + part(1 - seen, 1 - expected));
    deviance += own;
    if (at(games, pair) < 2 || own <= (worst[MOST_SURPRISES - 1]?.own ?? 1)) continue;
    worst.push({ pair, own });
    worst.sort((a, b) => b.own - a.own).length = Math.min(worst.length, MOST_SURPRISES);
  }
  const surprises = worst.map(({ pair }) => {
    const [seen, expected, moves] = [
      at(winRate, pair),
      expectedAt(pair),
      [first, second].map((side) => at(records.moves, at(side, pair))),
    ];
    const sided =
      seen > expected
        ? { moves, winRate: seen, expected }
        : { moves: moves.reverse(), winRate: 1 - seen, expected: 1 - expected };
    return { ...sided, games: at(games, pair) };
  });
  // Chi-squared is scaled to have the same mean and variance.
  const pValue =
    mean > 0.5 ? chiSquaredTail((2 * mean * Math.max(0, statistic)) / variance, (2 * mean ** 2) / variance) : null;
  const finding = pValue === null ? "untested" : pValue < SIGNIFICANT ? "shown" : "not-shown";
  return { finding, pValue, deviance, degreesOfFreedom: games.length - records.moves.length + groups, surprises };
}
