// Sparring bots play rock (0), paper (1) and scissors (2), and share no code with the bots that they test.
import type { Random } from "../../../src/core/random.ts";

export type Moves = readonly number[];

/** Picks a move, given both players' moves so far. It is called once for each throw, in order. */
export type Thrower = (mine: Moves, theirs: Moves) => number;

export type Sparring = Readonly<Record<string, (random: Random) => Thrower>>;

export const MOVES: Moves = [0, 1, 2];

export function turn(move: number, steps = 1): number {
  return (((move + steps) % 3) + 3) % 3;
}

export function result(mine: number, theirs: number): number {
  return turn(mine - theirs, 1) - 1;
}

export function last(moves: Moves, back = 1): number {
  return moves[moves.length - back] ?? 0;
}

export function largest(values: ArrayLike<number>): number {
  let best = 0;
  for (let index = 1; index < values.length; index++) if ((values[index] ?? 0) > (values[best] ?? 0)) best = index;
  return best;
}

export function weighted(random: Random, [rock = 0, paper = 0, scissors = 0]: Moves): number {
  const point = random.fraction() * (rock + paper + scissors);
  return point < rock ? 0 : point < rock + paper ? 1 : 2;
}

/** The move that earns most against these counts. */
export function reply(counts: Moves): number {
  return largest(MOVES.map((move) => (counts[turn(move, -1)] ?? 0) - (counts[turn(move)] ?? 0)));
}

export function bump(counts: number[], index: number, amount = 1): void {
  counts[index] = (counts[index] ?? 0) + amount;
}

export type View = "mine" | "theirs" | "both";
export const VIEWS: readonly View[] = ["mine", "theirs", "both"];

export function symbol(view: View, mine: Moves, theirs: Moves, back: number): number {
  return (view === "theirs" ? 0 : 3 * last(mine, back)) + (view === "mine" ? 0 : last(theirs, back));
}

export function context(view: View, length: number, mine: Moves, theirs: Moves): number {
  let key = 0;
  for (let back = 1; back <= length; back++) key = 9 * key + symbol(view, mine, theirs, back);
  return key;
}

/** The moves that have followed each context, as fading counts. */
export function follower(view: View, length: number, fade = 1): (mine: Moves, theirs: Moves) => Moves {
  const table = new Map<number, number[]>();
  let counts: number[] = [];
  return (mine, theirs) => {
    for (const move of MOVES) counts[move] = (counts[move] ?? 0) * fade + Number(move === last(theirs));
    const key = context(view, length, mine, theirs);
    counts = table.get(key) ?? [0, 0, 0];
    table.set(key, counts);
    return counts;
  };
}

/** How far back the latest moves repeat for longest, within each reach. */
export function matcher(view: View, reaches: Moves): (mine: Moves, theirs: Moves) => number[] {
  const symbols: number[] = [];
  const lengths: number[] = [0];
  return (mine, theirs) => {
    const latest = symbol(view, mine, theirs, 1);
    for (let lag = 1; lag <= symbols.length; lag++) {
      lengths[lag] = symbols[symbols.length - lag] === latest ? (lengths[lag] ?? 0) + 1 : 0;
    }
    if (mine.length > 0) symbols.push(latest);
    return reaches.map((reach) => largest(reach < lengths.length ? lengths.slice(0, reach + 1) : lengths));
  };
}

/** Plays at random while it is more than `limit` behind. */
export function bailing(random: Random, limit: number, thrower: Thrower): Thrower {
  let score = 0;
  return (mine, theirs) => {
    score += result(last(mine), last(theirs));
    const move = thrower(mine, theirs);
    return score < -limit ? random.below(3) : move;
  };
}
