// BullMQ shares out the batches, and gives a dead worker's to another. This keeps enough of them in the queue, and adds
// each result to the census once. Redis is trusted with nothing: a job that it has lost is simply added again.
import { setTimeout as sleep } from "node:timers/promises";
import { Queue, QueueEvents } from "bullmq";
import { limitError } from "../../../core/errors.ts";
import { mergeCensuses, ParlourError, type SoupCensus, type SoupRange } from "../../../life/index.ts";
import { counted } from "../../../render/life/search/words.ts";
import { type Run, whenAborted } from "../search/run.ts";
import { censusIn, jobOf, QUEUE, rangesFor } from "./jobs.ts";
import { causeOf, connect, type Server } from "./server.ts";
import { startWorker } from "./worker.ts";

const ROUND_MILLISECONDS = 100;
/** Events can be missed while Redis restarts, so once in this many rounds every job is asked after. */
const ROUNDS_BETWEEN_CHECKS = 30;
/** Batches in the queue: a few, and so many for each that a worker has in hand. */
const [SPARE_BATCHES, BATCHES_PER_THREAD] = [16, 3];
const MOST_FAILURES = 5;
const MOST_RULE_CHARACTERS = 1_000_000;
const TIDY_MILLISECONDS = 1000;
/** Results that no search comes back for do not stay for ever. */
const EXPIRY = { age: 24 * 60 * 60 };

export async function searchOnQueue(
  run: Run,
  url: string,
  batchSize: number,
  threads: number | undefined,
): Promise<void> {
  if ((run.recipe.ruleSource?.length ?? 0) > MOST_RULE_CHARACTERS) {
    throw limitError("A rule file for the queue", MOST_RULE_CHARACTERS, "characters");
  }
  const server = await connect(url, run.warn);
  const coordinator = new Coordinator(run, server, batchSize);
  const worker = threads === undefined ? undefined : startWorker(server, threads, { counted() {}, warn: run.warn });
  try {
    await Promise.race([coordinator.finish(), whenAborted(run.signal), ...(worker ? [worker.failure] : [])]);
  } catch (error) {
    if (!(error instanceof Error) || error.name !== "ReplyError") throw error;
    throw new ParlourError("queue-error", `Cannot use Redis at ${server.address}: ${causeOf(error)}.`);
  } finally {
    const tidied = Promise.allSettled([worker?.stop(), coordinator.close()]);
    await Promise.race([tidied, sleep(TIDY_MILLISECONDS, undefined, { ref: false })]);
    server.close();
  }
}

class Coordinator {
  readonly #run: Run;
  readonly #queue: Queue;
  readonly #events: QueueEvents;
  readonly #unsent: Generator<SoupRange, undefined>;
  /** The jobs whose soups are not yet in the census, by id. */
  readonly #open = new Map<string, { readonly range: SoupRange; failures: number }>();
  /** Those of them that may have ended. */
  readonly #toAsk = new Set<string>();
  #census: SoupCensus;
  #isClosed = false;

  constructor(run: Run, { connection }: Server, batchSize: number) {
    this.#run = run;
    this.#census = run.start;
    this.#unsent = rangesFor(run.start, run.soups, batchSize);
    this.#queue = new Queue(QUEUE, {
      connection,
      defaultJobOptions: { removeOnComplete: EXPIRY, removeOnFail: EXPIRY },
    });
    this.#events = new QueueEvents(QUEUE, { connection });
    const ask = ({ jobId }: { jobId: string }): unknown => this.#open.has(jobId) && this.#toAsk.add(jobId);
    this.#events.on("completed", ask).on("failed", ask).on("duplicated", ask);
    // The connection warns of its own loss, and a refused command rejects its promise.
    this.#events.on("error", () => {});
    this.#queue.on("error", () => {});
  }

  async finish(): Promise<void> {
    await this.#events.waitUntilReady();
    for (let round = 1; !this.#isClosed; round++) {
      const active = await this.#queue.getActiveCount();
      await this.#fill(SPARE_BATCHES + BATCHES_PER_THREAD * active);
      if (this.#open.size === 0) return;
      if (round % ROUNDS_BETWEEN_CHECKS === 0) {
        for (const id of this.#open.keys()) this.#toAsk.add(id);
        // A server may refuse to list its clients.
        if ((await this.#queue.getWorkersCount().catch(() => active)) === 0) {
          this.#run.warn({
            code: "no-workers",
            message: 'Waiting for a worker. Start one with "parlour life worker" and the same --queue.',
          });
        }
      }
      await sleep(ROUND_MILLISECONDS);
      await this.#collect();
    }
  }

  /** Takes back the batches that nobody has begun. Results stay, for the same search to find if it goes on. */
  async close(): Promise<void> {
    this.#isClosed = true;
    void this.#events.close().catch(() => {});
    const waiting = await this.#queue.getRanges(["waiting"], 0, -1);
    await Promise.all(waiting.filter((id) => this.#open.has(id)).map((id) => this.#queue.remove(id)));
    await this.#queue.close();
  }

  async #fill(wanted: number): Promise<void> {
    const ranges: SoupRange[] = [];
    while (this.#open.size + ranges.length < wanted) {
      const range = this.#unsent.next().value;
      if (!range) break;
      ranges.push(range);
    }
    await this.#send(ranges);
  }

  /** BullMQ ignores a job whose id it already has. */
  async #send(ranges: readonly SoupRange[]): Promise<void> {
    if (ranges.length === 0 || this.#isClosed) return;
    const jobs = ranges.map((range) => {
      const { id, data } = jobOf({ recipe: this.#run.recipe, range });
      if (!this.#open.has(id)) this.#open.set(id, { range, failures: 0 });
      return { name: "soups", data, opts: { jobId: id } };
    });
    await this.#queue.addBulk(jobs);
  }

  async #collect(): Promise<void> {
    const asked = [...this.#toAsk];
    this.#toAsk.clear();
    const jobs = await Promise.all(asked.map((id) => this.#queue.getJob(id)));
    const [results, ended, again]: [SoupCensus[], string[], SoupRange[]] = [[], [], []];
    for (const [index, id] of asked.entries()) {
      const [job, open] = [jobs[index], this.#open.get(id)];
      if (!open || (job && !job.finishedOn)) continue;
      if (job) ended.push(id);
      const result = job && this.#checked(job, open);
      if (!result) again.push(open.range);
      else if (this.#open.delete(id)) results.push(result);
    }
    if (this.#isClosed) return;
    if (results.length > 0) {
      this.#census = mergeCensuses(this.#census, ...results);
      this.#run.record(this.#census);
    }
    // Only now that they are saved may the results go.
    await Promise.all(ended.map((id) => this.#queue.remove(id)));
    await this.#send(again);
  }

  /** A job's census, or a warning of why it must be done again. */
  #checked(
    job: { returnvalue: unknown; failedReason?: string },
    open: { range: SoupRange; failures: number },
  ): SoupCensus | undefined {
    try {
      if (job.failedReason) throw new ParlourError("batch-failed", `A worker said: ${job.failedReason}`);
      return censusIn(job.returnvalue, this.#census, open.range);
    } catch (error) {
      if (!(error instanceof ParlourError)) throw error;
      const soups = `Soups ${counted(open.range[0])} to ${counted(open.range[1] - 1)}`;
      if (++open.failures >= MOST_FAILURES) {
        throw new ParlourError(error.code, `${soups} failed ${MOST_FAILURES} times. ${error.message}`);
      }
      this.#run.warn({ code: error.code, message: `${soups} will be done again. ${error.message}` });
      return undefined;
    }
  }
}
