import { Random } from "../../core/random.ts";
import type { Chart } from "../chart/chart.ts";
import { chartOfMargins } from "../chart/games.ts";
import { fromNumber } from "../exact/decimal.ts";
import { fraction, subtract } from "../exact/fraction.ts";
import { at } from "../lists.ts";
import type { Game } from "../relation/game.ts";
import { Hand } from "../relation/hand.ts";
import type { Play } from "../relation/rule.ts";
import type { Analysis } from "./analysis.ts";

const PLAYS = 60_000;
const ROUNDS = 400_000;

/**
 * An average chart for rules that have no single one. Players pick at random, in matches that use each move three
 * times on average; each pair that the rules do not settle is then scored over their plays.
 */
export function simulateChart(game: Game, seed = 0): { chart: Chart; simulation: NonNullable<Analysis["simulation"]> } {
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
  const rounds = Math.ceil(ROUNDS / moves.length ** 2);
  const chart = chartOfMargins(moves, (a, b) => {
    const [wins, losses] = [game.chance(a, b), game.chance(b, a)];
    if (wins !== undefined && losses !== undefined) return subtract(fromNumber(wins), fromNumber(losses));
    let lead = 0;
    for (let round = 0; round < rounds; round++) lead += game.outcome(sample(a), sample(b));
    return fraction(BigInt(lead), BigInt(rounds));
  });
  const message = `These rules have no single chart, because a result can rest on history or on an unstated chance. The figures are estimates from ${matches} simulated matches of ${throws} random throws.`;
  return { chart: { ...chart, warnings: [{ code: "simulated", message }] }, simulation: { matches, throws, seed } };
}
