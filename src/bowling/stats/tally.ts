// Counts what happened rack by rack. The tenth frame has up to three racks, and its last may offer no spare.
import type { Delivery } from "../scoring/ball.ts";
import { hasWeightedPins, type Rules } from "../scoring/rules.ts";

/** The counts behind every rate. Each is followed by what it is out of. */
export interface BallCounts {
  /** Full sets of pins bowled at: 10 to 12 a game. */
  readonly racks: number;
  /** Of `racks`. */
  readonly strikes: number;
  /** Over `racks`. A foul is 0. */
  readonly firstBallPins: number;
  /** Racks that were not struck, and got a second ball. */
  readonly spareChances: number;
  /** Of `spareChances`. */
  readonly spares: number;
  readonly singlePinChances: number;
  /** Of `singlePinChances`. */
  readonly singlePinSpares: number;
  /** Racks for which the pins or split marks were recorded. For the others, splits are unknown and not zero. */
  readonly racksWithSplitData: number;
  /** Of `racksWithSplitData`. */
  readonly splits: number;
  readonly splitChances: number;
  /** Of `splitChances`. */
  readonly splitSpares: number;
  /** Frames that were completed. */
  readonly frames: number;
  /** Of `frames`: those with neither a strike nor a spare. */
  readonly openFrames: number;
  /** Racks that followed the bowler's own strike in the same game. */
  readonly doubleChances: number;
  /** Of `doubleChances`. */
  readonly doubles: number;
  /** Racks for which it is known whether the head pin fell. */
  readonly racksWithPinData: number;
  /** Of `racksWithPinData`. Five-pin calls these middle hits. */
  readonly headPinHits: number;
}

export interface LeaveTally {
  readonly pins: readonly number[];
  times: number;
  chances: number;
  spares: number;
}

/** What is known about a game beyond its counts. */
export interface Detail {
  readonly hasPins: boolean;
  readonly marksSplits: boolean;
}

export class Tally {
  readonly counts: { -readonly [Count in keyof BallCounts]: number } = {
    racks: 0,
    strikes: 0,
    firstBallPins: 0,
    spareChances: 0,
    spares: 0,
    singlePinChances: 0,
    singlePinSpares: 0,
    racksWithSplitData: 0,
    splits: 0,
    splitChances: 0,
    splitSpares: 0,
    frames: 0,
    openFrames: 0,
    doubleChances: 0,
    doubles: 0,
    racksWithPinData: 0,
    headPinHits: 0,
  };
  readonly leaves = new Map<string, LeaveTally>();
  private readonly rules: Rules;

  constructor(rules: Rules) {
    this.rules = rules;
  }

  /** `before` is the bowler's own ball just before the frame, if there was one. */
  addFrame(balls: readonly Delivery[], isComplete: boolean, before: Delivery | undefined, detail: Detail): void {
    for (const [place, ball] of balls.entries()) {
      if (!ball.first) continue;
      this.addRack(ball, balls[place - 1] ?? before, detail);
      if (ball.outcome === "pins-left") this.addLeave(ball, balls[place + 1]);
    }
    if (!isComplete) return;
    this.counts.frames++;
    if (!balls.some(isMark)) this.counts.openFrames++;
  }

  private addRack(first: Delivery, before: Delivery | undefined, { hasPins, marksSplits }: Detail): void {
    const { counts } = this;
    const struck = Number(first.outcome === "strike");
    counts.racks++;
    counts.strikes += struck;
    counts.firstBallPins += first.count;
    if (before?.outcome === "strike") {
      counts.doubleChances++;
      counts.doubles += struck;
    }
    const headPin = hasWeightedPins(this.rules) ? 3 : 1;
    const pinsAreKnown = hasPins && (first.standing !== undefined || first.count === 0 || struck === 1);
    if (pinsAreKnown) counts.racksWithPinData++;
    if (pinsAreKnown && first.count > 0 && !first.standing?.includes(headPin)) counts.headPinHits++;
    if (pinsAreKnown || marksSplits || first.split) counts.racksWithSplitData++;
    if (first.split) counts.splits++;
  }

  private addLeave(first: Delivery, second: Delivery | undefined): void {
    const { counts } = this;
    const [chance, spare] = [Number(second !== undefined), Number(second?.outcome === "spare")];
    counts.spareChances += chance;
    counts.spares += spare;
    if (this.leavesOnePin(first)) {
      counts.singlePinChances += chance;
      counts.singlePinSpares += spare;
    }
    if (first.split) {
      counts.splitChances += chance;
      counts.splitSpares += spare;
    }
    if (!first.standing) return;
    const key = first.standing.join("-");
    const leave = this.leaves.get(key) ?? { pins: first.standing, times: 0, chances: 0, spares: 0 };
    this.leaves.set(key, {
      ...leave,
      times: leave.times + 1,
      chances: leave.chances + chance,
      spares: leave.spares + spare,
    });
  }

  /** Without the pins, a count tells only if what is left is less than any two pins are worth. */
  private leavesOnePin({ standing, count }: Delivery): boolean {
    if (standing) return standing.length === 1;
    return this.rules.rack - count < (hasWeightedPins(this.rules) ? 4 : 2);
  }
}

export function isMark({ outcome }: Delivery): boolean {
  return outcome === "strike" || outcome === "spare";
}
