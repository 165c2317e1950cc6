import { once } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { Option } from "commander";
import { ParlourError, type Problem, type SoupCensus, type SoupRange } from "../../../life/index.ts";
import type { Recipe } from "../../../render/life/search/recipe.ts";
import { limitedNumber } from "../../options.ts";

const MOST_THREADS = 1024;

export interface Batch {
  readonly recipe: Recipe;
  readonly range: SoupRange;
}

export type Reply = { readonly census: SoupCensus } | { readonly problem: Problem };

export function threadsOption(description: string): Option {
  return new Option("--threads <n>", description).argParser(limitedNumber(1, MOST_THREADS, "threads"));
}

/** Threads that count batches, so that the main one stays free for Ctrl-C. The caller keeps at most `size` in hand. */
export class Threads {
  readonly size: number;
  readonly #all: Worker[] = [];
  readonly #idle: Worker[] = [];

  constructor(size = availableParallelism()) {
    this.size = size;
  }

  async count(batch: Batch): Promise<SoupCensus> {
    const thread = this.#idle.pop() ?? this.#start();
    thread.postMessage(batch);
    const [reply] = (await once(thread, "message")) as [Reply];
    this.#idle.push(thread);
    if ("problem" in reply) throw new ParlourError(reply.problem.code, reply.problem.message, reply.problem);
    return reply.census;
  }

  /** Batches in hand are dropped, and their promises never settle. */
  async stop(): Promise<void> {
    await Promise.all(this.#all.map((thread) => thread.terminate()));
  }

  #start(): Worker {
    const thread = new Worker(join(import.meta.dirname, "search-thread.js"));
    this.#all.push(thread);
    return thread;
  }
}
