// Bots with a flaw to find: fixed sequences, biases, rotations and drifts.
import type { Random } from "../../../src/core/random.ts";
import {
  bailing,
  bump,
  follower,
  largest,
  last,
  MOVES,
  result,
  type Sparring,
  type Thrower,
  turn,
  weighted,
} from "./kit.ts";

const TEXT =
  "A parlour game needs no board and no table, only people who are willing to look a little foolish together. " +
  "The best of them can be taught in a minute and argued about for the rest of the evening, and the oldest " +
  "have been passed from hand to hand for so long that nobody can say who made the rules or why they hold. " +
  "Each player believes that the others can be read like a book, and each is sure of being a closed one. " +
  "Both beliefs cannot be true of everybody in the room, which is the whole of the entertainment. " +
  "When the lamps are lit and the chairs pushed back, the youngest guest is usually the first to notice " +
  "that an uncle always opens with the same move, and that an aunt never repeats herself after losing. " +
  "By supper the news has gone round, the uncle has mended his ways, and the aunt is winning every time " +
  "because she knows what they think they know. Nothing is settled, and everyone agrees to play again tomorrow.";

function sequence(moves: readonly number[]): Thrower {
  return (mine) => moves[mine.length % moves.length] ?? 0;
}

/** Every run of six moves comes once, so whatever followed a run before will not follow it again. */
function deBruijn(random: Random): number[] {
  const moves: number[] = [];
  const unused = Array.from({ length: 3 ** 5 }, () => MOVES.map((move) => [random.fraction(), move]).sort());
  const path = [0];
  while (path.length > 0) {
    const next = unused[last(path)]?.pop()?.[1];
    if (next === undefined) moves.push((path.pop() ?? 0) % 3);
    else path.push((3 * last(path) + next) % 3 ** 5);
  }
  return moves.slice(1).reverse();
}

/** Adds a shift to a base move. The shift changes now and then, or after a run of losses. */
function shifting(random: Random, noise: number, base: Thrower, changes: (losses: number) => boolean): Thrower {
  let [shift, losses] = [0, 0];
  return (mine, theirs) => {
    losses = Math.max(0, losses - result(last(mine), last(theirs)));
    if (changes(losses)) [shift, losses] = [turn(shift), 0];
    return random.fraction() < noise ? random.below(3) : turn(base(mine, theirs), shift);
  };
}

function antiRotation(random: Random): Thrower {
  const rotations = [0, 0, 0];
  return bailing(random, 40, (_, theirs) => {
    bump(rotations, turn(last(theirs), -last(theirs, 2)));
    const [most, least] = [largest(rotations), largest(rotations.map((count) => -count))];
    const isPeak = (rotations[most] ?? 0) + (rotations[least] ?? 0) > (2 * theirs.length) / 3;
    return turn(last(theirs), isPeak ? most + 1 : least - 1);
  });
}

const sum: Thrower = (mine, theirs) => last(mine) + last(theirs);

export const SIMPLE: Sparring = {
  random: (random) => () => random.below(3),
  rock: () => () => 0,
  biased: (random) => () => weighted(random, [2, 2, 6]),
  rotating: () => sequence(MOVES),
  "fixed noise": (random) => sequence(Array.from({ length: 1000 }, () => random.below(3))),
  text: () => sequence([...TEXT].map((letter) => letter.charCodeAt(0) % 3)),
  "de Bruijn": (random) => sequence(deBruijn(random)),
  "beat last": () => (_, theirs) => turn(last(theirs)),
  "never repeat": (random) => (mine) => turn(last(mine), 1 + random.below(2)),
  "seldom repeat": (random) => (mine) => turn(last(mine), weighted(random, [12, 44, 44])),
  "every other": (random) => (mine) => (mine.length % 2 === 0 ? random.below(3) : turn(last(mine), mine.length)),
  frequency() {
    const counts = follower("both", 0);
    return (mine, theirs) => turn(largest(counts(mine, theirs)));
  },
  "anti-frequency"() {
    const counts = follower("both", 0);
    return (mine, theirs) => turn(largest(counts(mine, theirs).map((count) => -count)));
  },
  flat(random) {
    const counts = follower("both", 0);
    return (mine, theirs) => {
      const own = counts(theirs, mine);
      return weighted(
        random,
        own.map((count) => (count === Math.min(...own) ? 4 : count === Math.max(...own) ? 1 : 2)),
      );
    };
  },
  "anti-rotation": antiRotation,
  drift: (random) =>
    shifting(
      random,
      0.5,
      (_, theirs) => last(theirs),
      () => random.fraction() < 0.05,
    ),
  "sum with drift": (random) => shifting(random, 0.5, sum, () => random.fraction() < 0.05),
  "sum with shift": (random) => shifting(random, 0.2, sum, (losses) => losses > 4),
};
