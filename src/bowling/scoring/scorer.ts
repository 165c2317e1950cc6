// The rule book. Every score in Parlour comes from `frameScore`.
import {
  afterOneBall,
  afterThreeBalls,
  afterTwoBalls,
  type Balls,
  oneBall,
  threeBalls,
  twoBalls,
} from "./balls-ahead.ts";
import { FRAMES, type Rules } from "./rules.ts";

/** The total after each of the ten frames: null for one that is not over, or that waits for its bonus. */
export function runningTotals(game: Balls, rules: Rules): (number | null)[] {
  const totals: (number | null)[] = [];
  let total = 0;
  for (let frame = game; totals.length < FRAMES; frame = afterFrame(frame, rules)) {
    total += frameScore(frame, rules);
    totals.push(Number.isNaN(total) ? null : total);
  }
  return totals;
}

function frameScore(frame: Balls, rules: Rules): number {
  if (isStrike(frame, rules)) return rules.rack + strikeBonus(frame, rules);
  if (isSpare(frame, rules)) return rules.rack + spareBonus(frame, rules);
  return framePins(frame, rules);
}

function afterFrame(frame: Balls, rules: Rules): Balls {
  if (isStrike(frame, rules)) return afterOneBall(frame);
  if (isSpare(frame, rules)) return afterTwoBalls(frame);
  return rules.ballsPerFrame === 2 ? afterTwoBalls(frame) : afterThreeBalls(frame);
}

function isStrike(frame: Balls, rules: Rules): boolean {
  return oneBall(frame) === rules.rack;
}

function isSpare(frame: Balls, rules: Rules): boolean {
  return twoBalls(frame) === rules.rack;
}

function strikeBonus(frame: Balls, rules: Rules): number {
  return rules.bonus === "next-balls" ? nextTwoBalls(frame) : 2 * rules.rack;
}

function spareBonus(frame: Balls, rules: Rules): number {
  return rules.bonus === "next-balls" ? nextBall(frame) : oneBall(frame);
}

function nextTwoBalls(strike: Balls): number {
  return twoBalls(afterOneBall(strike));
}

function nextBall(spare: Balls): number {
  return oneBall(afterTwoBalls(spare));
}

function framePins(frame: Balls, rules: Rules): number {
  return rules.ballsPerFrame === 2 ? twoBalls(frame) : threeBalls(frame);
}
