// The rule book. Every score in Parlour comes from `frameScore`.
import type { Delivery } from "./ball.ts";
import { FRAMES, type Rules } from "./rules.ts";

/** The balls from some point in a game onward. */
interface Balls {
  readonly pins: number;
  readonly next: Balls | undefined;
}

type Ahead = Balls | undefined;

/** The pins of a ball that is still to come. Any sum that needs one is not yet known either. */
const NOT_YET_KNOWN = Number.NaN;

/** The total after each of the ten frames: null for one that is not over, or that waits for its bonus. */
export function runningTotals(deliveries: readonly Delivery[], rules: Rules): (number | null)[] {
  const totals: (number | null)[] = [];
  let total = 0;
  for (let frame = inOrder(deliveries); totals.length < FRAMES; frame = afterFrame(frame, rules)) {
    total += frameScore(frame, rules);
    totals.push(Number.isNaN(total) ? null : total);
  }
  return totals;
}

function frameScore(frame: Ahead, rules: Rules): number {
  if (isStrike(frame, rules)) return rules.rack + strikeBonus(frame, rules);
  if (isSpare(frame, rules)) return rules.rack + spareBonus(frame, rules);
  return framePins(frame, rules);
}

function afterFrame(frame: Ahead, rules: Rules): Ahead {
  if (isStrike(frame, rules)) return afterStrike(frame);
  if (isSpare(frame, rules)) return afterSpare(frame);
  return after(rules.ballsPerFrame, frame);
}

function isStrike(frame: Ahead, rules: Rules): boolean {
  return oneBall(frame) === rules.rack;
}

function isSpare(frame: Ahead, rules: Rules): boolean {
  return twoBalls(frame) === rules.rack;
}

function strikeBonus(frame: Ahead, rules: Rules): number {
  return rules.bonus === "next-balls" ? twoBalls(afterStrike(frame)) : 2 * rules.rack;
}

function spareBonus(frame: Ahead, rules: Rules): number {
  return rules.bonus === "next-balls" ? oneBall(afterSpare(frame)) : oneBall(frame);
}

function framePins(frame: Ahead, rules: Rules): number {
  return rules.ballsPerFrame === 2 ? twoBalls(frame) : threeBalls(frame);
}

function afterStrike(frame: Ahead): Ahead {
  return after(1, frame);
}

function afterSpare(frame: Ahead): Ahead {
  return after(2, frame);
}

function oneBall(balls: Ahead): number {
  return balls?.pins ?? NOT_YET_KNOWN;
}

function twoBalls(balls: Ahead): number {
  return oneBall(balls) + oneBall(balls?.next);
}

function threeBalls(balls: Ahead): number {
  return oneBall(balls) + twoBalls(balls?.next);
}

function after(count: number, balls: Ahead): Ahead {
  return count === 0 ? balls : after(count - 1, balls?.next);
}

function inOrder(deliveries: readonly Delivery[]): Ahead {
  return deliveries.reduceRight<Ahead>((next, { worth }) => ({ pins: worth, next }), undefined);
}
