// How much work to stake on a trial of HashLife, and when. Work is in rough nanoseconds.
//
// Tiles cost about the same for each generation, so their price for the rest of a run is known, and a share of it can be
// risked. The share is tiny while that price is falling, as it does in a soup that is burning out. Once it is steady the
// share is large, because HashLife then either loses a little or saves nearly everything.
import { least } from "../cells/bounds.ts";

/** About what it costs to get an engine compiled and warm. */
export const START_WORK = 6e6;
/** What one trial may risk of the work that tiles have left, and all trials together of a steady run's whole work. */
const SHARE_OF_REST = 1 / 500;
const SHARE_IF_STEADY = 1 / 8;
/** Any stake is held between two multiples of the work so far. */
const LEAST_OF_SPENT = 1 / 16;
const MOST_OF_SPENT = 8;
/** A rate is steady if it is at least this share of its mean since the last trial. */
const STEADY = 0.95;
/** A dense soup keeps every block awake at first, and so looks steady for about this many generations. */
const BURN_IN = 500;
/** More generations than tiles could ever make, and few enough for a double. */
const FOR_EVER = 2n ** 64n;

export class Stakes {
  /** What tiles cost for a generation, as last measured or guessed. */
  tileRate = 0;
  #tileWork = 0;
  #tileGenerations = 0;
  #atLastTrial = { work: 0, generations: 0 };
  #isSteady = false;
  #lost = 0;

  get tileWork(): number {
    return this.#tileWork;
  }

  /** Trials come each time that the tiles' work has doubled. */
  get isTrialDue(): boolean {
    return this.#tileWork >= Math.max(START_WORK, 2 * this.#atLastTrial.work);
  }

  recordTiles(generations: bigint, rate: number, work: number): void {
    this.tileRate = rate;
    this.#tileWork += work;
    this.#tileGenerations += Number(least(generations, FOR_EVER));
  }

  recordLoss(work: number): void {
    this.#lost += work;
  }

  /** The stake for the trial that is due, or 0 if too little of the run is left to repay one. */
  takeTrial(remaining: bigint): number {
    const [work, generations] = [this.#tileWork, this.#tileGenerations];
    const meanRate = (work - this.#atLastTrial.work) / (generations - this.#atLastTrial.generations);
    this.#isSteady = generations >= BURN_IN && this.tileRate >= STEADY * meanRate;
    this.#atLastTrial = { work, generations };
    const rest = this.#restOnTiles(remaining);
    return rest < 2 * START_WORK ? 0 : Math.min(this.stake(work, remaining), rest / 4);
  }

  stake(spent: number, remaining: bigint): number {
    const rest = this.#restOnTiles(remaining);
    const ifSteady = this.#isSteady ? SHARE_IF_STEADY * (spent + rest) - this.#lost : 0;
    return Math.min(MOST_OF_SPENT * spent, Math.max(LEAST_OF_SPENT * spent, SHARE_OF_REST * rest, ifSteady));
  }

  #restOnTiles(remaining: bigint): number {
    return this.tileRate * Number(least(remaining, FOR_EVER));
  }
}
