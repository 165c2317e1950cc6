import type { Integer } from "../arguments.ts";
import type { HelperThread, Threads } from "../kernel/helpers.ts";
import type { Pattern } from "../pattern.ts";
import { type Platform, threadsOn } from "./platform.ts";
import { type RunOptions, runOn } from "./run.ts";

/** Node's modules are fetched on need, so that a short run loads none of them. */
const NODE: Platform = {
  cores: () => process.getBuiltinModule("node:os").availableParallelism(),
  startThread,
  pause: () => new Promise((resolve) => setImmediate(resolve)),
};

/** Threads for a `Universe`: so many, or one for each core. For one thread, this gives undefined. */
export function availableThreads(count?: number): Threads | undefined {
  return threadsOn(NODE, count);
}

/** Runs a pattern for so many generations on every core, and lets events in as it goes. */
export function runPattern(pattern: Pattern, generations: Integer, options?: RunOptions): Promise<Pattern> {
  return runOn(NODE, pattern, generations, options);
}

function startThread(source: string): HelperThread {
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  const script = `process.getBuiltinModule("node:worker_threads").parentPort.once("message", ${source});`;
  // A helper needs none of the loaders that the program was started with, and must not keep it from ending.
  const worker = new Worker(script, { eval: true, execArgv: [], env: {} });
  worker.unref();
  return worker;
}
