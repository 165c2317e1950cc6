// Bots that follow a habit, and learn nothing.
import type { Random } from "../../core/random.ts";
import { at, tabulate } from "../lists.ts";
import { type Arena, pick, type Strategy } from "./arena.ts";

/** A strategy that looks only at the last throw, and opens at random. */
function reactive({ size }: Arena, random: Random, next: (own: number, other: number) => number): Strategy {
  let move = random.below(size);
  return {
    choose: () => move,
    observe(own, other): void {
      move = next(own, other);
    },
  };
}

function mixed(weights: readonly number[], random: Random): Strategy {
  return { choose: () => pick(weights, random), observe(): void {} };
}

function anyBut(move: number, size: number, random: Random): number {
  return (move + 1 + random.below(size - 1)) % size;
}

export function uniform({ size }: Arena, random: Random): Strategy {
  return mixed(
    tabulate(size, () => 1),
    random,
  );
}

export function equilibrium(arena: Arena, random: Random): Strategy {
  return mixed(arena.equilibrium, random);
}

export function biased({ size }: Arena, random: Random): Strategy {
  const favourite = random.below(size);
  return mixed(
    tabulate(size, (move) => (move === favourite ? size : 1)),
    random,
  );
}

export function stubborn(arena: Arena, random: Random): Strategy {
  return reactive(arena, random, (own) => own);
}

export function cycle(arena: Arena, random: Random): Strategy {
  return reactive(arena, random, (own) => (own + 1) % arena.size);
}

export function restless(arena: Arena, random: Random): Strategy {
  return reactive(arena, random, (own) => anyBut(own, arena.size, random));
}

export function copycat(arena: Arena, random: Random): Strategy {
  return reactive(arena, random, (_, other) => other);
}

export function counter(arena: Arena, random: Random): Strategy {
  return reactive(arena, random, (_, other) => arena.counter(other));
}

export function winStay(arena: Arena, random: Random): Strategy {
  const won = (own: number, other: number): boolean => at(at(arena.against, other), own) > 0;
  return reactive(arena, random, (own, other) => (won(own, other) ? own : anyBut(own, arena.size, random)));
}
