import { ParlourError } from "../../core/errors.ts";
import type { Ball, BallDetail, Delivery } from "./ball.ts";
import { checkPins, isSplit } from "./leaves.ts";
import { afterCount, afterLeaving, fullRack, possibleCounts, type Rack, standingPins } from "./rack.ts";
import { FRAMES, hasWeightedPins, type Rules } from "./rules.ts";

/** The ball that is due. */
export interface NextBall {
  readonly frame: number;
  /** Its place in the frame, from 1. */
  readonly ball: number;
  /** Whether it is the first at a fresh rack. */
  readonly first: boolean;
  /** The pins that stand, or null after a ball that was given only as a count. */
  readonly standing: readonly number[] | null;
  /** Every count that it can have, in rising order. */
  readonly counts: readonly number[];
}

const CLEARED_BY = ["strike", "spare", "ten"] as const;
const BALLS_IN_A_FILLED_TENTH = 3;

/** Follows one game ball by ball: knows what stands and when a frame ends, and refuses what cannot happen. */
export class Referee {
  readonly rules: Rules;
  readonly deliveries: Delivery[] = [];
  /** The frames that have been begun. */
  readonly frames: Delivery[][] = [];
  frame = 1;
  ballsInFrame = 0;
  ballsAtRack = 0;
  finished = false;
  private rack: Rack;
  private earnedFillBalls = false;

  constructor(rules: Rules) {
    this.rules = rules;
    this.rack = fullRack(rules);
  }

  get atFreshRack(): boolean {
    return this.ballsAtRack === 0;
  }

  /** The count that would clear the rack. */
  get pinsUp(): number {
    return this.rack.worth;
  }

  get next(): NextBall | null {
    if (this.finished) return null;
    const { frame, rack, rules } = this;
    const standing = standingPins(rack, rules) ?? null;
    return {
      frame,
      ball: this.ballsInFrame + 1,
      first: this.atFreshRack,
      standing,
      counts: possibleCounts(rack, rules),
    };
  }

  bowl(ball: Ball): void {
    this.expectBall();
    if (typeof ball === "number") this.record(this.leftByCount(ball), undefined, false, false);
    else this.bowlInDetail(ball);
  }

  expectBall(): void {
    if (this.finished) throw this.refusal("game-over", "the game is over, but another ball follows. Remove it");
  }

  refusal(code: string, reason: string, frame = this.frame): ParlourError {
    return new ParlourError(code, `Frame ${frame}: ${reason}.`, { frame });
  }

  private bowlInDetail(ball: BallDetail): void {
    const { count, standing, foul = false, split = false } = ball ?? {};
    if (count === undefined && standing === undefined && !foul) {
      throw this.refusal("bad-ball", "a ball needs a count, the pins left standing, or a foul");
    }
    const pins = standing === undefined ? undefined : this.checkedPins(standing);
    const left = pins ? this.leftStanding(pins, foul ? undefined : count) : this.leftByCount(count ?? 0);
    const pinsAreRespotted = foul && this.rules.foulPenalty === 0;
    if (pinsAreRespotted) this.record(this.rack, undefined, true, false);
    else this.record(left, pins, foul, pins ? isSplit(pins, this.rules) : split);
  }

  private checkedPins(standing: readonly number[]): number[] {
    try {
      return checkPins(standing, this.rules);
    } catch (error) {
      throw error instanceof ParlourError ? this.refusal(error.code, error.message.slice(0, -1)) : error;
    }
  }

  private leftByCount(count: number): Rack {
    const left = afterCount(this.rack, count, this.rules);
    if (left) return left;
    const { pinsUp } = this;
    const possible = hasWeightedPins(this.rules)
      ? `the pins standing. It can be ${possibleCounts(this.rack, this.rules).join(", ")}`
      : `${pinsUp} ${pinsUp === 1 ? "pin" : "pins"} standing. It can be 0 to ${pinsUp}`;
    throw this.refusal("impossible-ball", `a ball of ${count} is impossible with ${possible}`);
  }

  private leftStanding(pins: readonly number[], count: number | undefined): Rack {
    const left = afterLeaving(this.rack, pins, this.rules);
    const leave = pins.join("-") || "nothing";
    if (!left) {
      const before = standingPins(this.rack, this.rules)?.join("-") ?? `${this.pinsUp} pins`;
      throw this.refusal("impossible-ball", `${leave} cannot be left when only ${before} stood before the ball`);
    }
    const felled = this.pinsUp - left.worth;
    if (count === undefined || count === felled) return left;
    throw this.refusal(
      "pins-disagree",
      `leaving ${leave} makes a ball of ${felled}, not ${count}. Correct one of them`,
    );
  }

  private record(left: Rack, standing: readonly number[] | undefined, foul: boolean, split: boolean): void {
    const first = this.atFreshRack;
    const count = this.pinsUp - left.worth;
    const cleared = left.worth === 0 || (first && count >= this.rules.strikeAt);
    const outcome = (cleared && CLEARED_BY[this.ballsAtRack]) || "pins-left";
    const worth = cleared ? this.pinsUp : count;
    const delivery: Delivery = { count, worth, outcome, first, standing, foul, split: split && first && !cleared };
    this.deliveries.push(delivery);
    if (this.ballsInFrame === 0) this.frames.push([delivery]);
    else this.frames[this.frame - 1]?.push(delivery);
    this.moveOn(left, outcome);
  }

  private moveOn(left: Rack, outcome: Delivery["outcome"]): void {
    const inTenth = this.frame === FRAMES;
    const isMark = outcome === "strike" || outcome === "spare";
    if (inTenth && isMark && this.rules.bonus === "next-balls") this.earnedFillBalls = true;

    const rackIsOver = outcome !== "pins-left" || this.ballsAtRack + 1 === this.rules.ballsPerFrame;
    this.rack = rackIsOver ? fullRack(this.rules) : left;
    this.ballsAtRack = rackIsOver ? 0 : this.ballsAtRack + 1;
    this.ballsInFrame += 1;

    const frameIsOver = this.earnedFillBalls ? this.ballsInFrame === BALLS_IN_A_FILLED_TENTH : rackIsOver;
    if (!frameIsOver) return;
    this.ballsInFrame = 0;
    if (inTenth) this.finished = true;
    else this.frame += 1;
  }
}

export function refereeAfter(balls: readonly Ball[], rules: Rules): Referee {
  const referee = new Referee(rules);
  for (const ball of balls) referee.bowl(ball);
  return referee;
}
