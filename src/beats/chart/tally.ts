import { add, divide, equal, type Fraction, fraction, multiply, subtract, toNumber, ZERO } from "../exact/fraction.ts";

/** One move's results against another. */
export interface Tally {
  readonly wins: Fraction;
  readonly losses: Fraction;
  readonly draws: Fraction;
}

export const NO_GAMES: Tally = { wins: ZERO, losses: ZERO, draws: ZERO };

export function addTallies(a: Tally, b: Tally): Tally {
  return { wins: add(a.wins, b.wins), losses: add(a.losses, b.losses), draws: add(a.draws, b.draws) };
}

export function gamesOf({ wins, losses, draws }: Tally): Fraction {
  return add(add(wins, losses), draws);
}

export function restates(tally: Tally, mirror: Tally): boolean {
  return equal(tally.wins, mirror.losses) && equal(tally.losses, mirror.wins) && equal(tally.draws, mirror.draws);
}

/** Pools a pair's two directions. If one only restates the other, its games count once. */
export function pool(tally: Tally, mirror: Tally): { payoff: Fraction | null; games: number } {
  const turned = { wins: mirror.losses, losses: mirror.wins, draws: mirror.draws };
  const all = restates(tally, mirror) ? tally : addTallies(tally, turned);
  const games = gamesOf(all);
  const payoff = games.top === 0n ? null : divide(subtract(all.wins, all.losses), multiply(fraction(2n), games));
  return { payoff, games: toNumber(games) };
}
