// How much work to stake on a trial of HashLife, and when. Work is in rough nanoseconds.
//
// Tiles cost about the same for each generation, so their price for the rest of a run is known, and a share of it can be
// risked. How that price is moving says how large a share. It falls in a soup that is burning out, where HashLife loses.
// It rises in a gun, where HashLife saves nearly everything, but also in spreading chaos. It is flat in ash that
// oscillates, which HashLife finishes as soon as it has seen it once.
import { least } from "../cells/bounds.ts";

/** About what it costs to get an engine compiled and warm. */
export const START_WORK = 6e6;

/** By the trend of the price: the share of the whole run that all trials may lose, and of its rest that one may stake. */
const SHARES = {
  falling: { ofWhole: 0, ofRest: 1 / 4 },
  rising: { ofWhole: 1 / 8, ofRest: 1 / 4 },
  flat: { ofWhole: 1 / 4, ofRest: 3 / 5 },
} as const;
type Trend = keyof typeof SHARES;

/** Whatever the trend, a trial gets this share of the rest, and any stake is held between two multiples of the work so far. */
const LEAST_OF_REST = 1 / 500;
const LEAST_OF_SPENT = 1 / 16;
const MOST_OF_SPENT = 8;
/** The trend is reviewed each time that the work has grown by this factor. Trials wait for it to double, unless it is flat. */
const REVIEW_EVERY = 1.26;
/** A stake below this share of the work so far is too small to see all of the ash. */
const LEAST_FOR_ASH = 0.3;
/** The trend is the price now, over its mean in at least this last share of the work. Between these bounds it is flat. */
const TREND_WINDOW = 1 / 3;
const [LEAST_FLAT, MOST_FLAT] = [0.975, 1.01];
/** A dense soup keeps every block awake at first, and so looks flat for about this many generations. */
const BURN_IN = 500;
/** More generations than tiles could ever make, and few enough for a double. */
const FOR_EVER = 2n ** 64n;

/** The tiles' totals at one moment. */
interface Totals {
  readonly work: number;
  readonly generations: number;
}

const NONE: Totals = { work: 0, generations: 0 };

export class Stakes {
  /** What tiles cost for a generation, as last measured or guessed. */
  tileRate = 0;
  #totals = NONE;
  readonly #reviews: Totals[] = [];
  #workAtLastTrial = 0;
  #lost = 0;

  get tileWork(): number {
    return this.#totals.work;
  }

  get isReviewDue(): boolean {
    return this.tileWork >= Math.max(START_WORK, REVIEW_EVERY * (this.#reviews.at(-1) ?? NONE).work);
  }

  recordTiles(made: bigint, rate: number, work: number): void {
    this.tileRate = rate;
    this.#totals = {
      work: this.tileWork + work,
      generations: this.#totals.generations + Number(least(made, FOR_EVER)),
    };
  }

  recordLoss(work: number): void {
    this.#lost += work;
  }

  /** The stake for a trial now, or 0 for none. */
  review(remaining: bigint): number {
    const [spent, rest, trend] = [this.tileWork, this.#restOnTiles(remaining), this.#trend()];
    this.#reviews.push(this.#totals);
    const { ofWhole, ofRest } = SHARES[trend];
    const bold = Math.min(MOST_OF_SPENT * spent, ofWhole * (spent + rest) - this.#lost);
    const stake = Math.min(ofRest * rest, Math.max(bold, this.leastStake(spent, remaining)));
    const isTime = spent >= 2 * this.#workAtLastTrial || (trend === "flat" && stake > LEAST_FOR_ASH * spent);
    if (!isTime || rest < 2 * START_WORK) return 0;
    this.#workAtLastTrial = spent;
    return stake;
  }

  leastStake(spent: number, remaining: bigint): number {
    const share = LEAST_OF_REST * this.#restOnTiles(remaining);
    return Math.min(MOST_OF_SPENT * spent, Math.max(LEAST_OF_SPENT * spent, share));
  }

  #trend(): Trend {
    const now = this.#totals;
    const then = this.#reviews.findLast(({ work }) => work <= (1 - TREND_WINDOW) * now.work) ?? NONE;
    const change = this.tileRate / ((now.work - then.work) / (now.generations - then.generations));
    if (now.generations < BURN_IN || change < LEAST_FLAT) return "falling";
    return change > MOST_FLAT ? "rising" : "flat";
  }

  #restOnTiles(remaining: bigint): number {
    return this.tileRate * Number(least(remaining, FOR_EVER));
  }
}
