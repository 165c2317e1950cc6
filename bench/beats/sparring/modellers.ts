// Bots that model their opponent: Markov chains, history matching, votes and a small network.
import type { Random } from "../../../src/core/random.ts";
import {
  bailing,
  follower,
  largest,
  last,
  MOVES,
  type Moves,
  matcher,
  reply,
  type Sparring,
  type Thrower,
  turn,
  VIEWS,
  type View,
  weighted,
} from "./kit.ts";

function total(counts: Moves): number {
  return counts.reduce((sum, count) => sum + count, 0);
}

function markov(random: Random, view: View, length: number, fade = 1): Thrower {
  const counts = follower(view, length, fade);
  return (mine, theirs) => {
    const seen = counts(mine, theirs);
    return total(seen) === 0 ? random.below(3) : reply(seen);
  };
}

/** Draws its guess from the counts, and so is harder to read. */
function sampling(random: Random, view: View, length: number): Thrower {
  const counts = follower(view, length);
  return (mine, theirs) =>
    turn(
      weighted(
        random,
        counts(mine, theirs).map((count) => count + 0.1),
      ),
    );
}

function history(random: Random, view: View): Thrower {
  const match = matcher(view, [1000]);
  return (mine, theirs) => {
    const [lag] = match(mine, theirs);
    return lag ? turn(last(theirs, lag)) : random.below(3);
  };
}

/** Several chains, with one rule for making a single forecast of theirs. */
function ensemble(views: readonly View[], lengths: Moves, fade: number, merge: (all: Moves[]) => Moves): Thrower {
  const chains = lengths.flatMap((length) => views.map((view) => follower(view, length, fade)));
  return (mine, theirs) => reply(merge(chains.map((chain) => chain(mine, theirs))));
}

const vote = (all: Moves[]): Moves =>
  MOVES.map((move) => total(all.map((seen) => (seen[move] ?? 0) / (total(seen) + 1))));
const deepest = (all: Moves[]): Moves => all.findLast((seen) => total(seen) >= 2) ?? [];
const surest = (all: Moves[]): Moves =>
  all[largest(all.map((seen) => (Math.max(...seen) - Math.min(...seen)) / Math.sqrt(total(seen) + 2)))] ?? [];

/** A perceptron over the last three throws. */
function network(random: Random): Thrower {
  const weights = MOVES.map(() => new Array<number>(18).fill(0));
  let inputs: number[] = [];
  const outputs = (): number[] => weights.map((row) => total(inputs.map((input) => row[input] ?? 0)));
  return (mine, theirs) => {
    for (const [move, output] of outputs().entries()) {
      const row = weights[move] ?? [];
      for (const input of inputs) row[input] = (row[input] ?? 0) + 0.03 * (Number(move === last(theirs)) - output);
    }
    inputs = [1, 2, 3].flatMap((back) => [6 * back - 6 + last(mine, back), 6 * back - 3 + last(theirs, back)]);
    return random.fraction() < 0.1 ? random.below(3) : reply(outputs());
  };
}

export const MODELLERS: Sparring = {
  "Markov 1": (random) => markov(random, "theirs", 1),
  "Markov 1, both": (random) => markov(random, "both", 1),
  "Markov 2, fading": (random) => markov(random, "theirs", 2, 0.85),
  "Markov 2, both, bails": (random) => bailing(random, 30, markov(random, "both", 2)),
  "Markov 5": (random) => markov(random, "theirs", 5),
  "Markov 2, sampled": (random) => sampling(random, "theirs", 2),
  history: (random) => history(random, "theirs"),
  "history, both, bails": (random) => bailing(random, 40, history(random, "both")),
  vote: () => ensemble(VIEWS, [1, 2, 3], 1, vote),
  "vote, fading, bails": (random) => bailing(random, 50, ensemble(VIEWS, [0, 1, 2], 0.9, vote)),
  "deepest context": () => ensemble(["both"], [0, 1, 2, 3, 4, 5], 1, deepest),
  "surest context": () => ensemble(VIEWS, [0, 1, 2, 3], 0.98, surest),
  network,
};
