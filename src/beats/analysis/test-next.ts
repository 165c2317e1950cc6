// Which pair's games would settle the most? Sort the drawn charts by its rate, and see how much of the shares' variance
// that explains.
import { at, indices, sum } from "../lists.ts";
import type { PairToTest } from "./analysis.ts";

/** A pair whose true rate is in doubt. */
export interface OpenPair {
  readonly a: number;
  readonly b: number;
  readonly winRate: number;
  readonly games: number;
}

/** For each drawn chart, its equilibrium and the rate of each open pair. */
export interface Draws {
  readonly pairs: readonly OpenPair[];
  readonly shares: readonly Float32Array[];
  readonly rates: readonly Float32Array[];
  readonly meanShares: readonly number[];
}

const MOST_CANDIDATES = 100;
const MOST_LISTED = 10;
const MOST_DRAWS = 20_000;
const MORE_GAMES = 100;

/** `weight` is how many games the prior is worth. */
export function pairsToTest(moves: readonly string[], draws: Draws, weight: number): PairToTest[] {
  const { pairs, meanShares } = draws;
  const reach = ({ games }: OpenPair): number => MORE_GAMES / (MORE_GAMES + games + weight);
  const promise = (pair: OpenPair): number =>
    ((at(meanShares, pair.a) + 0.01) * (at(meanShares, pair.b) + 0.01)) / Math.sqrt(pair.games + weight + 1);
  const candidates = indices(pairs.length)
    .sort((x, y) => promise(at(pairs, y)) - promise(at(pairs, x)))
    .slice(0, MOST_CANDIDATES);
  const shares = draws.shares.slice(0, MOST_DRAWS);
  const total = squaresBetween(shares.map((mix) => [mix]));
  const binCount = Math.max(2, Math.min(20, Math.floor(Math.sqrt(shares.length) / 4)));
  const worths = candidates.map((index) => {
    const order = indices(shares.length).sort((x, y) => at(at(draws.rates, x), index) - at(at(draws.rates, y), index));
    const edge = (bin: number): number => Math.floor((bin * order.length) / binCount);
    const bins = indices(binCount).map((bin) => order.slice(edge(bin), edge(bin + 1)).map((draw) => at(shares, draw)));
    // Even a pair that makes no difference would explain this much by chance, so it is taken off.
    return {
      pair: at(pairs, index),
      worth: total > 1e-9 ? squaresBetween(bins) / total - (binCount - 1) / shares.length : 0,
    };
  });
  return worths
    .filter(({ worth }) => worth > 0)
    .sort((x, y) => y.worth * reach(y.pair) - x.worth * reach(x.pair))
    .slice(0, MOST_LISTED)
    .map(({ pair: { a, b, games }, worth }) => ({ moves: [at(moves, a), at(moves, b)], games, worth }));
}

/** The sum of squares between the bins' mean shares, over all moves. */
function squaresBetween(bins: readonly (readonly Float32Array[])[]): number {
  const filled = bins.filter(({ length }) => length > 0);
  const whole = new Float64Array(filled[0]?.[0]?.length ?? 0);
  const squaresOf = (totals: Float64Array, count: number): number => sum(totals.map((total) => total ** 2)) / count;
  const within = filled.map((bin) => {
    const totals = new Float64Array(whole.length);
    for (const mix of bin)
      for (let move = 0; move < mix.length; move++) (totals[move] as number) += mix[move] as number;
    for (const [move, total] of totals.entries()) (whole[move] as number) += total;
    return squaresOf(totals, bin.length);
  });
  return sum(within) - squaresOf(whole, sum(filled.map(({ length }) => length)));
}
