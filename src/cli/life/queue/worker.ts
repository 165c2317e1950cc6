import { type Job, Worker } from "bullmq";
import { ParlourError, type Problem, type SoupCensus } from "../../../life/index.ts";
import { Threads } from "../search/threads.ts";
import { batchIn, QUEUE, resultOf } from "./jobs.ts";
import { causeOf, type Server } from "./server.ts";

/** The main thread only renews locks, so a short one is safe, and a dead worker's batch is soon given to another. */
const LOCK_MILLISECONDS = 6000;

export interface WorkerEvents {
  counted(census: SoupCensus): void;
  warn(problem: Problem): void;
}

export interface Working {
  readonly threads: number;
  /** Settles only if the worker can do no good by going on. */
  readonly failure: Promise<never>;
  stop(): Promise<void>;
}

/** Takes batches from the queue, one for each thread. */
export function startWorker({ connection, address }: Server, size: number | undefined, events: WorkerEvents): Working {
  const threads = new Threads(size);
  let fatal: unknown;
  const count = async ({ data }: Job): Promise<object> => {
    try {
      const census = await threads.count(batchIn(data));
      events.counted(census);
      return resultOf(census);
    } catch (error) {
      if (error instanceof ParlourError && error.code !== "other-version") events.warn(error.toProblem());
      else {
        fatal = error;
        void worker.pause(true);
      }
      throw error;
    }
  };
  const worker = new Worker(QUEUE, count, {
    connection,
    concurrency: threads.size,
    lockDuration: LOCK_MILLISECONDS,
    stalledInterval: LOCK_MILLISECONDS / 2,
    runRetryDelay: LOCK_MILLISECONDS / 6,
    maxStalledCount: 10,
  });
  worker.on("error", (error) => {
    // A lost connection has its own warning, and a lost lock only means that a batch is done twice.
    if (error.name === "ReplyError")
      events.warn({ code: "queue-error", message: `Cannot use Redis at ${address}: ${causeOf(error)}.` });
  });
  return {
    threads: threads.size,
    // By then the search has been told why.
    failure: new Promise((_, reject) => worker.on("failed", () => fatal && reject(fatal))),
    async stop(): Promise<void> {
      await Promise.all([worker.close(true), threads.stop()]);
    },
  };
}
