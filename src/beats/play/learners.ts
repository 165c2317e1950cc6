// Bots that keep one model of their opponent.
import type { Random } from "../../core/random.ts";
import { at, tabulate } from "../lists.ts";
import { type Arena, pick, type Strategy } from "./arena.ts";
import { Repeats } from "./repeats.ts";

/** Counts the opponent's moves under a key made from the last throw, and replies to what the counts expect. */
function counting(
  arena: Arena,
  random: Random,
  keyOf: (own: number, other: number) => number,
  expect: (counts: number[]) => number[] = (counts) => counts,
): Strategy {
  const tables = new Map<number, number[]>();
  const countsAt = (key: number): number[] => {
    const counts = tables.get(key) ?? tabulate(arena.size, () => 0);
    tables.set(key, counts);
    return counts;
  };
  let counts = countsAt(0);
  return {
    choose: () => arena.replyTo(expect(counts), random),
    observe(own, other): void {
      counts[other] = at(counts, other) + 1;
      counts = countsAt(keyOf(own, other));
    },
  };
}

export function frequency(arena: Arena, random: Random): Strategy {
  return counting(arena, random, () => 0);
}

export function gambler(arena: Arena, random: Random): Strategy {
  const overdue = (counts: number[]): number[] => {
    const fewest = Math.min(...counts);
    return counts.map((count) => Number(count === fewest));
  };
  return counting(arena, random, () => 0, overdue);
}

export function markov(arena: Arena, random: Random): Strategy {
  return counting(arena, random, (own, other) => own * arena.size + other);
}

export function historian(arena: Arena, random: Random): Strategy {
  const repeats = new Repeats();
  const seen: number[] = [];
  return {
    choose(): number {
      const lag = repeats.lag();
      return lag === 0 ? pick(arena.equilibrium, random) : arena.counter(at(seen, seen.length - lag));
    },
    observe(own, other): void {
      repeats.add(own * arena.size + other);
      seen.push(other);
    },
  };
}
