/** The share of samples is averaged over about this many. */
const WINDOW = 32;
/** Streams remove the work on passing ships, and about double the rest. */
const LEAST_SHARE = 0.6;
/** The work between samples, in rough nanoseconds. It grows, so that a long run is seldom stopped. */
const [FIRST_INTERVAL, LAST_INTERVAL] = [1e6, 10e6];
const INTERVAL_GROWTH = 1.003;

/** Samples what HashLife is working on, as a profiler does, to learn how much of it is ships passing each other. */
export class StreamEvidence {
  /** The work to do before the next sample. */
  interval = FIRST_INTERVAL;
  #share = 0;

  get favoursStreams(): boolean {
    return this.#share > LEAST_SHARE;
  }

  add(isPassingShips: boolean): this {
    this.#share += (Number(isPassingShips) - this.#share) / WINDOW;
    this.interval = Math.min(LAST_INTERVAL, INTERVAL_GROWTH * this.interval);
    return this;
  }
}
