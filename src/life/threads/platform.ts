import { inRange } from "../arguments.ts";
import { MOST_THREADS, type StartThread, type Threads } from "../kernel/helpers.ts";

/** What threads and asynchronous runs need from Node or a browser. */
export interface Platform {
  /** How many threads can run at once over shared memory. It is 1 where memory cannot be shared. */
  cores(): number;
  /** Absent where memory cannot be shared. */
  readonly startThread: StartThread | undefined;
  /** Settles once waiting events have had their turn. */
  pause(): Promise<void>;
}

/** So many of a platform's threads, or one for each core. There are none if that comes to the caller's own. */
export function threadsOn(
  { cores, startThread }: Platform,
  count = Math.min(MOST_THREADS, cores()),
): Threads | undefined {
  return inRange("The number of threads", count, 1, MOST_THREADS) > 1 && startThread
    ? { count, start: startThread }
    : undefined;
}
