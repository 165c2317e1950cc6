import type { Random } from "../../core/random.ts";

/** Wins and losses of four decks. The figures that the tests expect of it were worked out by a separate program. */
export const FOUR_DECKS = "deck,opponent,wins,losses\nA,B,24,16\nA,C,8,12\nA,D,6,4\nB,C,21,9\nB,D,5,5\nC,D,3,2\n";

/** A log of games between competitors chosen at random, of whom the first wins with the chance given. */
export function randomLog(
  random: Random,
  competitors: number,
  games: number,
  chance: (first: number, second: number) => number,
): string {
  const rows = Array.from({ length: games }, () => {
    const first = random.below(competitors);
    const second = (first + 1 + random.below(competitors - 1)) % competitors;
    return `p${first},p${second},p${random.fraction() < chance(first, second) ? first : second}`;
  });
  return `player,opponent,winner\n${rows.join("\n")}\n`;
}
