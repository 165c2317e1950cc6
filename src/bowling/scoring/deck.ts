import type { Delivery } from "./ball.ts";
import { afterCount, fullRack, type Rack } from "./rack.ts";
import type { Rules } from "./rules.ts";

type Notes = Pick<Delivery, "standing" | "foul" | "split">;

const CLEARED_BY = ["strike", "spare", "ten"] as const;
const NO_NOTES: Notes = { standing: undefined, foul: false, split: false };

const freshDecks = new Map<Rules, Deck>();

/**
 * One rack and the balls bowled at it so far. A deck never changes, and plain counts lead to only a few hundred, so each
 * of those is worked out once and shared by every game. That is why their balls are frozen.
 */
export class Deck {
  readonly rack: Rack;
  readonly balls: readonly Delivery[];
  /** Whether the pins are all down, or the balls are used up. */
  readonly isOver: boolean;
  /** Whether it ended in a strike or a spare. */
  readonly isMark: boolean;
  private readonly rules: Rules;
  private readonly byCount: (Deck | undefined)[] = [];

  private constructor(rules: Rules, rack: Rack, balls: readonly Delivery[]) {
    const outcome = balls.at(-1)?.outcome ?? "pins-left";
    this.rules = rules;
    this.rack = rack;
    this.balls = Object.freeze(balls);
    this.isOver = outcome !== "pins-left" || balls.length === rules.ballsPerFrame;
    this.isMark = outcome === "strike" || outcome === "spare";
  }

  static fresh(rules: Rules): Deck {
    const deck = freshDecks.get(rules) ?? new Deck(rules, fullRack(rules), []);
    freshDecks.set(rules, deck);
    return deck;
  }

  /** Nothing if no ball could have this count. */
  afterCount(count: number): Deck | undefined {
    const known = this.byCount[count];
    if (known) return known;
    const left = afterCount(this.rack, count, this.rules);
    if (left) this.byCount[count] = this.leaving(left, NO_NOTES);
    return this.byCount[count];
  }

  leaving(left: Rack, { standing, foul, split }: Notes): Deck {
    const first = this.balls.length === 0;
    const count = this.rack.worth - left.worth;
    const cleared = left.worth === 0 || (first && count >= this.rules.strikeAt);
    const outcome = (cleared && CLEARED_BY[this.balls.length]) || "pins-left";
    const worth = cleared ? this.rack.worth : count;
    Object.freeze(standing);
    const ball = Object.freeze({ count, worth, outcome, first, standing, foul, split: split && first && !cleared });
    return new Deck(this.rules, left, [...this.balls, ball]);
  }
}
