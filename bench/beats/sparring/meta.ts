// Meta-predictors, written from published descriptions of Iocaine Powder and Greenberg. They are not those programs.
import type { Random } from "../../../src/core/random.ts";
import {
  bump,
  context,
  follower,
  largest,
  last,
  MOVES,
  type Moves,
  matcher,
  reply,
  result,
  type Sparring,
  type Thrower,
  turn,
  VIEWS,
  type View,
} from "./kit.ts";

type Guesser = (mine: Moves, theirs: Moves) => number[];

/** Scores each guess at all three shifts, picks the best over each horizon, and follows the best horizon. */
function selecting(random: Random, horizons: Moves, guesser: Guesser): Thrower {
  const totals: Int16Array[] = [];
  const records = horizons.map(() => 0);
  let candidates: number[] = [];
  let picks: number[] = [];
  return (mine, theirs) => {
    const results = MOVES.map((move) => result(move, last(theirs)));
    const before = totals.at(-1);
    for (const [index, pick] of picks.entries()) bump(records, index, results[pick]);
    const guesses = guesser(mine, theirs);
    const now = new Int16Array(1 + 3 * guesses.length);
    for (let index = 0; index < candidates.length; index++) {
      now[index] = (before?.[index] ?? 0) + (results[candidates[index] ?? 0] ?? 0);
    }
    totals.push(now);
    candidates = [random.below(3)];
    for (const guess of guesses) candidates.push(turn(guess), turn(guess, 2), guess);
    picks = horizons.map((horizon) => candidates[bestSince(now, totals.at(-1 - horizon))] ?? 0);
    return picks[largest(records)] ?? 0;
  };
}

function bestSince(now: Int16Array, then: Int16Array | undefined): number {
  let [best, most] = [0, -Infinity];
  for (let index = 0; index < now.length; index++) {
    const gain = (now[index] ?? 0) - (then?.[index] ?? 0);
    if (gain <= most) continue;
    best = index;
    most = gain;
  }
  return best;
}

function commonest(moves: Moves, reach: number): number {
  const counts = [0, 0, 0];
  for (let back = Math.min(reach, moves.length); back > 0; back--) bump(counts, last(moves, back));
  return largest(counts);
}

function iocaine(random: Random, ages: Moves): Thrower {
  const matchers = VIEWS.map((view) => matcher(view, ages));
  return selecting(random, ages, (mine, theirs) => {
    const lags = matchers.flatMap((match) => match(mine, theirs));
    return [theirs, mine].flatMap((moves) => [
      ...lags.map((lag) => (lag ? last(moves, lag) : random.below(3))),
      ...ages.map((age) => commonest(moves, age)),
    ]);
  });
}

/** Six guesses from what has followed one kind of context. */
function contextGuesser(random: Random, view: View, length: number, ofSelf: boolean): Guesser {
  const followers = new Map<number, number[]>();
  const corrections = Array.from({ length: 9 }, () => [0, 0, 0]);
  let seen: number[] = [];
  let [overall, errors] = [0, 0];
  const avoiding = (moves: Moves, reach: number): number => {
    const recent = moves.slice(-reach);
    return largest(MOVES.map((move) => -recent.filter((other) => other === move).length));
  };
  return (mine, theirs) => {
    const actual = last(ofSelf ? mine : theirs);
    const error = turn(actual, -overall);
    seen.push(actual);
    bump(corrections[errors] ?? [], error);
    errors = (3 * errors + error) % 9;
    const key = context(view, length, mine, theirs);
    seen = followers.get(key) ?? [];
    followers.set(key, seen);
    overall = seen.length === 0 ? random.below(3) : commonest(seen, 1000);
    if (seen.length === 0) return new Array(6).fill(overall);
    const corrected = turn(overall, largest(corrections[errors] ?? []));
    return [last(seen), commonest(seen, 3), overall, corrected, avoiding(seen, 3), avoiding(seen, 1000)];
  };
}

function greenberg(random: Random): Thrower {
  const guessers = VIEWS.flatMap((view) =>
    [1, 2, 3, 4].flatMap((length) => [false, true].map((ofSelf) => contextGuesser(random, view, length, ofSelf))),
  );
  return selecting(random, [10, 20, 30, 40, 49, 1000], (mine, theirs) =>
    [commonest(theirs, 1000), commonest(mine, 1000)].concat(...guessers.map((guesser) => guesser(mine, theirs))),
  );
}

/** A few chains for each side, and one horizon. */
function secondGuesser(random: Random, lengths: Moves, fade: number, horizon: number): Thrower {
  const pairs = lengths.map((length) => [follower("both", length, fade), follower("both", length, fade)] as const);
  return selecting(random, [horizon], (mine, theirs) =>
    pairs.flatMap(([other, self]) => [reply(other(mine, theirs)), reply(self(theirs, mine))]),
  );
}

export const META: Sparring = {
  "second guess, quick": (random) => secondGuesser(random, [0, 1, 2], 0.8, 12),
  "second guess, slow": (random) => secondGuesser(random, [1, 2, 3], 1, 200),
  "Iocaine-like, one horizon": (random) => iocaine(random, [1000]),
  "Iocaine-like": (random) => iocaine(random, [1000, 100, 10, 5, 2, 1]),
  "Greenberg-like": greenberg,
};
