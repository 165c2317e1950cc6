import { Random } from "../../core/random.ts";
import { type Fraction, fraction } from "../exact/fraction.ts";
import { at } from "../lists.ts";
import type { Game } from "../relation/game.ts";
import { Hand } from "../relation/hand.ts";
import type { Play } from "../relation/rule.ts";
import type { Simulation } from "./chart.ts";

const PLAYS = 60_000;
const ROUNDS = 400_000;

/**
 * Average margins, for rules that have no single chart. Players pick at random, in matches that use each move three
 * times on average, and a pair is scored over their plays.
 */
export function simulate(game: Game, seed: number): Simulation & { marginOf(a: string, b: string): Fraction } {
  const { moves } = game;
  const random = Random.seeded(seed);
  const throws = 3 * moves.length;
  const matches = Math.ceil(PLAYS / throws);
  const plays = new Map(moves.map((move): [string, Play[]] => [move, []]));
  for (let match = 0; match < matches; match++) {
    const hand = new Hand(random);
    for (let turn = 0; turn < throws; turn++) {
      const move = at(moves, random.below(moves.length));
      plays.get(move)?.push(hand.play(move));
    }
  }
  const sample = (move: string): Play => {
    const seen = plays.get(move) ?? [];
    return at(seen, random.below(seen.length));
  };
  const rounds = Math.max(100, Math.ceil(ROUNDS / moves.length ** 2));
  const marginOf = (a: string, b: string): Fraction => {
    let lead = 0;
    for (let round = 0; round < rounds; round++) lead += game.outcome(sample(a), sample(b));
    return fraction(BigInt(lead), BigInt(rounds));
  };
  return { matches, throws, seed, marginOf };
}
