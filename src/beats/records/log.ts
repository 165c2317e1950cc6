// Adds up a log's rows by pair, in plain numbers and without a table of all pairs.
import type { Visitor } from "../chart/list.ts";
import { withoutRare } from "../chart/rare.ts";
import { toNumber } from "../exact/fraction.ts";
import { at } from "../lists.ts";
import { similarNames } from "../names.ts";
import type { Records } from "./records.ts";

/** The rows as they were read: the two sides, the first one's points, and the games. */
interface Rows {
  readonly first: number[];
  readonly second: number[];
  readonly points: number[];
  readonly games: number[];
}

/** A pair's rows, added up. `told` counts the games in which its first move was named first. */
interface Sums extends Rows {
  readonly told: number[];
  readonly toldPoints: number[];
}

const POINTS = { win: 1, draw: 0.5, loss: 0 } as const;

/** Rows that only restate others from the opponent's side count once: pair by pair in a list of counts, and all or none in a log. */
export function recordsOfLog(
  eachResult: (visit: Visitor) => string[],
  holdsCounts: boolean,
  minGames: number | undefined,
): Records {
  const rows: Rows = { first: [], second: [], points: [], games: [] };
  const names = eachResult((first, second, result) => {
    if (typeof result !== "string" && result.kind !== "score") return;
    const isMatch = typeof result === "string";
    const [wins, draws] = isMatch ? [POINTS[result], 0] : [toNumber(result.wins), toNumber(result.draws)];
    rows.first.push(first);
    rows.second.push(second);
    rows.points.push(wins + draws / 2);
    rows.games.push(isMatch ? 1 : wins + draws + toNumber(result.losses));
  });
  const sums = sumsByPair(rows, names.length);
  const isRestated = (pair: number): boolean =>
    2 * at(sums.told, pair) === sums.games[pair] && 2 * at(sums.toldPoints, pair) === sums.points[pair];
  const isMirror = (pair: number): boolean => sums.first[pair] === sums.second[pair];
  const isAllRestated = sums.games.every((_, pair) => isMirror(pair) || isRestated(pair));
  const games = sums.games.map((count, pair) =>
    isAllRestated || (holdsCounts && isRestated(pair)) ? count / 2 : count,
  );
  const appearances = new Array<number>(names.length).fill(0);
  for (const side of [sums.first, sums.second]) {
    for (let pair = 0; pair < side.length; pair++)
      appearances[at(side, pair)] = at(appearances, at(side, pair)) + at(games, pair);
  }

  const { kept, warnings } = withoutRare(names, minGames, () => appearances);
  const placeOf = new Int32Array(names.length).fill(-1);
  for (const [place, move] of kept.entries()) placeOf[move] = place;
  const pairs = { first: [] as number[], second: [] as number[], winRate: [] as number[], games: [] as number[] };
  for (let pair = 0; pair < games.length; pair++) {
    const [first, second] = [at(placeOf, at(sums.first, pair)), at(placeOf, at(sums.second, pair))];
    if (first < 0 || second < 0 || first === second || games[pair] === 0) continue;
    pairs.first.push(first);
    pairs.second.push(second);
    pairs.winRate.push(at(sums.points, pair) / at(sums.games, pair));
    pairs.games.push(at(games, pair));
  }
  const ofKept = <Item>(list: readonly Item[]): Item[] => kept.map((move) => at(list, move));
  return {
    moves: ofKept(names),
    pairs,
    appearances: ofKept(appearances),
    warnings: [...warnings, ...similarNames(names)],
  };
}

/** Chains the rows of each move, so that its opponents can be looked up in one array. */
function sumsByPair({ first, second, points, games }: Rows, size: number): Sums {
  const [latest, earlier] = [new Int32Array(size).fill(-1), new Int32Array(first.length)];
  for (let row = 0; row < first.length; row++) {
    const move = Math.min(first[row] as number, second[row] as number);
    earlier[row] = latest[move] as number;
    latest[move] = row;
  }
  const sums: Sums = { first: [], second: [], points: [], games: [], told: [], toldPoints: [] };
  const pairWith = new Int32Array(size).fill(-1);
  for (let move = 0; move < size; move++) {
    const start = sums.first.length;
    for (let row = latest[move] as number; row >= 0; row = earlier[row] as number) {
      const isFirst = first[row] === move;
      const other = (isFirst ? second[row] : first[row]) as number;
      if ((pairWith[other] as number) < start) {
        pairWith[other] = sums.first.push(move) - 1;
        sums.second.push(other);
        for (const list of [sums.points, sums.games, sums.told, sums.toldPoints]) list.push(0);
      }
      const [pair, count] = [pairWith[other] as number, games[row] as number];
      const earned = isFirst ? (points[row] as number) : count - (points[row] as number);
      (sums.points[pair] as number) += earned;
      (sums.games[pair] as number) += count;
      if (!isFirst) continue;
      (sums.told[pair] as number) += count;
      (sums.toldPoints[pair] as number) += earned;
    }
  }
  return sums;
}
