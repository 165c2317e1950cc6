import type { Ball, Delivery } from "./ball.ts";
import { inOrder } from "./balls-ahead.ts";
import { type NextBall, type Referee, refereeAfter } from "./referee.ts";
import type { Rules, RulesName } from "./rules.ts";
import { runningTotals } from "./scorer.ts";

/** A game, finished or not, that has been checked and scored. */
export interface Game {
  readonly rules: RulesName;
  /** The balls of each frame that has been begun. */
  readonly frames: readonly (readonly Delivery[])[];
  /** The total after each of the ten frames; null until the frame and its bonus have been bowled. */
  readonly running: readonly (number | null)[];
  /** The last running total, less `penalty`. */
  readonly total: number;
  /** What five-pin fouls take off. */
  readonly penalty: number;
  readonly finished: boolean;
  /** The total if every ball to come clears what stands. */
  readonly maxPossible: number;
  readonly next: NextBall | null;
}

export function gameOf(referee: Referee): Game {
  const { rules, frames, finished, next } = referee;
  const running = runningTotals(inOrder(frames), rules);
  const penalty = rules.foulPenalty && rules.foulPenalty * referee.deliveries.filter((ball) => ball.foul).length;
  const total = Math.max(0, (running.findLast((sum) => sum !== null) ?? 0) - penalty);
  const maxPossible = finished ? total : bestFinish(referee.deliveries, rules);
  return { rules: rules.name, frames, running, total, penalty, finished, maxPossible, next };
}

export function bestFinish(balls: readonly Ball[], rules: Rules): number {
  return finishWith((referee) => referee.pinsUp, balls, rules);
}

export function worstFinish(balls: readonly Ball[], rules: Rules): number {
  return finishWith(() => 0, balls, rules);
}

function finishWith(count: (referee: Referee) => number, balls: readonly Ball[], rules: Rules): number {
  const referee = refereeAfter(balls, rules);
  while (!referee.finished) referee.bowl(count(referee));
  return gameOf(referee).total;
}
