import { ParlourError } from "../../core/errors.ts";
import type { Ball, BallDetail, Delivery } from "./ball.ts";
import { Deck } from "./deck.ts";
import { checkPins, isSplit } from "./leaves.ts";
import { afterLeaving, possibleCounts, type Rack, standingPins } from "./rack.ts";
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

const BALLS_IN_A_FILLED_TENTH = 3;

/** Follows one game ball by ball: knows what stands and when a frame ends, and refuses what cannot happen. */
export class Referee {
  readonly rules: Rules;
  /** The frames that have been begun. */
  readonly frames: (readonly Delivery[])[] = [];
  frame = 1;
  ballsInFrame = 0;
  finished = false;
  private readonly freshDeck: Deck;
  private deck: Deck;
  /** The tenth frame's balls at racks that are already cleared. Its strike or spare has earned it three. */
  private filled: readonly Delivery[] | undefined;

  constructor(rules: Rules) {
    this.rules = rules;
    this.freshDeck = Deck.fresh(rules);
    this.deck = this.freshDeck;
  }

  get deliveries(): Delivery[] {
    return ([] as Delivery[]).concat(...this.frames);
  }

  get ballsAtRack(): number {
    return this.deck.balls.length;
  }

  get atFreshRack(): boolean {
    return this.deck === this.freshDeck;
  }

  /** The count that would clear the rack. */
  get pinsUp(): number {
    return this.deck.rack.worth;
  }

  get next(): NextBall | null {
    if (this.finished) return null;
    const { frame, rules } = this;
    const { rack } = this.deck;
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
    if (typeof ball === "number") this.moveOn(this.afterCount(ball));
    else this.bowlInDetail(ball);
  }

  /** Frames before the tenth all begin alike, so one that was legal in any game is legal here. */
  get canRepeatFrame(): boolean {
    return this.ballsInFrame === 0 && this.frame < FRAMES;
  }

  repeatFrame(balls: readonly Delivery[]): void {
    this.frames.push(balls);
    this.frame += 1;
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
    const left = pins ? this.leftStanding(pins, foul ? undefined : count) : this.afterCount(count ?? 0).rack;
    const { deck, rules } = this;
    const pinsAreRespotted = foul && rules.foulPenalty === 0;
    if (pinsAreRespotted) this.moveOn(deck.leaving(deck.rack, { standing: undefined, foul, split: false }));
    else this.moveOn(deck.leaving(left, { standing: pins, foul, split: pins ? isSplit(pins, rules) : split }));
  }

  private checkedPins(standing: readonly number[]): number[] {
    try {
      return checkPins(standing, this.rules);
    } catch (error) {
      throw error instanceof ParlourError ? this.refusal(error.code, error.message.slice(0, -1)) : error;
    }
  }

  private afterCount(count: number): Deck {
    const deck = this.deck.afterCount(count);
    if (deck) return deck;
    const { pinsUp } = this;
    const possible = hasWeightedPins(this.rules)
      ? `the pins standing. It can be ${possibleCounts(this.deck.rack, this.rules).join(", ")}`
      : `${pinsUp} ${pinsUp === 1 ? "pin" : "pins"} standing. It can be 0 to ${pinsUp}`;
    throw this.refusal("impossible-ball", `a ball of ${count} is impossible with ${possible}`);
  }

  private leftStanding(pins: readonly number[], count: number | undefined): Rack {
    const left = afterLeaving(this.deck.rack, pins, this.rules);
    const leave = pins.join("-") || "nothing";
    if (!left) {
      const before = standingPins(this.deck.rack, this.rules)?.join("-") ?? `${this.pinsUp} pins`;
      throw this.refusal("impossible-ball", `${leave} cannot be left when only ${before} stood before the ball`);
    }
    const felled = this.pinsUp - left.worth;
    if (count === undefined || count === felled) return left;
    throw this.refusal(
      "pins-disagree",
      `leaving ${leave} makes a ball of ${felled}, not ${count}. Correct one of them`,
    );
  }

  private moveOn(deck: Deck): void {
    const inTenth = this.frame === FRAMES;
    const balls = this.filled ? [...this.filled, ...deck.balls] : deck.balls;
    this.frames[this.frame - 1] = balls;
    this.ballsInFrame = balls.length;
    this.deck = deck.isOver ? this.freshDeck : deck;
    if (inTenth && deck.isMark && this.rules.bonus === "next-balls") this.filled = balls;

    const frameIsOver = this.filled ? balls.length === BALLS_IN_A_FILLED_TENTH : deck.isOver;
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
