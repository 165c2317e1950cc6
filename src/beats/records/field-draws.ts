// Draws what each move's true win rate against a field might be, to give each its chance of being the best.
import { Random } from "../../core/random.ts";
import { at, indexOfLargest, indices } from "../lists.ts";
import type { Beliefs } from "./beliefs.ts";
import { drawNormal } from "./chance.ts";

/** A result that the records have: the move's win rate against an opponent, and its games. */
export type Known = readonly [winRate: number, games: number];

interface DrawnPair {
  readonly move: number;
  readonly opponent: number;
  readonly known: Known | undefined;
}

/** The draws that are made are this over the number of pairs, within the two limits below. */
const WORK = 4e6;
const [FEWEST_DRAWS, MOST_DRAWS] = [50, 20_000];
/** Unplayed pairs with opponents rarer than this are many and small, so one normal draw stands for their sum. */
const COMMON = 0.01;

export function drawFields(
  results: readonly ReadonlyMap<number, Known>[],
  shares: readonly number[],
  beliefs: Beliefs,
  {
    seed = 0,
    onProgress,
  }: { readonly seed?: number | undefined; readonly onProgress?: ((done: number) => void) | undefined },
): { chancesBest: number[]; unplayedVariances: number[] } {
  const random = Random.seeded(seed);
  const opponents = indices(shares.length).filter((move) => shares[move]);
  const { pairs, rareVariances } = pairsToDraw(results, shares, opponents, beliefs);
  const work = pairs.length + (shares.length * opponents.length) / 50;
  const draws = Math.round(Math.max(FEWEST_DRAWS, Math.min(MOST_DRAWS, WORK / work)));
  const [wins, sums, squares] = [shares.map(() => 0), shares.map(() => 0), shares.map(() => 0)];
  for (let count = 0; count < draws; count++) {
    onProgress?.(count / draws);
    const { odds, rateOf } = beliefs.draw(random);
    // Every pair starts as unplayed and at its prior's centre. Those that are drawn then replace their part.
    const unplayed = rareVariances.map(
      (variance, move) => leadByOdds(odds, move, opponents, shares) + Math.sqrt(variance) * drawNormal(random),
    );
    const played = shares.map(() => 0);
    for (const { move, opponent, known } of pairs) {
      const centre = at(odds, move) / (at(odds, move) + at(odds, opponent)) - 0.5;
      const isExact = known?.[1] === 0;
      const lead = (isExact ? known[0] : rateOf(move, opponent, known?.[0] ?? 0, known?.[1] ?? 0)) - 0.5;
      const drawn = known ? played : unplayed;
      (unplayed[move] as number) -= at(shares, opponent) * centre;
      (unplayed[opponent] as number) += at(shares, move) * centre;
      (drawn[move] as number) += at(shares, opponent) * lead;
      (drawn[opponent] as number) -= at(shares, move) * lead;
    }
    (wins[indexOfLargest(played.map((lead, move) => lead + at(unplayed, move)))] as number)++;
    for (const [move, lead] of unplayed.entries()) {
      (sums[move] as number) += lead;
      (squares[move] as number) += lead ** 2;
    }
  }
  return {
    chancesBest: wins.map((count) => count / draws),
    unplayedVariances: squares.map((square, move) => Math.max(0, square / draws - (at(sums, move) / draws) ** 2)),
  };
}

/** A pair within the field is listed once, for both of its moves. */
function pairsToDraw(
  results: readonly ReadonlyMap<number, Known>[],
  shares: readonly number[],
  opponents: readonly number[],
  { predicted, weight }: Beliefs,
): { pairs: DrawnPair[]; rareVariances: number[] } {
  const pairs: DrawnPair[] = [];
  const rareVariances = results.map((met, move) => {
    let variance = 0;
    for (const opponent of opponents) {
      const [known, share] = [met.get(opponent), at(shares, opponent)];
      if (!known && share < COMMON && at(shares, move) < COMMON) {
        const centre = predicted(move, opponent);
        variance += (share ** 2 * centre * (1 - centre)) / (weight + 1);
      } else if (!shares[move] || opponent > move) pairs.push({ move, opponent, known });
    }
    return variance;
  });
  return { pairs, rareVariances };
}

function leadByOdds(odds: Float64Array, move: number, opponents: readonly number[], shares: readonly number[]): number {
  const own = at(odds, move);
  let winRate = 0;
  for (const opponent of opponents)
    winRate += ((shares[opponent] as number) * own) / (own + (odds[opponent] as number));
  return winRate - 0.5;
}
