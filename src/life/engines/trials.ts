// When HashLife gets a trial, and how much work that may lose. Work is in rough nanoseconds.
//
// While the cost of a generation on tiles is falling, a soup is burning out and HashLife would lose, so it gets little.
// Otherwise all its trials together may lose a share of what the whole run would cost on tiles.

/** About what it costs to get an engine compiled and warm. A smaller allowance is of no use. */
const START_WORK = 6e6;
const SHARE_OF_RUN = 1 / 5;
const SHARE_WHILE_FALLING = 1 / 500;
/** However long the run, an allowance is between these multiples of the work so far, since patterns change. */
const [LEAST_OF_SPENT, MOST_OF_SPENT] = [1 / 16, 8];
/** The cost is falling if it is below this share of its mean since the last trial. */
const STEADY = 0.95;
/** A crowded soup keeps every tile awake for about this many generations, so until then only a clear rise counts. */
const BURN_IN = 500;
const RISING = 1.15;
/** More generations than tiles could ever make, and few enough for a double. */
const FOR_EVER = 2 ** 64;

/** The work after which a trial can afford to measure tiles, which costs about eight times as much as loading them. */
export function workBeforeMeasuring(loadWork: number): number {
  return (START_WORK + 8 * loadWork) / LEAST_OF_SPENT;
}

/** Some running on tiles. */
interface Stretch {
  readonly work: number;
  readonly generations: bigint;
}

/** Sizes HashLife's trials. An allowance of 0 is no trial. */
export class Trials {
  #total: Stretch = { work: 0, generations: 0n };
  #atLastTrial = this.#total;
  #allowed = 0;

  /** Before anything has run, with an estimate of a generation's work. Crowded cells are taken for a soup. */
  firstAllowance(rate: number, remaining: bigint, isCrowded: boolean): number {
    const allowance = this.#allowance(rate, remaining, Math.max(START_WORK, BURN_IN * rate), isCrowded);
    return allowance < START_WORK ? 0 : this.#grant(allowance);
  }

  /** Follows each stretch on tiles. A trial is due each time that their work has doubled. */
  allowanceAfter({ work, generations }: Stretch, rate: number, remaining: bigint): number {
    const [then, now] = [
      this.#atLastTrial,
      { work: this.#total.work + work, generations: this.#total.generations + generations },
    ];
    this.#total = now;
    if (now.work < Math.max(START_WORK, 2 * then.work) || rate * Number(remaining) < 2 * START_WORK) return 0;
    this.#atLastTrial = now;
    const meanRate = (now.work - then.work) / Number(now.generations - then.generations);
    const isFalling = rate < (now.generations < BURN_IN ? RISING : STEADY) * meanRate;
    const allowance = Math.max(LEAST_OF_SPENT * now.work, this.#allowance(rate, remaining, now.work, isFalling));
    return this.#grant(Math.min(allowance, (rate * Number(remaining)) / 2));
  }

  #allowance(rate: number, remaining: bigint, spent: number, isFalling: boolean): number {
    const rest = rate * Math.min(FOR_EVER, Number(remaining));
    const share = isFalling ? SHARE_WHILE_FALLING * rest : SHARE_OF_RUN * (this.#total.work + rest) - this.#allowed;
    return Math.min(MOST_OF_SPENT * spent, share);
  }

  #grant(allowance: number): number {
    this.#allowed += allowance;
    return allowance;
  }
}
